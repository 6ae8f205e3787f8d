from making import put_file


def test_add_assess_brief_and_restrict_a_client(book, visit):
    tab = visit("clients")
    assert "No clients yet" in tab.text
    tab.click("Add a client").type("Client name", "*Invented* $5 to $8").type("Preferences", "ESG: No coal").click(
        "Save"
    )
    assert "*Invented* $5 to $8" in tab.text

    tab.click("Risk level").click("Record the assessment")
    assert "This is required" in tab.text
    tab.click("C3").click("Record the assessment")
    assert book.load("C001").record.risk_profile.current.level == "C3"
    assert "On record by then\nC3" in tab.text

    assert b"No coal" in tab.click("Meeting brief").download("Markdown")
    tab.click("Edit").click("Restricted").click("Save").click("Meeting brief")
    assert ("No coal" in tab.text, "Markdown" in tab.text) == (True, False)

    tab.click("Log a decision", tab.main).type("What called for a decision?", "A panic in the market")
    tab.type("What did you decide?", "Sell nothing").click("Save the decision")
    assert "Sell nothing" in tab.open("record?id=C001").text


def test_a_restriction_that_outlasts_an_old_copy_is_shown_and_survives_an_edit(book, visit, run):
    old = put_file(book, "clients/C001.md", "---\nclient_id: C001\nname: Example Person\n---\n").read_text()
    run("set", "C001", "status=restricted")
    put_file(book, "clients/C001.md", old)
    assert "Status: Restricted" in run("client", "show", "C001").stdout
    tab = visit("record?id=C001")
    assert "Restricted" in tab.text
    tab.click("Edit").type("Preferences", "ESG: No coal").click("Save")
    client = book.load("C001").record
    assert (client.preferences, client.status) == ({"ESG": "No coal"}, "restricted")

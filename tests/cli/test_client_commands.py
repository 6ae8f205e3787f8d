def test_a_client_from_the_terminal(book, run, tmp_path):
    added = run.json("client", "add", "某位客户", "goals=Retire", "preferences.ESG=No coal")
    assert added == run.json("show", "clients/C001.md")
    assert book.load("C001").record.preferences == {"ESG": "No coal"}
    assert run.json("client", "show", "C001")["risk"] is None
    run.json("client", "assess", "C001", "--level", "c2", "--from", "2020年3月1日", "--score", "31")
    run.json("client", "assess", "C001", "--level", "C4")

    then = run.json("client", "show", "C001", "--as-of", "2024-06-15")
    assert (then["risk"]["level"], then["risk"]["expired"], then["recorded"]) == ("C2", True, None)
    assert "On record by then: C4" in run("client", "show", "C001").stdout
    assert run("client", "brief", "C001", "-o", tmp_path / "brief.md").returncode == 0
    assert "No coal" in (tmp_path / "brief.md").read_text("utf-8")

    refused = run("client", "assess", "C001", "--level", "R3/R4")
    assert (refused.returncode, "is not a risk level" in refused.stderr) == (1, True)

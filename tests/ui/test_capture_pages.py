from rhymebook.journal.unsaved import usual_home
from rhymebook.model.episode import Episode

CHAT = """\
03/04/2025, 09:12 - Mrs Hart: Should I sell? *Ring* 415-555-0199
03/04/2025, 09:20 - Dana: I'd keep VTI. 70% chance it recovers. Let's review in three months.
"""


def test_clients_notes_and_a_chat_come_in_after_a_preview(book, visit, tmp_path):
    (tmp_path / "list.csv").write_text("Name,Risk level\nZoë Hart,R2\n,R3\n", encoding="utf-8")
    tab = visit("clients").click("Import a list").upload(tmp_path / "list.csv")
    assert all(words in tab.text for words in ("New: 1", "It has no name", "When were they assessed?"))
    assert "1 client" in tab.click("Import").text

    (vault := tmp_path / "vault" / "Zoë Hart").mkdir(parents=True)
    (vault / "a.md").write_text("Date: 01/02/2024\nWhy: Rates rose\nDecision: Wait", encoding="utf-8")
    (vault / "b.md").write_text("A reading list", encoding="utf-8")
    tab.open("exchange?view=notes").upload(vault.parent)
    tab.main.get_by_text("Notes with no decision: 1").wait_for()
    assert "2024-02-01" in tab.settle().click("Day first").text
    assert book.records(Episode) == []
    tab.click("Import")
    assert [episode.clients for episode in book.records(Episode)] == [["C001"]]

    tab.open("log").type("Paste a chat, an e-mail or a hurried line", CHAT)
    kept = "".join(path.read_text("utf-8") for path in usual_home().glob("*/*/*"))
    assert ("Should I sell?" in kept, "0199" in kept) == (True, False)
    tab.open("log")
    tab.pick("Which is it?", "Day first")
    assert all(words in tab.text for words in ("Zoë Hart (C001)", "2025-07-03", "review in three months"))
    tab.click("Fill in the form").click("Save the decision")
    assert list(usual_home().glob("*/*/*")) == []
    saved = book.load("EP_2025_04_03_001")
    episode = saved.record
    assert (episode.clients, episode.instruments, episode.forecast.probability) == (["C001"], ["VTI"], 0.7)
    assert (str(episode.review_on), "*Ring* [withheld]" in saved.body) == ("2025-07-03", True)
    assert tab.follow("log").field("Paste a chat, an e-mail or a hurried line").input_value() == ""

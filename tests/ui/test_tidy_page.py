from making import log, old_episode, put_file
from ui.tabs import Tab


def test_set_a_copy_aside_and_undo_it_in_another_tab(book, visit):
    original = book.load(log(book).id).path
    copy = original.with_stem(f"{original.stem} (conflicted copy 2024-05-01)")
    copy.write_text(original.read_text().replace("Hold", "Sell"))

    tab = visit("tidy").click("The difference")
    assert "+  decision: Sell" in tab.text
    assert "There is nothing to tidy" in tab.click("Set it aside").text
    assert not copy.exists()

    assert "There is nothing to undo" in visit("tidy").click("Done").click("Undo").text
    assert "Sell" in copy.read_text()


def test_a_doubled_trade_is_listed_with_its_remedy(book):
    for name in ("EP_A", "EP_B"):
        old_episode(book, name, "2025-03-03", trade_ids="0123456789-x-1")
    tab = Tab("tidy")
    assert "Trades imported twice (1)" in tab.text
    assert "Trades imported twice" not in tab.click("Archive").text


def test_a_second_client_with_one_id_gets_a_new_one(book, visit):
    for file, name in (("C001", "Ann One"), ("C001 (conflicted copy)", "Bea Two")):
        put_file(book, f"clients/{file}.md", f"---\nclient_id: C001\nname: {name}\n---\n")
    assert "There is nothing to tidy" in visit("tidy").click("Give it a new id").text
    assert book.load("C002").record.name == "Bea Two"

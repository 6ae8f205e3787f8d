"""No value of a series is lost: to an import, a deletion or a new name."""

from datetime import date, timedelta

import pytest

from making import daily, event, put_file, put_series
from rhymebook.journal import history
from rhymebook.market.series import folder_of
from rhymebook.market.stored_series import store, stored_values

MARCH = {date(2025, 3, 3): 101.2345, date(2025, 3, 4): 102}


@pytest.fixture
def bring(run, tmp_path):
    def imported(rows, *options):
        (path := tmp_path / "in.csv").write_text(f"date,close\n{rows}", encoding="utf-8")
        return run("data", "import", path, "--name", "fund", *options)

    return imported


def test_what_an_import_overwrites_or_replaces_can_be_restored(book, run, bring):
    store(book, "fund", MARCH)
    bring("2025-03-04,102.5\n")
    assert "Replacing takes away 2 stored values" in bring("2025-04-03,99\n", "--replace").stderr
    later, first = run.json("data", "history")["versions"]
    assert (later["last"], first["last"]) == (["2025-03-04", 102.5], ["2025-03-04", 102])
    run("data", "restore", "fund", first["version"])
    assert stored_values(book, "fund") == MARCH
    run("data", "restore", "FUND")
    assert stored_values(book, "fund") == {date(2025, 4, 3): 99}
    assert run("audit", "verify").returncode == 0


@pytest.mark.parametrize("content", ["date,value\r\n2025-03-03,1\r\n", "notes, by hand"])
def test_a_deleted_file_comes_back_as_it_was_and_is_no_deleted_record(book, run, content):
    path = put_file(book, "market_data/My fund.csv", content)
    assert (run("data", "delete", "My fund").returncode, path.exists(), history.deleted(book)) == (0, False, {})
    assert "My fund" in run("data", "history").stdout
    run("data", "restore", "My fund")
    assert path.read_bytes() == content.encode()


def test_a_new_name_takes_the_home_index_and_events_along_and_overwrites_nothing(book, run):
    put_file(book, "rhymebook.yaml", "library: false\nhome_index: sp5\n")
    store(book, "sp5", daily({"2020-01-02": 3000, "2020-06-01": 2700}))
    store(book, "fund", MARCH)
    event(book, "ME_MINE", "2020-02-03", "panic", aftermath={"index": "sp5"})
    assert (run("data", "rename", "sp5", "Fund").returncode, stored_values(book, "fund")) == (1, MARCH)
    assert run("data", "rename", "sp5", "SP500").returncode == 0
    aftermath = book.load("ME_MINE").record.aftermath
    assert (folder_of(book).names(), book.settings.home_index) == (["fund", "sp500"], "sp500")
    assert (aftermath.index, len(aftermath.path), run.json("data", "history")["versions"]) == ("sp500", 4, [])
    assert "do not fit us_10y" in run("data", "rename", "fund", "us_10y").stderr


@pytest.mark.parametrize("line", ["delete nothing", "delete ../rhymebook", "rename fund ../x", "restore fund 1234"])
def test_what_is_not_there_is_refused(book, run, line):
    store(book, "fund", MARCH)
    assert (run("data", *line.split()).returncode, stored_values(book, "fund")) == (1, MARCH)


def test_the_page_imports_warns_renames_deletes_and_restores(book, visit, tmp_path):
    store(book, "fund", MARCH)
    (path := tmp_path / "prices.csv").write_text("Date,Close\n2025-03-04,5100\n", encoding="utf-8")
    tab = visit("data").upload(path)
    box = tab.page.get_by_role("combobox", name="Which series is it?")
    box.click()
    box.press_sequentially("nikk")
    tab.page.get_by_role("option").filter(has_text="nikkei225").wait_for()
    box.press("Enter")
    tab.settle().click("Import")
    assert folder_of(book).names() == ["fund", "nikkei225"]

    tab.upload(path).pick("Which series is it?", "Another series").type("Its name", "fund")
    text = tab.click("Replace the stored rows").text
    assert ("Replacing takes away 2 stored values" in text, "The stored series disagrees" in text) == (True, True)
    tab.click("Replace").click("Rename, delete or restore").click("Restore")
    assert stored_values(book, "fund") == MARCH

    tab.pick("Series", "fund").type("New name", "bond_fund").click("Rename")
    tab.pick("Series", "bond_fund").click("Delete")
    assert (folder_of(book).names(), "bond_fund · 2 rows" in tab.text) == (["nikkei225"], True)


def test_today_tells_the_home_indexs_fall_and_leads_to_the_other_times(book, visit):
    today = book.today()
    put_series(book, "dax", daily({today - timedelta(400): 90, today - timedelta(60): 100, today - timedelta(1): 83}))
    put_series(book, "sp500", daily({today - timedelta(900): 90, today - timedelta(90): 100}))
    tab = visit()
    assert "too long ago to say where it stands" in tab.text
    tab.follow("settings").pick("Home index", "DAX").click("Save").follow("today")
    assert "The DAX is 17.0% below its high of" in tab.text
    assert "the DAX has fallen 17%" in tab.click("What happened the other times").text

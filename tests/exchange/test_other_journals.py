"""Journals from elsewhere: their clients, their forecasts and their cells. Every value is invented."""

import json
from datetime import date
from pathlib import Path

import pytest

from making import log
from rhymebook.exchange.formats import import_journal
from rhymebook.exchange.json_file import export_json
from rhymebook.exchange.spreadsheet import export_csv
from rhymebook.journal.clients import add_client
from rhymebook.journal.edit import edit
from rhymebook.journal.history import delete
from rhymebook.model.episode import Episode
from tables.workbooks import PERCENT, xlsx

FATEBOOK = """\
Question title,Multiple choice option,Forecast created by,Forecast (scale = 0-1),Forecast created at,\
Question created at,Question resolve by,Resolution,Question notes,Question tags
Will copper rise?,,Ann,0.25,2025-01-06 08:00:5,2025-01-05 08:00:5,2025-04-01 00:00:0,NO,Stocks are high,metals; china
Which leads in 2025?,Japan,Ann,0.6,2025-01-07 08:00:5,2025-01-05 08:00:5,2026-01-01 00:00:0,,,
Will it be close?,,Ann,0.5,2025-01-08 08:00:5,2025-01-05 08:00:5,2025-02-01 00:00:0,AMBIGUOUS,,
"""
PREDICTIONBOOK = """\
id,description,deadline,created_at,outcome,mean_confidence
1,Rents fall,2024-12-31 12:00:00 UTC,2024-01-15 10:00:00 UTC,right,65
2,Wages rise,2030-12-31 12:00:00 UTC,2024-01-16 10:00:00 UTC,unknown,80
"""


def run(book, content, name="journal.csv", **options):
    return import_journal(book, Path(name), content.encode() if isinstance(content, str) else content, **options)


def states(result):
    return [item.state for item in result.items]


def test_a_notion_relation_is_the_name_without_its_address(book):
    add_client(book, {"client_id": "HART", "name": "Zoë Hart"})
    page = "(https://www.notion.so/Page-0a1b2c3d?pvs=21)"
    (item,) = run(book, f"Date,Client,Ticker,Why,Decision\n2025-02-03,Zoë Hart {page},KO {page},Dear,Sell\n").items
    assert (item.record.clients, item.record.instruments) == (["HART"], ["KO"])


def forecasts(result):
    episodes = [item.record for item in result.items]
    return [(e.forecast.claim, e.forecast.probability, e.outcome.forecast_correct, e.settled) for e in episodes]


@pytest.mark.parametrize("columns", [{}, {"narrative.decision": "Question title"}])
def test_fatebook(book, columns):
    result = run(book, FATEBOOK, columns=columns)
    assert forecasts(result) == [
        ("Will copper rise?", 0.25, False, True),
        ("Which leads in 2025? Japan", 0.6, None, False),
        ("Will it be close?", 0.5, None, True),
    ]
    first = result.items[0].record
    assert (first.day, first.review_on, first.tags) == (date(2025, 1, 6), date(2025, 4, 1), ["metals", "china"])
    assert states(run(book, FATEBOOK, columns=columns)) == ["present"] * 3


def test_predictionbook(book):
    result = run(book, PREDICTIONBOOK)
    assert forecasts(result) == [("Rents fall", 0.65, True, True), ("Wages rise", 0.8, None, False)]
    assert (result.items[0].record.status, result.items[0].record.narrative.decision) == ("active", "Rents fall (65%)")


def test_a_forecast_of_a_return_is_no_probability(book):
    result = run(book, "Date,Reason,Decision,Forecast,Outcome\n2025-01-06,Cheap,Buy,8%,Rose\n")
    assert forecasts(result) == [("8%", None, None, True)]


@pytest.mark.parametrize("header", ["Return", "Return %"])
def test_a_workbooks_percent_cell_is_a_return(book, header):
    rows = [["Date", "Reason", "Decision", header], [date(2025, 1, 6), "Cheap", "Buy", (0.052, PERCENT)]]
    assert run(book, xlsx(A=rows), "journal.xlsx").items[0].record.outcome.return_pct == 5.2


def test_a_client_column_links_by_id_and_a_restricted_client_stays_hidden(book):
    add_client(book, {"name": "王示例", "aliases": "王阿姨", "status": "restricted"})
    add_client(book, {"name": "Invented, Ann"})
    cells = ["王阿姨", '"Invented, Ann"', "Ann (C002) / Cy Unknown"]
    result = run(book, "日期,客户,理由,决策\n" + "".join(f"2025-03-03,{cell},Rally,Hold\n" for cell in cells))
    assert [(item.record.clients, item.body) for item in result.items] == [
        (["C001"], ""),
        (["C002"], ""),
        (["C002", "Cy Unknown"], ""),
    ]
    assert result.items[2].reason == "No one client is called “Cy Unknown”."
    assert len(book.records(Episode)) == 2


def test_the_same_advice_to_two_clients_is_two_decisions_in_any_order(book):
    def sheet(*names):
        return "Date,Client,Reason,Decision\n" + "".join(f"2025-03-03,{name},Rally,Hold\n" for name in names)

    assert states(run(book, sheet("Ann"))) + states(run(book, sheet("Bea"))) == ["new", "new"]
    add_client(book, {"name": "Ann"})
    assert states(run(book, sheet("Bea", "Ann"))) == ["present", "present"]


def test_a_row_whose_client_was_kept_in_the_body_is_not_imported_again(book):
    text = "Date,Mood,Client,Reason,Decision,Seen\n2025-03-03,calm,Ann,Rally,Hold,yes\n"
    assert run(book, text, columns={"clients": ""}).items[0].body == "- Mood: calm\n- Client: Ann\n- Seen: yes"
    assert states(run(book, text)) + states(run(book, text.replace("Ann", "Bea"))) == ["present", "new"]


def test_an_export_counts_what_it_withholds(book, other):
    add_client(book, {"name": "Lee Invented", "status": "restricted"})
    log(book, clients="C001")
    log(book, "About nobody")
    export = export_json(book)
    assert (export.as_json()["withheld"], export.records, export_csv(book).withheld) == (2, 1, 1)
    assert run(other, export.data, "all.json").notes[0].startswith("2 records are left out")


@pytest.mark.parametrize("is_deleted", [False, True])
def test_another_persons_id_is_not_taken_over(book, other, is_deleted):
    add_client(other, {"name": "Lee Invented"})
    log(other, "C001 rang about C0012", clients="C001", body="See [[C001]].", timestamp="2025-03-03")
    add_client(book, {"name": "Bob Other"})
    if is_deleted:
        delete(book, "C001")
    data = export_json(other).data
    result = run(book, data, "all.json")
    lee = book.catalog.roster.client_called("Lee Invented")
    (episode,) = book.records(Episode)
    assert (lee != "C001", lee in result.notes[0]) == (True, True)
    assert (episode.clients, episode.narrative.trigger) == ([lee], f"{lee} rang about C0012")
    assert book.load(episode.id).body == f"See [[{lee}]]."
    assert states(run(book, data, "all.json")) == ["present", "present"]


def test_a_client_who_has_been_renamed_is_the_same_person(book):
    add_client(book, {"name": "Lee Invented"})
    document = json.loads(export_json(book).data)
    edit(book, "C001", {"name": "Lee Married"})
    result = run(book, json.dumps(document), "all.json")
    assert (states(result), result.notes) == (["different"], [])

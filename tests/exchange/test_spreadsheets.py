import csv
import io
from pathlib import Path

import pytest

from rhymebook.errors import RhymebookError
from rhymebook.exchange.accounts import fingerprint
from rhymebook.exchange.formats import import_journal
from rhymebook.exchange.spreadsheet import export_csv
from rhymebook.journal.edit import edit
from rhymebook.journal.history import delete
from rhymebook.model.episode import Episode
from rhymebook.tables.csv_writer import as_text, as_written, csv_bytes

JOURNAL = """My decisions
No.,Date,Reason for trade,Decision,Result,Lessons learned,Tags,Confidence,Rating,Mood
1,13/01/2025,Rates peaked,Extend duration,Up 3%,"Be early
Size up","bonds, pivot",70,good,calm
2,02/03/2025,Client nervous,,,,,35,superb,
3,soon,Oil spike,Hold,,,,,,
"""


def run(book, text, encoding="utf-8", **options):
    return import_journal(book, Path("journal.csv"), text.encode(encoding), **options)


def states(result):
    return [item.state for item in result.items]


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-5", "@SUM(A1)", "\tx", "\rx", "＝1", "＋1", "－1", "＠a", " =1", "'=1"]
)
def test_text_never_becomes_a_formula(text):
    assert as_text(text) == "'" + text
    assert as_written(as_text(text)) == text


def test_stored_keys_stay_as_they_were_made_whatever_characters_headers_gain(book):
    [item] = run(book, "Date,Trigger,Decision\n2024-03-05,客戶問風險,賣出債券").items
    assert (item.record.id, fingerprint("證券帳戶-7788")) == ("EP_2024_03_05_C5068252", "c929234f883e")


def test_numbers_stay_numbers():
    data = csv_bytes(["=a", "b", "c", "d"], [[-3.5, "-3.5", None, True]])
    assert data == '\ufeff"\'=a","b","c","d"\r\n-3.5,"\'-3.5","","true"\r\n'.encode()


def test_our_own_csv_imports_back(book, other, episode):
    text = export_csv(book).data.decode("utf-8-sig")
    row = list(csv.DictReader(io.StringIO(text)))[1]
    assert (row["narrative.trigger"], row["outcome.return_pct"]) == ("'=1+1 客户要求追高", "-3.5")
    assert states(run(book, text)) == ["present", "present"]
    assert states(run(other, text)) == ["new", "new"]
    for name in (episode.id, "EP_OLD"):
        assert other.load(name).record.as_json() == book.load(name).record.as_json()
        assert other.load(name).body == book.load(name).body


def test_the_preview_says_what_each_row_would_become(book):
    preview = run(book, JOURNAL, dry_run=True)
    assert book.records(Episode) == []
    assert [(item.line, item.state) for item in preview.items] == [(3, "new"), (5, "new"), (6, "refused")]
    assert preview.notes == ["Line 1 stands above the header and is left out."]
    first, second, third = preview.items
    assert first.record.narrative.as_json() == {"trigger": "Rates peaked", "decision": "Extend duration"}
    assert first.record.reflection.lessons == ["Be early", "Size up"]
    assert (first.record.tags, first.record.forecast.probability) == (["bonds", "pivot"], 0.7)
    assert first.body == "- No.: 1\n- Mood: calm"
    assert (str(second.record.day), second.record.status) == ("2025-03-02", "draft")
    assert second.body == "- No.: 2\n- Rating: superb"
    assert third.reason.startswith("“soon” is not a full date.")
    assert [item.name for item in run(book, JOURNAL).items] == [item.name for item in preview.items]
    assert book.load(first.name).record.outcome.recorded_at


def test_a_second_import_doubles_nothing(book):
    first, second, _third = run(book, JOURNAL).items
    edit(book, second.name, {"narrative.decision": "Call them", "status": "active"})
    assert states(run(book, JOURNAL)) == ["present", "present", "refused"]
    delete(book, second.name)
    assert states(run(book, JOURNAL.replace("Up 3%", "Up 4%"))) == ["different", "deleted", "refused"]
    assert [episode.id for episode in book.records(Episode)] == [first.name]


def test_identical_rows_each_count(book):
    text = "Date,Why,Action\n" + "2025-01-02,Monthly plan,Buy\n" * 2
    assert states(run(book, text)) + states(run(book, text)) == ["new", "new", "present", "present"]


def test_chinese_headers(book):
    text = "日期,起因,決策,结果,经验教训,标签,概率,备注\n2025年1月2日,降息,加仓,上涨,别追高,降息、债券,60%,再看看\n"
    item = run(book, text, "gbk").items[0]
    assert (item.record.narrative.decision, item.record.outcome.result) == ("加仓", "上涨")
    assert (item.record.reflection.lessons, item.record.tags) == (["别追高"], ["降息", "债券"])
    assert (item.record.forecast.probability, item.body) == (0.6, "再看看")


@pytest.mark.parametrize(
    ("header", "cells", "wanted"),
    [
        ("Probability", ["0,7", "1"], [0.7, 1]),
        ("Probability", ["70", "1"], [0.7, 0.01]),
        ("Probability (%)", ["5", "8"], [0.05, 0.08]),
        ("Confidence", ["7", "1"], [None, None]),
        ("Probability", ["0,7", "1,65"], [0.7, None]),
    ],
)
def test_a_probability_is_read_only_in_a_unit_that_shows(book, header, cells, wanted):
    text = f"Date;Trigger;Decision;{header}\n" + "".join(f"2025-01-02;T;D;{cell}\n" for cell in cells)
    assert [item.record.forecast.probability for item in run(book, text).items] == wanted


def test_a_return_without_a_percent_sign_stays_in_the_body(book):
    items = run(book, "Date,Trigger,Decision,Return\n2025-01-02,T,D,-5%\n2025-01-03,T,D,0.05\n").items
    assert [(item.record.outcome.return_pct, item.body) for item in items] == [(-5, ""), (None, "- Return: 0.05")]


def test_unknown_headers_ask_for_a_mapping(book):
    text = "Wann,Anlass,Beschluss,Result\n2025-01-02,Zinsen,Kaufen,Gut\n"
    with pytest.raises(RhymebookError) as caught:
        run(book, text)
    problem = caught.value.problems[0]
    assert (problem.headers[0], problem.columns) == ("Wann", {"outcome.result": "Result"})
    columns = {"timestamp": "Wann", "narrative.trigger": "Anlass", "narrative.decision": "Beschluss"}
    item = run(book, text, columns=columns | {"outcome.result": ""}).items[0]
    assert (item.record.narrative.decision, item.body) == ("Kaufen", "- Result: Gut")

"""Lists of invented clients."""

from datetime import date
from pathlib import Path

import pytest

from rhymebook import RhymebookError
from rhymebook.exchange import client_list
from rhymebook.exchange.accounts import fingerprint
from rhymebook.exchange.client_list import import_clients
from rhymebook.journal import history
from rhymebook.journal.clients import add_client, first_fields
from rhymebook.model.client import Client
from tables.workbooks import xlsx

LIST = """\
Our clients
Ref,Full name,Nickname,Risk profile,Assessment date,Equities (%),Fixed income (%),Cash (%),Mobile,Account no.,Notes
A1,Zoë Hart,Zo; Mrs Hart,R2,2025-01-15,60,40,,07700 900123,U7654321,Ring 415-555-0199 first
A2,林小满,林阿姨,C3 稳健型,2025/2/3,0.3,0.5,0.2,,,
Total,,,,,,,,,,
,,,,,%,%,%,,,
"""


def bring(book, text, **options):
    return import_clients(book, Path("list.csv"), text if isinstance(text, bytes) else text.encode(), **options)


def states(result):
    return [(item.line, item.state) for item in result.items]


def test_a_list_comes_in_once_and_without_its_numbers(book):
    assert states(bring(book, LIST, dry_run=True)) == [(3, "new"), (4, "new")]
    assert book.records(Client) == []

    assert bring(book, LIST).notes == ["These columns are left out: Mobile."]
    hart, lin = book.load("A1"), book.load("A2").record
    assert (hart.record.name, hart.record.aliases) == ("Zoë Hart", ["Zo", "Mrs Hart"])
    assert (hart.record.accounts, hart.body) == ([fingerprint("U7654321")], "Ring [withheld] first")
    assert not any(number in hart.document.text for number in ("900123", "7654321"))
    assert (lin.risk_profile.current.level, lin.risk_profile.current.valid_from) == ("C3", date(2025, 2, 3))
    assert lin.allocation.as_json() == {"stocks": 30, "bonds": 50, "cash": 20}
    assert states(bring(book, LIST)) == [(3, "present"), (4, "present")]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("B,Bo,R9,2025-01-15,,,", "not a risk level"),
        ("B,Bo,R2,2025-02-30,,,", "“2025-02-30” is not a full date"),
        ("B,Bo,,,60,60,", "add up to 120%"),
        ("B,Bo,,,most,,", "“most” is not a number"),
        ("B,,R2,2025-01-15,,,", "no name"),
        ("B/1,Bo,,,,,", "cannot be an id"),
        ("B,Bo,,,,,perhaps", "neither yes nor no"),
    ],
)
def test_a_wrong_row_is_refused_with_its_line_and_cause(book, row, cause):
    result = bring(book, f"ID,Name,Risk level,Assessed on,Stocks,Bonds,Confidential\nA,Al,,,,,yes\n{row}\n")
    assert states(result) == [(2, "new"), (3, "refused")]
    assert cause in result.items[1].reason
    assert book.catalog.restricted == set(book.catalog.by_id) == {"A"}


def test_what_a_profile_cannot_hold_is_kept_and_not_guessed(book):
    text = "姓,名,风险等级,股票,债券\n林,小满,稳健型,300000,200000\n方,远,C4,,\n"
    bring(book, text)
    lin, fang = book.load("C001"), book.load("C002")
    assert (lin.record.name, lin.record.allocation.weights, lin.record.risk_profile.current) == ("林小满", {}, None)
    assert lin.body == "- 股票: 300000\n- 债券: 200000\n- 风险等级: 稳健型"
    assert (fang.record.risk_profile.current, fang.body) == (None, "- 风险等级: C4")

    bring(book, text, assessed_on=date(2025, 3, 1))
    assert book.load("C002").record.risk_profile.current.valid_from == date(2025, 3, 1)


@pytest.mark.parametrize(
    ("words", "levels"),
    [
        ("保守型 谨慎型 稳健型 积极型 激进型", "C1 C2 C3 C4 C5"),
        ("保守型 穩健型 平衡型 成长型 进取型", "C1 C2 C3 C4 C5"),
        ("保守型 稳健型 积极型", "C1 - -"),
        ("安益型 保守型", "C1 C2"),
        ("Conservative balanced AGGRESSIVE unsure", "C1 C3 C5 -"),
        ("Conservative Moderate Aggressive", "C1 - C5"),
        ("Aggressive Speculative", "C4 C5"),
        ("积极型 进取型", "- -"),
    ],
)
def test_a_worded_level_is_taken_where_the_lists_words_settle_it(book, words, levels):
    rows = (f"K{number},Invented {number},{word},2025-01-15" for number, word in enumerate(words.split()))
    result = bring(book, "\n".join(["ID,Name,Risk level,Assessed on", *rows]))
    found = [client.risk_profile.current for client in sorted(book.records(Client), key=lambda client: client.id)]
    assert " ".join(each.level if each else "-" for each in found) == levels
    for word, item, each in zip(words.split(), result.items, found, strict=True):
        assert f"{word} = {each.level}" in result.notes[0] if each else "Kept in the body" in item.reason


def test_next_years_list_adds_assessments_and_overwrites_nothing(book):
    header = "ID,Name,Risk level,Assessed on,Allocation\n"
    bring(book, header + "A,Al,R2,2024-01-15,60/40\nB,Bo,R3,2024-01-15,\nC,Cy,R3,2024-01-15,\n")
    later = header + "a,Al,R3,2025-01-15,70/30\nA,Al,R4,2025-06-15,\nB,Bo,R4,2024-01-15,\nC,Di,R1,2025-01-15,\n"
    expected = [(2, "new"), (3, "new"), (4, "different"), (5, "different")]
    assert states(bring(book, later, dry_run=True)) == states(bring(book, later)) == expected
    al = book.load("A").record
    assert [(found.level, found.valid_until) for found in al.risk_profile.entries] == [
        ("R2", date(2025, 1, 14)),
        ("R3", date(2025, 6, 14)),
        ("R4", None),
    ]
    assert (al.allocation.stocks, book.load("C").record.risk_profile.current.level) == (60, "R3")


def test_without_ids_clients_are_found_by_name(book):
    add_client(book, {"name": "Al Stone"})
    history.delete(book, add_client(book, {"name": "Gone Away"}).record.id)
    result = bring(book, "ID,Name,City\n,al stone,\n,Gone Away,\n,王伟,北京\n,王伟,上海\n,Bo,\nC003,Cy,\n")
    assert [item.state for item in result.items] == ["present", "deleted", "refused", "refused", "new", "new"]
    assert [item.name for item in result.items[-2:]] == ["C004", "C003"]


def test_a_sheet_of_holdings_is_no_list_of_clients(book):
    result = bring(book, xlsx(Holdings=[["Name", "Units"], ["Acme", 5]], People=[["ID", "Name"], ["A", "Al"]]))
    assert [client.name for client in book.records(Client)] == ["Al"]
    assert "Holdings" in result.notes[0]


def test_the_command_asks_for_columns_and_keeps_to_its_limit(book, run, tmp_path, monkeypatch):
    path = tmp_path / "list.csv"
    path.write_text("Who,Band,When\nAl,R2,03/04/2025\nBo,R7,03/04/2025\n", encoding="utf-8")
    assert "The columns are: Who, Band, When" in run("client", "import", path).stderr
    columns = "--column", "name=Who", "--column", "level=Band", "--column", "valid_from=When"
    assert "--day-first" in run("client", "import", path, *columns).stderr
    done = run("client", "import", path, *columns, "--day-first")
    assert (done.returncode, "“R7” is not a risk level" in done.stdout) == (1, True)
    assert book.load("C001").record.risk_profile.current.valid_from == date(2025, 4, 3)

    monkeypatch.setattr(client_list, "MAX_CLIENTS", 1)
    with pytest.raises(RhymebookError, match="more than 1 rows"):
        bring(book, "Name\nAl\nBo\n")


def test_a_name_with_a_digit_does_not_become_an_id():
    assert first_fields("B2b_traders") == {"name": "B2b_traders"}


@pytest.mark.parametrize(
    ("headers", "cells"),
    [
        ("Risk level,Risk assessed", "3,2025-01-15"),
        ("Risk score (1-5),Last risk review", "3,2025-01-15"),
        ("Risk tolerance,As of", "3,2025-01-15"),
        ("Risk level,As of,Assessed on", "3,2025-06-30,2025-01-15"),
    ],
)
def test_other_words_for_an_assessment(book, headers, cells):
    bring(book, f"Id,Name,{headers}\nA1,Zoë Hart,{cells}")
    current = book.load("A1").record.risk_profile.current
    assert (current.level[-1], current.valid_from) == ("3", date(2025, 1, 15))


def test_headers_in_traditional_characters(book):
    bring(book, "客戶編號,客戶姓名,風險等級,測評日期,投資目標,別名\nA1,陳美玲,C3,2025-01-15,退休,暫無")
    client = book.load("A1").record
    assert (client.name, client.goals, client.risk_profile.current.level) == ("陳美玲", ["退休"], "C3")
    assert (client.risk_profile.current.valid_from, client.aliases) == (date(2025, 1, 15), [])


def test_a_score_with_no_level_is_kept(book):
    bring(book, "Id,Name,Risk score\nA1,Zoë Hart,62")
    assert book.load("A1").body.strip() == "- Risk score: 62"


def test_a_list_restricts_a_client_who_is_here_and_never_lifts_a_restriction(book):
    add_client(book, {"name": "Zoë Hart"})
    add_client(book, {"name": "林小满", "status": "restricted"})
    text = "Name,Status,Risk level,Assessed on\nZoë Hart,Restricted,R2,2025-01-15\n林小满,Active,,\n"
    bring(book, text, dry_run=True)
    assert book.catalog.restricted == {"C002"}
    bring(book, text)
    assert (book.catalog.restricted, book.load("C001").record.risk_profile.current.level) == ({"C001", "C002"}, "R2")

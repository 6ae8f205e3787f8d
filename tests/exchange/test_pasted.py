"""Invented chats, e-mails and hurried lines."""

from datetime import date
from pathlib import Path

import pytest
import yaml

from rhymebook import RhymebookError
from rhymebook.exchange.client_list import import_clients
from rhymebook.exchange.pasted.days import day_after
from rhymebook.exchange.pasted.draft import MAX_PASTED, read_pasted
from rhymebook.exchange.pasted.odds import odds_in
from rhymebook.exchange.pasted.people import client_named, clients_in
from rhymebook.journal.clients import add_client

PEOPLE = (
    *("Margaret Okafor,Peggy", "Daniel Whitcombe,", "Priya Raman,", "Tom Lindqvist,", "Sarah Lindqvist,"),
    *("Jürgen Brandt,", "Will Harper,", "王秀兰,王阿姨", "陈建国,", "李娜,", "赵志强,老赵", "刘芳,", "刘洋,"),
)
WHOLE = {
    **{name: name for name in ("clients", "action", "review_on")},
    "date": "timestamp",
    "probability": "forecast.probability",
}
PART = {"trigger": "narrative.trigger", "decision": "narrative.decision", "claim": "forecast.claim"}


@pytest.fixture
def desk(book, monkeypatch):
    rows = (f"K{number:02},{person}" for number, person in enumerate(PEOPLE, 1))
    import_clients(book, Path("a.csv"), "\n".join(["Id,Name,Aliases", *rows]).encode())
    monkeypatch.setattr(book, "today", lambda: date(2026, 12, 31))
    with book.steady():
        yield book


def misreadings(case, fields):
    for name, field in WHOLE.items():
        if name not in case.get("open", ()) and fields.get(field) != case.get(name):
            yield name, fields.get(field)
    for name, field in PART.items():
        if case.get(name, "").lower() not in fields.get(field, "").lower():
            yield name, fields.get(field)
    if "decision" not in case and PART["decision"] in fields:
        yield "decision", fields[PART["decision"]]
    if fields.get("instruments") != case.get("instruments", fields.get("instruments")):
        yield "instruments", fields.get("instruments")
    yield from (("kept", number) for number in case.get("drops", ()) if number in str(fields))


def test_each_paste_gives_what_it_says_and_nothing_more(desk):
    cases = yaml.safe_load((Path(__file__).parents[1] / "fixtures/pastes.yaml").read_text("utf-8"))
    wrong = {name: list(misreadings(case, read_pasted(desk, case["text"]).fields)) for name, case in cases.items()}
    assert len(cases) > 70
    assert {name: found for name, found in wrong.items() if found} == {}


@pytest.mark.parametrize(
    "line",
    [
        "I should have told her to sell.",
        "We recommended buying BABA in 2021.",
        "我当时建议卖出，她没听。",
        "她儿子建议她清仓。",
    ],
)
def test_what_is_recalled_or_relayed_is_no_decision(book, line):
    assert read_pasted(book, line).found.keys().isdisjoint(("action", "narrative.decision"))


def test_of_a_long_chat_the_latest_advice_is_taken(desk):
    pasted = read_pasted(
        desk,
        "13/01/2025, 09:00 - Priya Raman: Too much cash?\n13/01/2025, 09:05 - Me: Buy VTI. Review in a year.\n"
        "20/06/2025, 09:00 - Priya Raman: I need a new roof\n20/06/2025, 09:05 - Me: We bought VTI in 2025. Sell BND.",
    )
    assert {name: found.value for name, found in pasted.found.items()} == {
        "timestamp": date(2025, 6, 20),
        "clients": ["K03"],
        "narrative.trigger": "I need a new roof",
        "narrative.decision": "Sell BND.",
        "action": "sell",
        "instruments": ["BND"],
    }
    assert "more than one day" in pasted.remarks[0]


@pytest.mark.parametrize(
    ("words", "probability"),
    [
        ("seventy percent sure it holds", 0.7),
        ("the odds that it lags are about 35%", 0.35),
        ("p=0.65", 0.65),
        ("it's a 50/50 chance", 0.5),
        ("反弹的概率是百分之八十五", 0.85),
        ("七成半的把握", 0.75),
        *((words, None) for words in ("60-70% chance", "less than a 20% chance", "六七成把握", "七成以上把握")),
        *((words, None) for words in ("up 70% this year", "七成仓位", "市场预期降息概率90%", "170% sure")),
    ],
)
def test_odds(words, probability):
    odds = odds_in(words)
    assert (odds and odds.probability) == probability


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("review at year end", date(2025, 12, 31)),
        ("下周三再看", date(2025, 2, 5)),
        ("月底再看", None),  # which is today
        ("明年3月5日复盘", date(2026, 3, 5)),
        ("review 3/15", date(2025, 3, 15)),
        ("过两周再看", date(2025, 2, 14)),
        ("先卖1/3再看", None),
        ("review on Tuesday", date(2025, 2, 4)),
        ("周二再看", date(2025, 2, 4)),
        ("review on Tuesday week", None),
        ("review next month", date(2025, 2, 28)),
        ("兩個禮拜後再看", date(2025, 2, 14)),
        *((words, None) for words in ("in two or three weeks", "两三个月后", "in June", "on 03/04/2025", "2024-12-01")),
    ],
)
def test_review_days(words, day):
    found = day_after(words, date(2025, 1, 31))
    assert (found and found.day) == day


def test_part_of_a_name_must_be_plainly_one_clients(desk):
    roster = desk.catalog.roster
    named = {
        "Dan Whitcombe": "K02",
        "Brandt, Jürgen": "K06",
        "陈总(建行)": "K09",
        "Mary Whitcombe": None,
        "刘女士": None,
    }
    assert {name: client_named(roster, name) for name in named} == named
    assert list(clients_in(roster, "Will sell. Daniel Craig agrees, like Mrs Okafor. Told Priya.")) == [
        ("K03", "Priya")
    ]


def test_the_command_writes_a_draft_and_asks_about_an_unclear_date(desk, run, tmp_path):
    path = tmp_path / "chat.txt"
    chat = "[03/04/2025, 10:15:22] 王阿姨: 想清仓，电话13912345678\n[03/04/2025, 10:30:09] 我: 建议继续持有，两周后复盘"
    path.write_bytes(chat.encode("gbk"))
    asked = run("log", "--from", path)
    assert (asked.returncode, "--day-first" in asked.stderr) == (1, True)

    saved = run.json("log", "--from", path, "--day-first", "--client", "K09")
    fields = saved["fields"]
    assert (fields["status"], fields["review_on"], fields["clients"]) == ("draft", "2025-04-17", ["K09"])
    assert saved["body"] == chat.replace("13912345678", "[已隐去]")
    piped = run("log", "--from", "-", "--at", "2025-03-04", input=chat)
    assert "Review on: 2025-03-18  ← 两周后复盘" in piped.stderr


@pytest.mark.parametrize(
    ("text", "cause"), [("a" * (MAX_PASTED + 1), "100,000"), (" \n", "no text"), ("%PDF-", "plain")], ids=range(3)
)
def test_what_is_no_paste_is_refused(book, text, cause):
    with pytest.raises(RhymebookError, match=cause):
        read_pasted(book, text)


def test_a_remark_in_a_clients_name_tells_them_from_a_namesake(book):
    ids = {name: add_client(book, {"name": name}).record.id for name in ("张伟", "张伟（上海）")}
    assert {name: client_named(book.catalog.roster, name) for name in ids} == ids

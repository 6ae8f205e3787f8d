"""Pastes, notes and lists of clients: what was written is read, and damage is never worse than a refusal."""

from datetime import date
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from properties.saving import damaged, styles
from rhymebook import RhymebookError
from rhymebook.exchange.client_list import import_clients
from rhymebook.exchange.notes.folder import import_notes
from rhymebook.exchange.pasted.draft import read_pasted
from rhymebook.journal.clients import add_client
from rhymebook.journal.edit import drafted
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode

days = st.dates(date(2015, 1, 1), date(2025, 12, 28))
CHATS = (
    "[{day:%d.%m.%y}, 09:41:05] {name}: {text}",
    "{day:%Y/%m/%d}, 9:41 pm - {name}: {text}",
    "{name} {day:%Y-%m-%d} 09:41:05\n{text}\n",
    "{name}:\n{day:%Y}年{day:%m}月{day:%d}日 09:41\n{text}\n",
    "{name}, [{day:%d.%m.%Y} 09:41]\n{text}\n",
)
TALKS = (
    ("Should I sell? I am 95% sure it falls.", "I'd hold. {tenths}0% chance it recovers. Review in {months} months."),
    ("要不要清仓？我九成五的把握还会跌", "建议继续持有，{tenths}成把握涨回来，{months}个月后复盘"),
)
LABELS = ("## {}\n{}\n", "**{}:** {}", "**{}**：{}\n", "- {}:: {}", "【{}】{}", "| {} | {} |", "> [!note] {}\n> {}\n")
WORDS = (("Date", "Why", "Decision", "Probability"), ("日期", "起因", "决策", "概率"))


@pytest.fixture(autouse=True)
def _steady(book):
    add_client(book, {"client_id": "HART", "name": "Zoë Hart"})
    with book.steady():
        yield


@st.composite
def chats(draw):
    layout, (asked, advised) = draw(st.sampled_from(CHATS)), draw(st.sampled_from(TALKS))
    day, tenths, months = draw(days), draw(st.integers(1, 9)), draw(st.integers(2, 18))
    turns = (("Zoë Hart", f"{asked} 13912345678"), ("Dana", advised.format(tenths=tenths, months=months)))
    text = "\n".join(layout.format(day=day, name=name, text=words) for name, words in turns)
    expected = {"timestamp": day, "forecast.probability": tenths / 10, "review_on": add_months(day, months)}
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n"]))), expected | {"clients": ["HART"], "action": "hold"}


@st.composite
def notes(draw):
    layout, labels, day = draw(st.sampled_from(LABELS)), draw(st.sampled_from(WORDS)), draw(days)
    written = day.strftime(draw(st.sampled_from(["%Y-%m-%d", "%B %d, %Y", "%d %b %Y", "[[%Y-%m-%d]]"])))
    percent = draw(st.integers(1, 99))
    pairs = zip(labels, (written, "[[Zoë Hart]] called", "先等一周", f"{percent}%"), strict=True)
    text = "\n".join(draw(st.permutations([layout.format(*pair) for pair in pairs])))
    return text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))), day, percent / 100


@st.composite
def lists(draw):
    style = draw(styles.filter(lambda style: "%y" not in style.day))
    clients = draw(st.lists(st.tuples(st.integers(1, 5), days, st.integers(1, 99)), min_size=1, max_size=4))
    rows = [
        [f"K{n}", f"Invented {n}", f"R{level}", style.date(day), f"{part}%", f"{100 - part}%"]
        for n, (level, day, part) in enumerate(clients)
    ]
    return style, style.save([["Id", "Name", "Risk level", "Assessed on", "Stocks", "Bonds"], *rows]), clients


@given(chats())
def test_a_chat_gives_what_the_advisor_said(book, chat):
    text, expected = chat
    fields = read_pasted(book, text).fields
    assert {name: fields.get(name) for name in expected} == expected
    assert "13912345678" not in str(fields)


@given(damaged(chats().map(lambda chat: chat[0].encode())))
def test_a_damaged_chat_makes_a_draft_or_is_refused(book, data):
    try:
        fields = read_pasted(book, data.decode(errors="replace")).fields
    except RhymebookError as error:
        assert all(problem.remedy for problem in error.problems)  # noqa: PT017
    else:
        assert drafted(book, Episode, fields | {"status": "draft"}).clients in ([], ["HART"])


@given(notes())
def test_a_note_gives_what_it_says_in_any_order(book, note):
    data, day, probability = note
    (item,) = import_notes(book, {"a.md": lambda: data}, dry_run=True).items
    found = item.record
    assert (found.day, found.forecast.probability, found.clients) == (day, probability, ["HART"])
    assert found.narrative.as_json() == {"trigger": "Zoë Hart called", "decision": "先等一周"}


@given(damaged(notes().map(lambda note: b"---\ntags: [a, b]\n---\n" + note[0])))
def test_a_damaged_note_is_always_accounted_for(book, data):
    result = import_notes(book, {"a.md": lambda: data}, dry_run=True)
    assert bool(result.items) != (result.passed_over == ["a.md"])
    assert all(item.record or (item.line and item.reason) for item in result.items)


@given(lists())
def test_a_list_gives_its_clients_however_it_was_saved(book, file):
    style, data, clients = file
    items = style.answered(partial(import_clients, book, Path("a.csv"), data, dry_run=True)).items
    read = [(item.record.risk_profile.current, item.record.allocation) for item in items]
    assert [(int(risk.level[1]), risk.valid_from, mix.stocks) for risk, mix in read] == clients


@given(damaged(lists().map(lambda file: file[1])))
def test_a_damaged_list_is_read_or_refused_by_name(book, data):
    try:
        items = import_clients(book, Path("a.csv"), data, dry_run=True).items
    except RhymebookError as error:
        assert all(problem.path and problem.remedy for problem in error.problems)  # noqa: PT017
    else:
        assert all(item.record or (item.line and item.reason) for item in items)

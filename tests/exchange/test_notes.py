"""Invented notes, as Obsidian keeps them and Notion exports them."""

import pytest

from rhymebook import RhymebookError
from rhymebook.exchange.notes import folder
from rhymebook.exchange.notes.folder import import_notes
from rhymebook.journal import history
from rhymebook.journal.clients import add_client
from rhymebook.model.episode import Episode
from rhymebook.model.fields import dig

OBSIDIAN = """\
---
date: 2024-08-05
tags: [panic, decision]
client: "[[People/Zoë Hart|Zoë]]"
confidence: 7
---
# Yen unwind

## Why
Tokyo fell 12%, as in [[1987]].

## Decision
Sell a third of EWJ. %%an aside%%

## Lessons
- Call first
- Write later

## Outcome
TBD

## To do
Ring 415-555-0199. #japan
"""


@pytest.fixture(autouse=True)
def _clients(book):
    add_client(book, {"name": "Zoë Hart"})
    add_client(book, {"name": "林小满", "aliases": "林阿姨"})


def preview(book, name, text, **options):
    return import_notes(book, {f"vault/{name}": text.encode}, dry_run=True, **options)


def test_a_note_gives_its_fields_and_keeps_the_rest(book):
    (item,) = preview(book, "a.md", OBSIDIAN).items
    assert item.record.as_json() == {
        "episode_id": item.name,
        "timestamp": "2024-08-05",
        "title": "Yen unwind",
        "clients": ["C001"],
        "tags": ["panic", "japan"],
        "action": "sell",
        "instruments": ["EWJ"],
        "narrative": {"trigger": "Tokyo fell 12%, as in 1987.", "decision": "Sell a third of EWJ."},
        "reflection": {"lessons": ["Call first", "Write later"]},
    }
    assert (item.body, item.reason) == (
        "- confidence: 7\n\n## To do\nRing [withheld]. #japan",
        "Kept in the body: confidence.",
    )


@pytest.mark.parametrize(
    "text",
    [
        "**Why:** Rates rose\n\n**Decision**: Wait",
        "**Why?**\nRates rose\n\n**Decision**\n\nWait\n\n---\nfooter",
        "- why:: Rates rose\n- decision:: Wait\n- lunch",
        "Reason: Rates rose\nAdvice: Wait\nMood: calm",
        "【起因】Rates rose\n【决策】Wait\n【其他】无",
        "## 一、背景\nRates rose\n## 二、我的决定\nWait",
        "## 💡 理由\nRates rose\n## ✅ 操作\nWait",
        "> [!question] Why\n> Rates rose\n\n> [!success] Decision\n> Wait\n\nMore",
        "| Field | Value |\n| --- | --- |\n| Trigger | Rates rose |\n| Decision | Wait |",
        "Situation\n---------\nRates rose\n\nRecommendation\n--------------\nWait",
        "---\nwhy: Rates rose\ndecision: Wait\n---\n",
        "\n--- \nwhy: Rates rose\ndecision: Wait\n...",
        "---\nWhy: Rates rose\n\nDecision: Wait",
        "---\n---\nWhy: Rates rose\n\n---\nDecision: Wait",
        "Why:\xa0Rates\xa0rose\0\r\nDecision: Wait",
        "# Decision: Wait\n\nWhy: Rates rose",
    ],
)
def test_every_kind_of_label_is_read(book, text):
    (item,) = preview(book, "2024-03-20.md", text).items
    assert item.record.narrative.as_json() == {"trigger": "Rates rose", "decision": "Wait"}


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("2024年9月24日 降准.md", "", {"timestamp": "2024-09-24", "title": "降准", "status": "draft"}),
        ("202409241030.md", "", {"timestamp": "2024-09-24", "title": None}),
        ("2024/09/24.md", "", {"timestamp": "2024-09-24"}),
        ("2024-09-24.md", "Created: 2025-01-01", {"timestamp": "2024-09-24"}),
        ("2024-09-24.md", "## Outcome\nDate: 2025-01-01", {"timestamp": "2024-09-24"}),
        ("2025-04-03.md", "Date: 03/04/2025", {"timestamp": "2025-04-03"}),
        (f"Trim {'0a' * 16}.md", "Date: June 18, 2024 → June 20, 2024", {"timestamp": "2024-06-18", "title": "Trim"}),
        ("2024-09-24.md", "Client: 林阿姨 (People/a%20b.md), Al Stone", {"clients": ["C002", "Al Stone"]}),
        ("2024-09-24 Call.md", "With [[Zoë Hart]].\nSee also [[林小满]].", {"clients": ["C001"]}),
        ("2024-09-24.md", "Lunch with [[Zoë Hart]].", {"clients": None}),
        ("Zoë Hart/2024-09-24.md", "", {"clients": ["C001"]}),
        ("2024-09-24.md", "把握：七成\n复盘日期：三个月后", {"forecast.probability": 0.7, "review_on": "2024-12-24"}),
        ("2024-09-24.md", "Forecast: flat (60%)", {"forecast": {"claim": "flat", "probability": 0.6}}),
        ("2024-09-24.md", "Review: 3 months later it had doubled, sadly", {"review_on": None}),
    ],
)
def test_dates_clients_and_forecasts(book, name, text, expected):
    (item,) = preview(book, name, f"{text}\n\n## Decision\nWait").items
    assert {field: dig(item.record.as_json(), field.split(".")) for field in expected} == expected


def test_a_diary_holds_several_decisions_and_keeps_their_clients_apart(book):
    text = (
        "# Diary\n## 2024-01-22\n### [[Zoë Hart]]\nWhy: a\nDecision: b\n\n### [[林阿姨]]\nWhy: c\nDecision: d\n"
        "## 2024-03-01\nNothing.\n## 2024-07-11 Small caps\nDecision: e\n## 2024-09-01\nResult: f"
    )
    episodes = [item.record for item in preview(book, "Diary.md", text).items]
    assert [(str(e.day), e.clients, e.narrative.decision, e.title, e.outcome.result) for e in episodes] == [
        ("2024-01-22", ["C001"], "b", None, None),
        ("2024-01-22", ["C002"], "d", None, None),
        ("2024-07-11", [], "e", "Small caps", "f"),
    ]


def test_a_folder_is_left_as_it_was_and_comes_in_once(book, run, tmp_path):
    vault = tmp_path / "vault"
    notes = {
        "Decisions/yen.md": OBSIDIAN.replace("\n", "\r\n").encode("utf-8-sig"),
        "2024-09-24 降准.md": "**起因**：央行降准，市场放量上涨。\n**决策**：加仓两成，剩下的等回调。".encode("gbk"),
        "Reading.md": b"## Why it matters\nIt does.\n```\nDecision: code\n```",
        "Blank.md": b"## Why\n\n## Decision\n- \n",
        "Templates/Decision.md": b"## Decision\nWhat did you decide?",
        ".trash/2020-01-01.md": b"Decision: gone",
        "undated.md": b"\nDecision: wait",
        "unclear.md": b"---\ntags: a\ndate: 03/04/2025\n---\nDecision: wait",
    }
    for name, data in notes.items():
        (vault / name).parent.mkdir(parents=True, exist_ok=True)
        (vault / name).write_bytes(data)

    shown = run("import", vault, "--dry-run")
    assert (shown.returncode, book.records(Episode)) == (1, [])
    assert all(words in shown.stdout for words in ("undated.md:2", "unclear.md:3", "day first", "Reading.md"))
    (vault / "undated.md").unlink()
    result = run.json("import", vault, "--day-first")
    assert (result["new"], result["passed_over"]) == (3, ["Blank.md", "Reading.md", "Templates/Decision.md"])
    assert all((vault / name).read_bytes() == data for name, data in notes.items() if name != "undated.md")

    (vault / "Decisions/yen.md").rename(vault / "moved.md")
    (vault / "unclear.md").write_bytes(notes["unclear.md"] + b" longer")
    history.delete(book, result["items"][0]["id"])
    again = import_notes(book, folder.notes_in(book, vault), day_first=True)
    assert [item.state for item in again.items] == ["deleted", "present", "different"]


def test_limits(book, monkeypatch):
    monkeypatch.setattr(folder, "MAX_NOTE_BYTES", 40)
    monkeypatch.setattr(folder, "MAX_DECISIONS", 1)
    assert "larger than" in preview(book, "a.md", "x" * 41).items[0].reason
    assert "more than 1 decisions" in preview(book, "a.md", "Decision: a\nDecision: b").items[0].reason
    monkeypatch.setattr(folder, "MAX_NOTES", 1)
    with pytest.raises(RhymebookError, match="more than 1 notes"):
        import_notes(book, {"a.md": bytes, "b.md": bytes})

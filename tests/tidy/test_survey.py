import random

import pytest

from making import days_ago, event, log, old_episode, put_file
from rhymebook.journal import history
from rhymebook.journal.edit import add
from rhymebook.model.pattern import Pattern
from rhymebook.tidy import apply, survey
from rhymebook.tidy.near_duplicates import BANDS, BUCKET_SIZE, Bands, signatures, similarity

ENGLISH = (
    "Bring equities back to target in thirds, today and on the two following Mondays, paid for from short bonds. "
    "The trustees sign for all three steps now, so that nobody has to be brave twice. No account needs to sell "
    "shares in the next two years, and the grants for spring are already held in bills. We meet again in July."
)
CHINESE = (
    "今天和之后两个周一分三笔补回目标仓位，资金来自短债基金。三笔指令现在一并签好，免得到时候再犹豫。"
    "未来两年没有账户需要卖股票，春天要用的钱已经放在存款里。七月再见面，届时复核风险测评和家庭开支，"
    "并把这次下跌中客户的反应写进档案，作为下一次调整区间的依据。若信用市场对好借款人关门，则暂停后两笔。"
)


def found(book, kind):
    return [finding for finding in survey(book) if finding.kind == kind]


def decision(book, name, text, day="2024-01-01", **fields):
    return old_episode(book, name, day, narrative__trigger="A fall", narrative__decision=text, **fields)


def test_the_demo_needs_no_more_than_archiving_and_looking_writes_nothing(demo_book):
    before = sorted(demo_book.root.rglob("*"))
    assert {finding.kind for finding in survey(demo_book)} == {"old"}
    assert sorted(demo_book.root.rglob("*")) == before


@pytest.mark.parametrize(("text", "slip"), [(ENGLISH, ("July", "june")), (CHINESE, ("七月", "八月"))])
def test_a_slip_of_the_pen_is_a_near_duplicate_and_a_rewrite_is_not(book, text, slip):
    decision(book, "EP_A", text)
    decision(book, "EP_B", text.replace(*slip), outcome__result="Fine")
    decision(book, "EP_C", text[: len(text) * 9 // 10])
    (twin,) = found(book, "near-duplicate")
    assert (twin.id, twin.other.stem) == ("EP_B", "EP_A")
    assert twin.remedies["archive"].id == "EP_A", "the settled one is kept"


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ({"clients": "C001"}, {"clients": "C002"}, 0),
        ({"participants": ["Advisor", "甲"]}, {"participants": ["Advisor", "乙"]}, 0),
        ({"trade_ids": "a1"}, {"trade_ids": "b2"}, 0),
        ({"clients": "C001"}, {"clients": "c001, C002"}, 1),
        ({"clients": "C001"}, {}, 1),
        ({}, {"clients": "C001"}, 1),
        ({}, {"follows": "EP_A"}, 0),
        ({"status": "archived"}, {}, 0),
    ],
)
def test_one_call_for_several_clients_is_no_duplicate(book, first, second, count):
    decision(book, "EP_A", ENGLISH, **first)
    decision(book, "EP_B", ENGLISH, **second)
    assert len(found(book, "near-duplicate")) == count


def test_the_notes_below_count_too(book):
    log(book, body=ENGLISH), log(book, body=CHINESE)
    assert found(book, "near-duplicate") == []


def test_banding_finds_the_twins_among_records_from_one_template():
    rng = random.Random(1)
    texts = [ENGLISH * 2 + rng.randbytes(40).hex() for _ in range(600)]
    texts += [text[:-12] + rng.randbytes(6).hex() for text in texts[400:]]
    bands = Bands(signatures(texts))
    likely = [bands.add(number) for number in range(len(texts))]
    assert all(0.95 < similarity(texts[n], texts[n - 200]) < 0.97 for n in range(600, 800))
    assert all(n - 200 in likely[n][:5] for n in range(600, 800))


def test_the_work_for_a_record_does_not_grow_with_the_journal():
    bands = Bands(signatures([ENGLISH] * 1000))
    assert max(len(bands.add(number)) for number in range(1000)) <= BANDS * BUCKET_SIZE


@pytest.mark.parametrize(
    "mark",
    [
        " (Desk PC's conflicted copy 2024-05-01)",
        " (办公室 的冲突副本 2024-05-01)",
        " (conflicted copy 2024-05-01 093612)",
        "_conflict-20240501-093612",
        ".sync-conflict-20240501-093612-ABCDEF7",
        "-DESKTOP-4F2K9QX",
        "-Office-MacBook-Pro-2",
        " 2",
        "(1)",
        "-NSConflict-desk-Win10",
        "-冲突-desk_Win10",
        "_冲突文件_desk_20240501093612",
    ],
)
@pytest.mark.parametrize("readable", [True, False])
def test_conflict_copies_by_their_names(book, mark, readable):
    original = book.load(log(book).id).path
    copy = original.with_stem(original.stem + mark)
    copy.write_text(original.read_text() if readable else "---\n: [")
    (finding,) = survey(book)
    assert (finding.kind, finding.path, finding.other, list(finding.remedies)) == (
        "conflict",
        copy,
        original,
        ["archive"],
    )


def test_names_that_only_look_like_copies(book):
    text = book.load(decision(book, "EP_A", "Hold").id).path.read_text()
    put_file(book, "episodes/2024/EP_A 2.md", text.replace("EP_A", "EP_B").replace("Hold", "Sell"))
    put_file(book, "episodes/2024/中东 (冲突升级).md", text.replace("EP_A", "EP_C").replace("Hold", "Hedge"))
    for name in ("sp500.csv", "sp500-monthly.csv"):
        put_file(book, f"market_data/{name}", "date,value\n")
    assert survey(book) == []


def test_the_only_version_and_the_audit_log_are_never_set_aside(book):
    original = book.load(log(book).id).path
    original.rename(original.with_stem(f"{original.stem} (conflicted copy 2024-05-01)"))
    (chain,) = book.root.glob("audit/*.jsonl")
    chain.with_stem(f"{chain.stem} 2").write_bytes(chain.read_bytes())
    put_file(book, "rhymebook 2.yaml", "format: 1\n")
    assert [(f.path.suffix, list(f.remedies)) for f in survey(book)] == [
        (".jsonl", []),
        (".md", []),
        (".yaml", ["archive"]),
    ]


def test_an_id_used_twice(book):
    original = book.load(log(book).id).path
    other = put_file(book, "episodes/from the laptop/a longer name.md", original.read_text().replace("Hold", "Sell"))
    (finding,) = survey(book)
    assert (finding.kind, finding.path, finding.other) == ("duplicate-id", other, original)
    assert "They differ" in finding.message


@pytest.mark.parametrize(
    ("field", "link", "target"),
    [
        ("events", "ME_1994_BOND_MASACRE", "ME_1994_BOND_MASSACRE"),
        ("events", "@market_events/1994-bond-massacre.md", "ME_1994_BOND_MASSACRE"),
        ("events", "ME_1995_BOND_MASSACRE", None),
        ("events", "ME_1994_PESO", None),
        ("follows", "EP_2024_3_5_1", "EP_2024_03_05_001_K7"),
        ("follows", "EP_2024_03_05", "EP_2024_03_05_001_K7"),
        ("follows", "EP_2024_03_05_002", None),
        ("follows", "EP_2024_03_06", None),
        ("reflection__supports", "[[Rebalance in thirds]]", "PT_001"),
        ("reflection__supports", "PT1", "PT_001"),
    ],
)
def test_a_broken_link_gets_a_target_only_where_one_is_clearly_meant(book, field, link, target):
    event(book, "ME_1994_BOND_MASSACRE", "1994-02-04", "bonds")
    add(book, Pattern, {"name": "Rebalance in thirds", "trigger": "A fall"})
    for name in ("EP_2024_03_05_001_K7", "EP_2024_03_06_001", "EP_2024_03_06_002"):
        old_episode(book, name, "2024-03-05")
    log(book, **{field: link})
    (finding,) = found(book, "broken-link")
    assert [remedy.new for remedy in finding.remedies.values()] == [target] * bool(target)


def test_a_deleted_target_and_a_lost_attachment_are_named(book):
    old_episode(book, "EP_GONE", "2024-01-01")
    history.delete(book, "EP_GONE")
    log(book, follows="EP_GONE", attachments="attachments/chart.png")
    link, attachment = found(book, "broken-link")
    assert ("restore EP_GONE" in link.message, "chart.png" in attachment.message) == (True, True)


def test_a_pattern_expires_after_its_last_day(book):
    for name, days, status in (("Past", 1, "established"), ("Last day", 0, "candidate"), ("Retired", 9, "retired")):
        add(book, Pattern, {"name": name, "trigger": name, "status": status, "valid_until": days_ago(book, days)})
    assert [finding.title for finding in found(book, "expired")] == ["Past"]


def test_old_means_settled_and_left_alone(book):
    old_episode(book, "EP_OLD", "2001-01-01", outcome__result="Fine")
    old_episode(book, "EP_FOLLOWED", "2001-01-01", outcome__result="Fine")
    old_episode(book, "EP_OPEN", "2001-01-02", follows="EP_FOLLOWED")
    old_episode(book, "EP_REVISITED", "2001-01-01", outcome__result="Fine", outcome__recorded_at=days_ago(book, 800))
    assert [finding.id for finding in survey(book)] == ["EP_OLD"]
    assert [finding.id for finding in survey(book, 2)] == ["EP_OLD", "EP_REVISITED"]


def test_a_second_profile_with_one_name_is_found_and_only_an_unused_one_is_offered_for_archiving(book):
    names = {"C1": "Ann Lee", "C2": "ANN  LEE", "C3": "王秀英", "C4": "王秀英", "C5": "Ann Leeson"}
    for number, name in names.items():
        put_file(book, f"clients/{number}.md", f"---\nclient_id: {number}\nname: {name}\n---\n")
    log(book, clients="C4")
    assert [(each.id, each.other.stem, list(each.remedies)) for each in found(book, "namesake")] == [
        ("C2", "C1", ["archive"]),
        ("C4", "C3", []),
    ]
    assert apply(book, list(found(book, "namesake")[0].remedies.values())).problems == []
    assert [each.id for each in found(book, "namesake")] == ["C4"]

import time

import pytest

from rhymebook import RhymebookError
from rhymebook.model.values import link_target
from rhymebook.storage.records import read_record
from storage.samples import BODY, EPISODE, FIELDS, SAVED_AS, TAGS, swap


@pytest.fixture
def read(tmp_path):
    def from_bytes(data):
        path = tmp_path / "episodes" / "saved.md"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        return read_record(path)

    return from_bytes


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, way):
    stored = read(SAVED_AS[way])
    assert stored.record.as_json() == FIELDS
    assert stored.body == BODY


@pytest.mark.parametrize(
    "text",
    [
        *("000001", "NO", "14:30", "1.10", "1e3", "0x1F", "2024-01-02", "true", "~5% higher", "1_000"),
        *("Risk: too high", "Why: rates: up", "@desk said wait", "*really* wait", "&more", "!important", "% of assets"),
        *("[urgent] sell", "[hold]", "{x}", "- 5% from here", "> 5% fall", "`x`", '"Buy" the dip', "Our #1 pick"),
        *("[[a note]]", '"Black Monday" hits "tech"', "ends with a colon:", "“curly”", "🚀 e\u0301", "a\u2028b"),
    ],
)
def test_text_stays_as_typed(read, text):
    assert read(swap("Hold for the dividend", text)).record.narrative.decision == text


@pytest.mark.parametrize(
    "item",
    [
        "Risk: too high",
        "Risk: high: very",
        "风险：太高，别追",
        "14:30",
        "a, b、c",
        "@x",
        "[a, b]",
        "null",
        "Plan: [a, b]",
        "#1 worry",
    ],
)
def test_an_item_of_prose_is_one_text(read, item):
    stored = read(swap("  decision:", f"  analysis:\n    - {item}\n    - second\n  decision:"))
    assert stored.record.narrative.analysis == [item, "second"]


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_says_what_it_is_outside_its_folder_too(tmp_path, way):
    (tmp_path / "loose.md").write_bytes(SAVED_AS[way])
    assert read_record(tmp_path / "loose.md").record.kind == "episode"


def test_labels_keep_their_zeros_and_words(read):
    assert read(swap(TAGS, "tags: [000001, 0700, NO, off, NULL, 1.50]\n")).record.tags == [
        "000001",
        "0700",
        "NO",
        "off",
        "NULL",
        "1.50",
    ]


@pytest.mark.parametrize(
    "lines",
    [
        "\n  - [[a]]\n  - @market_events/b.md",
        ' ["[[a]]", "@market_events/b.md"]',
        " [[a]], @market_events/b.md",
        " [[[a]], b]",
        " [@market_events/a.md, @market_events/b.md]",
        " @a.md @b.md",
        "\n  - [[a|One, two]]\n  - b",
    ],
)
def test_links_in_any_notation(read, lines):
    assert [link_target(link) for link in read(swap(TAGS, f"events:{lines}\n")).record.events] == ["a", "b"]


def test_a_thousands_comma_parts_no_items(read):
    stored = read(swap(TAGS, "market_context:\n  signals: [Volume up 1,200 lots, 3,4]\n"))
    assert stored.record.market_context.signals == ["Volume up 1,200 lots", "3", "4"]


def test_a_remark_below_unfenced_fields_is_the_body(read):
    stored = read(swap("---\n", "").replace(BODY.encode(), b"Note: he called twice.\nThen once more."))
    assert (stored.record.as_json(), stored.body) == (FIELDS, "Note: he called twice.\nThen once more.")


def test_typed_values(read):
    extra = "outcome:\n  rating: Good\n  forecast_correct: 是\n  return_pct: −3.5%\n"
    record = read(
        swap("outcome:\n", f"forecast:\n  probability: 70％\nreflection:\n  process_grade: 4/5\n{extra}")
    ).record
    assert (record.forecast.probability, record.reflection.process_grade) == (0.7, 4)
    assert (record.outcome.rating, record.outcome.forecast_correct, record.outcome.return_pct) == ("good", True, -3.5)


def test_a_block_keeps_its_rules_tabs_and_wide_spaces(read):
    stored = read(swap("result: 客户同意", "result: |-\n    one: #two\n    ---\n    \u3000\u3000缩进\n    \ttabbed"))
    assert stored.record.outcome.result == "one: #two\n---\n\u3000\u3000缩进\n\ttabbed"


def test_rules_in_the_body_are_body(read):
    assert read(EPISODE.encode() + b"\n---\n\ntags: no\n\n---\n").body == BODY + "\n\n---\n\ntags: no\n\n---"


def test_a_missing_fence_does_not_let_the_body_into_the_fields(read):
    stored = read(swap("客户同意\n---\n", "客户同意\n") + b"\n---\n\nLater\n")
    assert (stored.record.as_json(), stored.body) == (FIELDS, BODY + "\n\n---\n\nLater")
    assert [warning.code for warning in stored.warnings] == ["unclosed"]


def saved_as(text, encoding):
    content = f"---\nepisode_id: E1\ntimestamp: 2023-04-11\nnarrative:\n  trigger: {text}\n  decision: d\n---\n"
    return content.encode(encoding)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "The client’s café – sold"),
        (
            "cp1252",
            "The client’s view has not moved, " + "and the fund has kept to its plan all year, " * 40 + "so far",
        ),
        ("gb18030", "The fund has kept to its plan all year, " * 40 + "客户同意持有"),
        ("gb18030", "美联储降息"),
        ("big5", "客戶想要長期持有銀行股"),
        ("gb18030", "客户想要长期持有银行股"),
        ("gb18030", "加息"),
        ("cp932", "日銀が利上げを決定した"),
        ("cp932", "トヨタ自動車"),
        ("cp932", "様子を見る"),
    ],
)
def test_a_record_that_is_not_unicode_opens_with_a_warning(read, encoding, text):
    stored = read(saved_as(text, encoding))
    assert stored.record.narrative.trigger == text
    assert [encoding.upper() in warning.cause for warning in stored.warnings] == [True]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["Sold", "客户 Zoë", "é×÷§¶★①🚀✓→Привет한국"])
def test_unicode_opens_however_odd_its_symbols(read, encoding, text):
    stored = read(saved_as(text, encoding))
    assert (stored.record.narrative.trigger, stored.warnings) == (text, ())


def test_unknown_keys_are_kept_and_near_misses_warn(read):
    stored = read(swap(TAGS, "tgas: [a]\nresult: early\n复核人: {name: 乙, days: 03}\ntitle: Sell # of shares\n"))
    assert stored.record.as_json()["复核人"] == {"name": "乙", "days": "03"}
    found = [(warning.code, warning.line, warning.severity) for warning in stored.warnings]
    assert found == [("near-miss", 4, "warning"), ("near-miss", 5, "warning"), ("cut-by-comment", 7, "warning")]
    assert "outcome.result" in stored.warnings[1].remedy


@pytest.mark.parametrize(
    ("data", "code", "line", "named"),
    [
        (b"", "no-front-matter", 1, "empty"),
        (b"\xef\xbb\xbf \r\n", "no-front-matter", 1, "empty"),
        (b"Just a note.\n", "no-front-matter", 1, "front matter"),
        (b"---\n---\n", "missing-field", 1, "episode_id"),
        (swap("outcome:", "Tags: [again]\noutcome:"), "duplicate-key", 10, "tags"),
        (swap("  decision", "  trigger: again\n  decision"), "duplicate-key", 9, "narrative.trigger"),
        (swap(TAGS, "<<<<<<< ours\ntags: a\n=======\ntags: b\n>>>>>>> theirs\n"), "merge-conflict", 4, "conflict"),
        (EPISODE.encode() + b"<<<<<<< ours\r\n=======\r\n>>>>>>> theirs\r\n", "merge-conflict", 17, "conflict"),
        (swap("2023-04-11T10:15:00+08:00", "04/11/2023"), "ambiguous-date", 3, "2023-11-04"),
        (swap("  decision: Hold for the dividend\n", ""), "missing-field", 7, "narrative.decision"),
        (swap("  trigger", "\ttrigger"), "mixed-indent", 9, "tab"),
        (swap("  decision", "     decision"), "bad-syntax", 9, "indent"),
        (swap(TAGS, "tags: [a, b\n"), "bad-syntax", 4, "not closed"),
        (swap("Hold for the dividend", '"Hold'), "bad-syntax", 9, "not closed"),
        (swap("dividend", "dividend\n  \x00\x00"), "control-character", 10, "control"),
        (swap("outcome:\n  result: 客户同意", "outcome: fine"), "wrong-type", 10, "outcome"),
        (swap(TAGS, "forecast:\n  probability: 70\n"), "bad-probability", 5, "70%"),
        (swap("EP_2023_04_11_001", "../up"), "bad-id", 2, "../up"),
        (EPISODE.encode().replace("同意".encode(), b"\xe5\x90\xff"), "bad-encoding", 11, "UTF-8"),
        (swap("---\n", "").replace(b"outcome:", b"\nSome prose.\n\noutcome:"), "stray-text", 9, "line 12"),
    ],
)
def test_a_doubtful_file_is_refused_with_line_cause_and_remedy(read, data, code, line, named):
    with pytest.raises(RhymebookError) as error:
        read(data)
    problem = error.value.problems[0]
    assert (problem.code, problem.line, problem.path.name) == (code, line, "saved.md")
    assert named in str(problem)
    assert problem.remedy


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 25))


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("deep: " + "[" * 100_000 + "]" * 100_000 + "\n", "too-complex"),
        ("deep:\n" + "".join(" " * n + "k:\n" for n in range(1, 40)), "too-complex"),
        (LAUGHS, "too-complex"),
        ("loop: &loop [*loop]\n", "too-complex"),
        ("title: " + "x" * 2**21 + "\n", "too-large"),
    ],
    ids=["brackets", "indentation", "aliases", "a loop", "size"],
)
def test_limits_are_refused_quickly(read, lines, code):
    started = time.process_time()
    with pytest.raises(RhymebookError) as error:
        read(swap(TAGS, lines))
    assert error.value.problems[0].code == code
    assert time.process_time() - started < 5

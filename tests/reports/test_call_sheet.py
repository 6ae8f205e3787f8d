import re

import pytest

from making import old_episode
from reports.reading import words_in
from rhymebook.journal.edit import add, edit
from rhymebook.model.client import Client

FALL = ("falls", "--depth", "17", "--index", "sp500", "--as-of", "2026-07-10")
PRIVATE = ("Okafor", "C001", "walrus", "pelican", "heron", "otter")


@pytest.fixture
def client(book):
    add(book, Client, {"name": "Marguerite Okafor", "allocation": "60/40", "goals": ["An otter farm"]})
    said = {"narrative__trigger": "A walrus told her to sell", "narrative__decision": "Hold the pelican fund"}
    learned = {"reflection__lessons": ["Ring before the heron does"], "reflection__recorded_at": "2022-12-01"}
    old_episode(book, "EP_1", "2022-06-15", clients=["C001"], **said, **learned)
    old_episode(book, "EP_2", "2021-06-15", clients=["C001"], narrative__trigger="A calm badger")


def written(run, path, *options):
    done = run(*options, "-o", path)
    assert done.returncode == 0, done.stderr
    return words_in(path.read_bytes(), path.suffix)


def test_the_language_asked_for_is_that_of_the_events_too(library_book, run):
    _cases, _heading, events = run(*FALL, "--lang", "zh").stdout.rpartition("历史事件")
    assert ("雷曼" in events, "Lehman" in events) == (True, False)


@pytest.mark.parametrize("suffix", [".md", ".html", ".docx"])
def test_the_second_page_holds_nothing_of_the_client_or_the_journal(client, run, tmp_path, suffix):
    options = (*FALL, "--client", "C001", "--amount", "500k")
    first, _title, second = written(run, tmp_path / f"both{suffix}", *options).partition("After a fall of 17%")
    alone = written(run, tmp_path / f"second{suffix}", *options, "--audience", "client")
    assert all(word in first for word in ("Okafor", "walrus", "pelican", "heron", "15 of 23", "Selling won"))
    assert "badger" not in first
    for page in (second, alone):
        assert all(words in page for words in ("60% shares and 40% bonds", "What 500,000 became", "not a forecast"))
        assert "In 6 of 23 cases that was over 10%" in page
        assert not [word for word in PRIVATE if word in page]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_it_prints_as_two_pages_whatever_the_history(book, client, run, tmp_path, browser, language):
    long = {"en": "A long and anxious call about everything. " * 30, "zh": "一通很长、很焦虑的电话。" * 40}[language]
    story = dict.fromkeys(("narrative__trigger", "narrative__decision", "outcome__result", "reflection__lessons"), long)
    stamps = dict.fromkeys(("outcome__recorded_at", "reflection__recorded_at"), "2023-01-01")
    for day in range(1, 7):
        old_episode(book, f"EP_LONG_{day}", f"2022-10-0{day}", clients=["C001"], **story, **stamps)
    edit(book, "C001", {"allocation": "stocks=50,bonds=30,cash=10,gold=10"})
    written(run, tmp_path / "sheet.html", *FALL, "--client", "C001", "--amount", "12.5m", "--lang", language)
    with browser.new_page() as page:
        page.goto((tmp_path / "sheet.html").as_uri())
        assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 2


def test_nothing_is_written_for_a_restricted_client(book, client, run, tmp_path):
    edit(book, "C001", {"status": "restricted"})
    for line in ((*FALL, "--client", "C001"), ("report", "Stocks are down 17%", "--client", "C001")):
        assert "restricted" in run(*line, "-o", tmp_path / "sheet.md").stderr
    assert not (tmp_path / "sheet.md").exists()


@pytest.mark.parametrize("index", ["sp500", "ftse100", "nikkei225"])
@pytest.mark.parametrize("options", ["--depth 50", "--depth 5 --as-of 1900-01-01", "--depth 20 --as-of 2001-04-01"])
def test_few_cases_or_none_still_give_an_answer(client, run, index, options):
    for more in ("--client C001", "--mix cash=100 --amount 9", "--mix 60/40 --audience client"):
        done = run("falls", "--index", index, *options.split(), *more.split())
        assert (done.returncode, "not a forecast" in done.stdout) == (0, True), done.stderr


def test_the_study_precedes_partial_parallels_and_names_a_fall_too_young_to_count(library_book, run):
    said = " ".join(run("like", "We are down 17%", "--as-of", "2025-06-01").stdout.split())
    assert ("14 of 22" in said, "That leaves out April 2025" in said) == (True, True)
    assert said.index("Every fall of 17%") < said.index("In common")


def test_a_described_fall_and_a_mix_enter_the_report(library_book, run, tmp_path):
    question = ("report", "The S&P 500 has fallen 17% in five weeks", "--mix", "60/40", "--as-of", "2026-07-10")
    desk, handout = (written(run, tmp_path / "r.md", *question, "--audience", who) for who in ("desk", "client"))
    assert all("15 of 23" in text and "60% shares and 40% bonds" in text for text in (desk, handout))
    assert all(words in desk for words in ("came within 35 days", "A portfolio in the periods above"))


def test_numbers_alone_make_a_report_with_the_test_beside_them(book, run, tmp_path):
    text = written(run, tmp_path / "r.md", "report", "--now", "inflation=3", "--now", "ten_year_yield=4")
    assert all(words in text for words in ("the nearest months are", "In a test", "Where today stands"))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_handout_from_a_decision_holds_no_word_of_it(library_book, run, tmp_path, language):
    tags = ["walrus divorce", "market crash", "panic", "rate hike", "pandemic"]
    story = {"narrative__trigger": "Stocks are down 17% and the pelican rang", "market_context__signals": ["A heron"]}
    old_episode(library_book, "EP_OTTER", "2022-06-15", tags=tags, title="Okafor wants out", **story)
    text = written(run, tmp_path / "h.md", "report", "--record", "EP_OTTER", "--audience", "client", "--lang", language)
    assert "17%" in text
    assert not re.search("As we see|Today |whereas now|我们对当前市场的判断", text)
    assert not [word for word in PRIVATE if word.lower() in text.lower()]


def test_a_lesson_outranks_routine_and_what_is_withheld_is_counted(book, client, run, tmp_path):
    add(book, Client, {"name": "Bo Marsh", "status": "restricted"})
    for day in range(3, 7):
        old_episode(book, f"EP_ROUTINE_{day}", f"2022-10-0{day}", clients=["C001"])
    old_episode(book, "EP_SHARED", "2022-10-10", clients=["C001", "C002"], reflection__lessons="A zeppelin")
    text = written(run, tmp_path / "sheet.md", *FALL, "--client", "C001")
    assert ("heron" in text, "1 more decision is restricted" in text, "zeppelin" in text) == (True, True, False)

"""What the answer, the report and the handout say, and what they must not."""

import re
import shutil
import subprocess
from dataclasses import replace

import pytest

from making import event, log, put_file
from reports.reading import words_in
from rhymebook.i18n import speaking
from rhymebook.recall.query import Query
from rhymebook.recall.rank import like
from rhymebook.reports import analogue_words, plain_words, price_paths
from rhymebook.reports.comparison import comparison, material
from rhymebook.reports.document import Line, Table
from rhymebook.reports.writers import render
from rhymebook.tags import Claim, load_vocabulary

CALM = ["rate_pause", "falling_inflation", "record_highs", "strong_jobs"]


def text_of(book, query, **options):
    return words_in(render(comparison(book, query, **options), ".md"), ".md")


def part(text, start, end):
    return text.partition(start)[2].partition(end)[0]


def period(book, name, day, tags, ending=10, fall=-5, **fields):
    aftermath = {"index": "sp500", "path": [ending * month / 12 for month in range(25)], "own_fall": fall}
    aftermath |= {"fall_peak_on": day, "fall_low_on": day}
    return event(book, name, day, tags, region="US", aftermath=aftermath, **fields)


@pytest.fixture
def answering(monkeypatch):
    """Have reports written from a given answer, so that a test sets what is close and what was set aside."""
    return lambda recall: monkeypatch.setattr(material, "like", lambda _book, _query: recall)


def test_every_tag_that_says_what_happens_has_a_clause_that_can_be_joined_and_put_in_the_past():
    vocabulary = load_vocabulary()
    for tag in (tag for tag in vocabulary.tags if not vocabulary.is_setting(tag)):
        assert plain_words.has_clause(tag), tag
        now, then = plain_words.clause(tag, vocabulary), plain_words.clause(tag, vocabulary, past=True)
        assert now != then, tag
        assert not re.search(",| and ", now), tag
        with speaking("zh"):
            assert re.fullmatch("[一-鿿]+", plain_words.clause(tag, vocabulary, past=True)), tag


def test_the_answer_gives_the_period_the_match_the_likeness_and_the_difference(book):
    period(book, "ME_X", "1995-07-06", "falling_inflation, record_highs, strong_jobs, rate_hikes", headline="Soft")
    recall = like(book, Query(tags=["falling_inflation", "record_highs", "strong_jobs", "rate_cuts"]))
    close = replace(recall.nearest, is_close=True, shared=["falling_inflation", "record_highs", "strong_jobs"])
    recall = replace(recall, verdict="good", analogues=[close])
    assert analogue_words.answer(recall, book.vocabulary) == (
        "The closest parallel is “Soft” (July 1995), and it is a good match. Then, as now, inflation was easing and "
        "shares were at record highs. The main difference is that the central bank was raising interest rates then, "
        "whereas now it is cutting interest rates."
    )
    with speaking("zh"):
        assert analogue_words.answer(recall, book.vocabulary).endswith(
            "主要区别在于，当时央行在加息，而现在央行在降息。"
        )
    assert "only a partial match" in analogue_words.answer(replace(recall, verdict="partial"), book.vocabulary)


def test_the_answer_among_decisions_and_with_no_analogue(book):
    log(book, title="Stayed invested", tags=CALM)
    found = analogue_words.answer(like(book, Query(tags=CALM, among="episodes")), book.vocabulary)
    assert found.startswith("The closest past decision is “Stayed invested”")
    assert analogue_words.answer(like(book, Query(tags=CALM)), book.vocabulary).startswith("There is no good analogue.")


def test_a_difference_needs_evidence_on_both_sides(book):
    figures = {"inflation": 12, "unemployment": 5}
    period(book, "ME_X", "2000-01-03", "panic, bank_run, sell_off, rate_cuts, war", conditions=figures)
    query = Query(
        tags=["panic", "bank_run", "sell_off", "rate_hikes"], conditions={"inflation": 3, "unemployment": 5.5}
    )
    found = part(text_of(book, query, own_differences=["Debt is higher"]), "Key differences", "Historical lessons")
    differences, _lead, to_check = found.partition("worth checking")
    assert "cutting interest rates then, whereas now it is raising interest rates." in differences
    assert "Inflation was 12.0% then, against 3.0% now." in differences
    assert not re.search("war|nemployment", differences)
    assert re.search("war.*Debt is higher", to_check, re.DOTALL)


@pytest.mark.parametrize(
    ("then", "later", "now"),
    [
        ("insurance_cuts", "", "rate_cuts"),
        ("rate_pause", "rate_cuts", "rate_cuts"),
        ("high_inflation", "", "falling_inflation"),
        ("recession_fears", "", "strong_growth"),
    ],
)
def test_what_is_akin_came_later_or_can_be_true_together_is_no_difference(book, then, later, now):
    period(book, "ME_X", "2000-01-03", ["panic", "bank_run", "sell_off", then], hindsight_tags=later)
    text = text_of(book, Query(tags=["panic", "bank_run", "sell_off", now]))
    assert "No clear difference" in part(text, "Key differences", "Historical lessons")
    assert "whereas" not in text


@pytest.mark.parametrize(("weight", "is_main"), [(1, True), (0.3, False)])
def test_a_shock_that_the_period_lacked_is_a_difference_unless_it_is_a_side_remark(book, weight, is_main):
    period(book, "ME_X", "2000-01-03", CALM)
    recall = like(book, Query(tags=[*CALM, "tariffs"]))
    recall = replace(recall, reading=[*map(Claim, CALM), Claim("tariffs", weight=weight)])
    assert ("today tariffs are going up" in analogue_words.answer(recall, book.vocabulary)) is is_main


def test_what_was_set_aside_is_told_and_never_stands_in_common(book, answering):
    period(book, "ME_X", "2000-01-03", [*CALM, "recession"])
    recall = like(book, Query(tags=CALM))
    aside = [Claim("recession", "denied"), Claim("war", "risk"), Claim("pandemic", "past"), Claim("rally", "past")]
    nearest = replace(recall.nearest, shared=["rate_pause", "rally"])
    answering(replace(recall, reading=[*recall.reading, *aside], analogues=[nearest]))
    text = text_of(book, Query(tags=CALM))
    assert re.search(r"not to be happening: recession\..*forecast: war\..*the past: pandemic\.", text)
    assert "The economy was in recession then, which is not the case now." in text


def test_a_long_note_goes_to_the_end_and_is_quoted_for_the_desk_alone(book, answering):
    period(book, "ME_X", "2000-01-03", CALM)
    said = "Mrs Example notes that the Fed has paused."
    note = f"{said} {'We met on Tuesday and talked it over. ' * 50}The end."
    answering(replace(like(book, Query(tags=CALM)), text=note, reading=[Claim("rate_pause", sentence=said)]))
    text = text_of(book, Query(note))
    assert text.index("closest parallel") < text.index(f"“{said}”") < text.index("Risk warning") < text.index(note)
    assert "Example" not in text_of(book, Query(note), audience="client")


@pytest.mark.parametrize("audience", ["desk", "client"])
def test_the_warning_rests_on_close_analogues_and_the_base_rate(book, answering, audience):
    for name, year, ending, fall in (("ME_A", 1995, 20, -12), ("ME_B", 2000, -30, -72), ("ME_C", 1929, -40, -86)):
        period(book, name, f"{year}-01-03", CALM, ending, fall)
    recall = like(book, Query(tags=CALM))
    near, far, counter = sorted(recall.analogues, key=lambda analogue: analogue.id)

    def warning(*close):
        analogues = [replace(analogue, is_close=analogue in close) for analogue in (near, far)]
        answering(replace(recall, verdict="good", analogues=analogues, counter_example=counter))
        return part(text_of(book, Query(tags=CALM), audience=audience), "Risk warning", "Sources")

    assert "fell 12.0% (Jan 1995)" in warning(near)
    assert not re.search(r"72|86|60|80", warning(near))
    assert "72.0%" in warning(near, far)
    assert re.search("None of these periods is close.*one time in ten", warning(), re.DOTALL)


def test_a_small_dip_is_not_offered_as_a_warning(book):
    period(book, "ME_A", "1995-01-03", CALM, 20, -7)
    assert like(book, Query(tags=CALM)).analogues[0].is_close
    warning = part(text_of(book, Query(tags=CALM)), "Risk warning", "Sources")
    assert "7.0%" not in warning
    assert "one time in ten" in warning


def test_a_calm_period_that_ended_badly_gives_no_false_comfort(book):
    period(book, "ME_X", "2000-06-28", CALM, ending=-15, fall=-6)
    warning = part(text_of(book, Query(tags=CALM)), "Risk warning", "Sources")
    assert "down 30.0% after 24 months" in warning
    assert "6.0%" not in warning


def test_the_counter_example_or_the_lack_of_one(book):
    period(book, "ME_A", "1995-01-03", CALM)
    period(book, "ME_B", "2000-01-03", CALM, ending=-12)
    recall = like(book, Query(tags=CALM))
    rose, fell = sorted(recall.analogues, key=lambda analogue: analogue.id)
    assert analogue_words.counter_example_note(replace(recall, one_sided=False, counter_example=None)) == ""
    alike = replace(recall, analogues=[rose], one_sided=True, counter_example=None)
    assert "no period in the library that began like this ended otherwise" in analogue_words.counter_example_note(alike)
    assert re.search(
        "ME_B.*differently.*−12.0%", analogue_words.counter_example_note(replace(alike, counter_example=fell))
    )


def test_a_handout_does_not_hide_the_bad_ending_of_a_fourth_analogue(book):
    for year in (2010, 2005, 2000):
        period(book, f"ME_{year}", f"{year}-01-03", CALM)
    assert "ended otherwise" not in text_of(book, Query(tags=CALM), audience="client")
    period(book, "ME_1950", "1950-01-03", CALM, ending=-25)
    assert re.search("ME_1950.*ended differently.*−25.0%", text_of(book, Query(tags=CALM), audience="client"))


@pytest.mark.parametrize("sort", ["score", "distance"])
def test_the_page_the_report_and_the_handout_agree_in_every_order(library_book, sort):
    query = Query(tags=CALM, conditions={"inflation": 2.5, "policy_rate": 5, "unemployment": 4}, sort=sort, top=8)
    recall = like(library_book, query)
    report, handout = (comparison(library_book, query, audience=audience) for audience in ("desk", "client"))
    assert report.blocks[0].text.startswith(analogue_words.answer(recall, library_book.vocabulary))
    assert handout.blocks[0].text.startswith(analogue_words.closest(recall, recall.nearest))
    assert handout.consulted == report.consulted[:3] == [analogue.id for analogue in recall.analogues[:3]]
    assert report.file_name != handout.file_name


def test_the_handout_names_the_firm_and_its_sources_but_none_of_the_users_tags(library_book):
    put_file(library_book, "rhymebook.yaml", "firm: Example Advisers\n")
    period(library_book, "ME_MINE", "2000-01-03", [*CALM, "secret_client"], sources=["https://secret.example/x"])
    text = text_of(library_book, Query(tags=["secret_client", *CALM]), audience="client")
    for words in ("Example Advisers", "S&P Dow Jones Indices", "dividends", "AI model", "our own files: ME_MINE"):
        assert words in text
    assert "secret" not in text


def test_an_index_with_dividends_is_told_apart(book):
    event(book, "ME_X", "2000-01-03", CALM, aftermath={"index": "dax", "path": [0, 1]})
    text = text_of(book, Query(tags=CALM), audience="client")
    assert "Only the DAX includes dividends" in text
    assert "AI model" not in text


def test_one_far_off_rise_does_not_flatten_the_chart(book):
    events = [period(book, f"ME_{n}", f"199{n}-01-03", CALM, ending) for n, ending in enumerate((10, -20, 150))]
    chart = price_paths.path_chart(events)
    assert -50 < chart.limits[0] < -40
    assert 50 < chart.limits[1] < 70
    assert "1992-01 runs off the chart, reaching +300.0% in month 24" in chart.caption
    assert price_paths.path_chart(events[2:]).limits[1] > 300
    assert price_paths.chart_limits([Line("", "", [0, end]) for end in (3, 4, -86)], None)[0] < -86


@pytest.mark.skipif(not (shutil.which("soffice") and shutil.which("pdftotext")), reason="needs LibreOffice and Poppler")
@pytest.mark.parametrize("language", ["en", "zh"])
def test_words_tables_break_no_word_or_figure(library_book, tmp_path, language):
    query = Query(tags=["bank_run", "bank_failure", "panic", "melt_up"], conditions={"inflation": 2, "policy_rate": 5})
    with speaking(language):
        report = comparison(library_book, replace(query, top=20))
        tables = [block for block in report.blocks if isinstance(block, Table)]
    for number, table in enumerate(tables):
        (tmp_path / f"{number}.docx").write_bytes(render(replace(report, blocks=[table]), ".docx"))
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    files = [path.name for path in tmp_path.glob("*.docx")]
    subprocess.run(["soffice", "--headless", profile, "--convert-to", "pdf", *files], cwd=tmp_path, check=True)
    words = re.compile(r"[A-Za-z]+|[+−]?\d[\d.]*\d%?")
    for number, table in enumerate(tables):
        shown = subprocess.check_output(["pdftotext", "-layout", f"{number}.pdf", "-"], cwd=tmp_path, text=True)
        cells = " ".join(cell for row in (table.header, *table.rows) for cell in row)
        assert set(words.findall(cells)) <= set(words.findall(shown))


@pytest.mark.parametrize(("kind", "is_told"), [("bubble", True), ("rally", False)])
def test_a_boom_that_burst_is_said_to_have_done_so(book, kind, is_told):
    aftermath = {"index": "sp500", "path": [40] * 25, "own_fall": -9, "max_drawdown": -48.6}
    event(book, "ME_X", "2014-07-22", CALM, type=kind, region="US", aftermath=aftermath)
    warning = part(text_of(book, Query(tags=CALM), audience="client"), "Risk warning", "Sources")
    assert ("ended in a bust" in warning, "48.6%" in warning) == (is_told, is_told)

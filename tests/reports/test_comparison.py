import io
import re
import zipfile
from datetime import date

import pytest

from making import codes, event, log, old_episode, put_file
from reports.reading import AWKWARD, tags_in, words_in
from rhymebook import Event, RhymebookError
from rhymebook.i18n import speaking
from rhymebook.journal.attachments import attachment_path
from rhymebook.model.as_of import event_as_of
from rhymebook.model.dates import add_months
from rhymebook.recall.query import Query
from rhymebook.reports.comparison import comparison, save_report
from rhymebook.reports.document import PathChart, Table
from rhymebook.reports.writers import render

SOFT_LANDING = "The Fed has paused after a long run of hikes, inflation is cooling and a soft landing looks likely"
CRISIS = "A big bank has failed, credit is frozen, stocks are crashing and the government is planning a bailout"
FORMATS = (".md", ".html", ".docx")
PARTS = {
    "en": "Similarities.*Key differences.*Historical lessons.*Risk warning",
    "zh": "一、.*相似.*二、关键差异.*三、历史启示.*四、风险提示",
}


def text_of(book, query, suffix=".md", **options):
    return words_in(render(comparison(book, query, **options), suffix), suffix)


@pytest.mark.parametrize("language", PARTS)
def test_the_four_parts_in_every_format_with_no_ids_or_empty_cells(library_book, language):
    with speaking(language):
        document = comparison(library_book, Query(SOFT_LANDING, conditions={"inflation": 2.5, "policy_rate": 5}))
    for suffix in FORMATS:
        text = words_in(render(document, suffix), suffix)
        assert re.search(PARTS[language], text, re.DOTALL)
        assert not re.search(r"[A-Za-z]_[A-Za-z\d]|\bNone\b|\{", text)
        assert "+20.1%" in text  # the year after July 1995
    assert all(cell for block in document.blocks if isinstance(block, Table) for row in block.rows for cell in row)


def test_the_chart_is_inside_the_html_and_the_word_file(library_book):
    document = comparison(library_book, Query(SOFT_LANDING))
    (chart,) = (block for block in document.blocks if isinstance(block, PathChart))
    assert len(chart.lines) >= 5
    assert len(chart.band[50]) == 25
    tags = tags_in(render(document, ".html"))
    assert [attributes["src"][:18] for _tag, attributes in tags if "src" in attributes] == ["data:image/svg+xml"]
    assert not {"script", "link", "a"} & {tag for tag, _attributes in tags}
    assert any(name.endswith(".png") for name in zipfile.ZipFile(io.BytesIO(render(document, ".docx"))).namelist())


@pytest.mark.parametrize("suffix", FORMATS)
def test_users_text_shows_as_typed_wherever_it_stands(book, suffix):
    put_file(book, "rhymebook.yaml", f"library: false\ndisclaimer: '- disclaimer {AWKWARD}'\n")
    fields = {
        name: f"{name} {AWKWARD}" for name in ("headline", "at_the_time", "lessons_learned", "dimensions__policy")
    }
    event(book, "ME_X", "2000-01-03", "panic", **fields, aftermath__path=[1, 2], aftermath__index=AWKWARD)
    log(book, decision=f"decision {AWKWARD}\x07", tags="panic")
    text = text_of(book, Query(f"1. asked {AWKWARD}", ["panic"]), suffix, own_differences=[f"+ own {AWKWARD}"])
    for lead in (*fields, "decision", "1. asked", "+ own", "- disclaimer"):
        assert f"{lead} {AWKWARD}" in text


def test_a_clients_handout_has_no_scores_and_nothing_from_the_journal(library_book):
    episode = log(
        library_book, f"Secret trigger. {SOFT_LANDING}", "Secret decision", reflection__lessons="Secret lesson"
    )
    assert "Secret lesson" in text_of(library_book, Query(SOFT_LANDING))
    for query in (Query(SOFT_LANDING), Query(record=episode.id)):
        assert not re.search("Secret|Score|Distance", text_of(library_book, query, audience="client"))
    with pytest.raises(RhymebookError) as error:
        comparison(library_book, Query(SOFT_LANDING, among="episodes"), audience="client")
    assert codes(error) == ["journal-in-handout"]


@pytest.mark.parametrize("language", PARTS)
def test_a_clients_handout_prints_on_one_page(library_book, browser, language):
    page = browser.new_page()
    for text in (SOFT_LANDING, CRISIS):
        with speaking(language):
            document = comparison(library_book, Query(text), audience="client", own_differences=["Debt is higher."])
        page.set_content(render(document, ".html").decode())
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
    page.close()


@pytest.mark.parametrize("language", PARTS)
def test_a_report_as_of_a_past_day_holds_nothing_from_after_it(library_book, language):
    book, as_of = library_book, date(2008, 10, 1)
    late = {
        "outcome__result": "Later outcome",
        "outcome__recorded_at": "2008-10-02",
        "reflection__lessons": "Unstamped lesson",
    }
    amended = {"at": "2009-01-01", "field": "narrative.decision", "was": "First wording", "reason": "Later reason"}
    old_episode(book, "Later_wording", "2008-09-20", tags="bank_failure", amendments=[amended], **late)
    old_episode(
        book,
        "E2",
        "2008-01-02",
        tags="bank_failure",
        outcome__result="Known outcome",
        outcome__recorded_at="2008-10-01",
    )
    old_episode(book, "Later_decision", "2008-10-02", tags="bank_failure")
    with speaking(language):
        document = comparison(book, Query(CRISIS, ["mortgage stress"], as_of=as_of, min_age=0, top=20))
        events = book.events()
    text = words_in(render(document, ".md"), ".md")
    assert ("Known outcome" in text, "First wording" in text) == (True, True)
    assert not re.search(r"Later|Unstamped|(?<![\d,.])(2009|20[12]\d)(?![\d点])", text)

    (chart,) = (block for block in document.blocks if isinstance(block, PathChart))
    assert chart.band is None
    with speaking(language):
        starts = {event_as_of(known, as_of).heading: known.day for known in events}
    assert all(add_months(starts[line.name], len(line.values) - 1) <= as_of for line in chart.lines)
    assert {"2008-09", "2007-08"} & {line.label for line in chart.lines} == {"2007-08"}  # Lehman has no month behind it
    for young in (known for known in events if add_months(known.day, 24) > as_of):
        assert not any(prose in text for prose in (*young.lessons_learned, young.advisory_implications)), young.id
    rows = [row for block in document.blocks if isinstance(block, Table) for row in block.rows]
    (lehman,) = (row for row in rows if row[0] in ("September 2008", "2008年9月"))
    assert not re.search(r"\d", "".join(lehman[2:]))


def test_a_recovery_shows_only_once_it_has_happened(library_book):
    bust = library_book.load_as(Event, "ME_2000_DOTCOM_BUST").record
    before, after = (event_as_of(bust, day).aftermath for day in (date(2008, 10, 1), date(2016, 1, 1)))
    assert (before.max_drawdown, before.recovery_months) == (bust.aftermath.max_drawdown, None)
    assert (before.own_fall, before.fall_regained_on, after.fall_regained_on) == (-77.9, None, date(2015, 4, 23))
    assert after.recovery_months > 170


def test_a_saved_report_records_what_was_consulted(library_book):
    episode = log(library_book, outcome__result="Settled")
    path = save_report(library_book, comparison(library_book, Query(SOFT_LANDING)), episode.id)
    kept = library_book.load(episode.id).record
    assert attachment_path(library_book, kept.attachments[0]) == path
    assert "ME_1995_SOFT_LANDING" in kept.events
    assert SOFT_LANDING in words_in(path.read_bytes(), ".html")


def test_a_saved_handout_records_only_the_events_that_it_shows(library_book):
    episode = log(library_book)
    save_report(library_book, comparison(library_book, Query(SOFT_LANDING), audience="client"), episode.id)
    assert len(library_book.load(episode.id).record.events) == 3


def test_there_is_no_report_without_an_analogue(library_book):
    with pytest.raises(RhymebookError) as error:
        comparison(library_book, Query("See you at lunch"))
    assert codes(error) == ["no-analogue"]

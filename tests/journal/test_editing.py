from datetime import date, timedelta

import pytest

from making import codes, days_ago, event, log, old_episode, put_file
from rhymebook import Client, Episode, Event, RhymebookError
from rhymebook.bundled import LIBRARY
from rhymebook.index.indexer import Indexer
from rhymebook.journal import attachments, decisions, history
from rhymebook.journal.edit import add, edit, translate
from rhymebook.journal.setup import initialise, open_book
from rhymebook.model.as_of import original
from rhymebook.storage import team_roles

PNG = b"\x89PNG\r\n\x1a\n" + b"0" * 20


def refused(call, *arguments, **options):
    with pytest.raises(RhymebookError) as error:
        call(*arguments, **options)
    return codes(error)


def test_ids_count_up_by_day_and_are_never_reused(book):
    put_file(book, "episodes/mine.md", "episode_id: EP_2024_05_06_001\ntimestamp: 2024-05-06\nstatus: draft\n")
    second = log(book, timestamp="2024-05-06")
    history.delete(book, second.id)
    assert (second.id, log(book, timestamp="2024-05-06").id) == ("EP_2024_05_06_002", "EP_2024_05_06_003")
    assert refused(log, book, episode_id=second.id) == ["id-taken"]


def test_a_client_never_gets_an_id_that_decisions_name(book):
    log(book, clients=["c001"])
    assert add(book, Client, {"name": "Invented person"}).record.id == "C002"


def test_a_write_sweeps_once_and_loads_no_other_decision(book, monkeypatch):
    add(book, Client, {"name": "Invented person"})
    earlier = log(book)
    sweeps, loaded = [], []
    catalog, records = Indexer.catalog, Indexer.records
    monkeypatch.setattr(Indexer, "catalog", lambda *given: sweeps.append(1) or catalog(*given))
    monkeypatch.setattr(Indexer, "records", lambda self, rows: loaded.extend(rows) or records(self, rows))
    checked = {"clients": ["C001"], "product_risk": "R3"}
    decisions.log(book, {"narrative.trigger": "A bonus", "narrative.decision": "Buy", **checked}, reason="Insisted")
    assert (len(sweeps), [row.id for row in loaded]) == (1, ["C001"])
    edit(book, earlier.id, checked, reason="Insisted")
    assert len(sweeps) == 2


def test_ids_get_a_mark_once_a_second_device_writes(book, monkeypatch, tmp_path):
    first = log(book, timestamp="2024-05-06")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "laptop"))
    second = log(open_book(), timestamp="2024-05-06")
    assert first.id == "EP_2024_05_06_001"
    assert second.id.startswith("EP_2024_05_06_001_")


def test_a_new_record_is_signed_and_dated_in_the_workspaces_zone(book):
    put_file(book, "rhymebook.yaml", "format: 1\nlibrary: false\ntime_zone: Pacific/Kiritimati\n")
    episode = log(book)
    assert episode.author
    assert episode.timestamp == episode.recorded_at
    assert episode.recorded_at.utcoffset() == timedelta(hours=14)


def test_a_fresh_decision_can_be_corrected_freely(book):
    changed = edit(book, log(book).id, {"narrative.decision": "Sell"}).record
    assert (changed.narrative.decision, changed.amendments) == ("Sell", [])


@pytest.mark.parametrize("field", ["narrative.decision", "market_context.regime", "forecast.claim", "action"])
def test_a_settled_or_day_old_decision_is_frozen(book, field):
    settled = log(book, outcome__result="Done")
    aged = old_episode(book, "EP_OLD", "2024-01-02", recorded_at=book.now() - timedelta(hours=25))
    for episode in (settled, aged):
        before = book.load(episode.id).version
        assert refused(edit, book, episode.id, {field: "new"}) == ["frozen"]
        assert book.load(episode.id).version == before
        assert edit(book, episode.id, {"tags": "free", "title": "Free"}).record.amendments == []


def test_amendments_keep_the_earliest_words_for_scoring(book):
    name = log(book, forecast__probability=0.9, outcome__result="Done").id
    edit(book, name, {"forecast.probability": 0.6, "narrative.analysis": ["Added later"]}, reason="typo")
    episode = edit(book, name, {"forecast.probability": 0.1}, reason="again").record
    assert [(a.field, a.was, a.reason) for a in episode.amendments] == [
        ("narrative.analysis", None, "typo"),
        ("forecast.probability", "0.9", "typo"),
        ("forecast.probability", "0.6", "again"),
    ]
    assert (original(episode).forecast.probability, original(episode).narrative.analysis) == (0.9, [])


def test_there_is_no_way_round_the_freeze(book):
    name = log(book).id
    assert refused(edit, book, name, {"outcome.result": "Won", "forecast.claim": "Knew it"}) == ["frozen"]
    edit(book, name, {"outcome.result": "Lost"})
    edit(
        book, name, {"outcome": None, "outcome.recorded_at": book.load(name).record.outcome.recorded_at}, reason="Void"
    )
    for changes, code in [
        ({"narrative.decision": "Sell"}, "frozen"),
        ({"narrative": {"trigger": "t", "decision": "d"}}, "frozen"),
        ({"timestamp": "2020-01-01"}, "frozen"),
        ({"status": "draft"}, "no-redraft"),
        ({"recorded_at": "2099-01-01"}, "kept-field"),
        ({"outcome": None}, "kept-field"),
        ({"amendments": [{"at": "2020-01-01", "field": "forecast.claim", "reason": "r"}]}, "kept-field"),
        ({"episode_id": "EP_OTHER"}, "fixed-id"),
    ]:
        assert set(refused(edit, book, name, changes)) == {code}


def test_a_draft_waits_for_its_why(book):
    draft = old_episode(book, "EP_D", "2020-01-02", status="draft", narrative=None)
    assert refused(edit, book, draft.id, {"status": "active"}) == ["missing-field"] * 2
    done = edit(book, draft.id, {"status": "active", "narrative.trigger": "t", "narrative.decision": "d"}).record
    assert done.amendments == []
    assert decisions.days_late(done) == (book.today() - date(2020, 1, 2)).days


def test_outcome_and_reflection_are_stamped_apart(book):
    episode = edit(book, log(book).id, {"outcome.result": "Done"}).record
    assert episode.outcome.recorded_at.date() == book.today()
    assert episode.reflection.recorded_at is None


def test_a_risk_level_changed_in_place_is_stamped_anew(book):
    current = {"level": "R2", "valid_from": "2020-01-02", "recorded_at": "2020-01-02"}
    name = add(book, Client, {"name": "Example", "risk_profile.current": current}).record.id
    changed = edit(book, name, {"risk_profile.current.level": "R5"}).record
    assert changed.risk_profile.current.recorded_at.date() == book.today()


def test_an_edit_on_a_stale_version_is_refused(book):
    stored = book.load(log(book).id)
    stored.path.write_text(stored.document.text.replace("Hold", "Hedge"), "utf-8")
    assert refused(edit, book, stored.path, {"title": "x"}, version=stored.version) == ["conflict"]
    assert book.load(stored.path).record.narrative.decision == "Hedge"


def test_a_misspelt_field_is_refused_with_the_likely_one(book):
    with pytest.raises(RhymebookError, match=r"Did you mean outcome\.result"):
        edit(book, log(book).id, {"result": "x"})


def test_editing_a_bundled_event_makes_a_copy_with_its_sidecar(library_book):
    before = (LIBRARY / "1987_black_monday.md").read_bytes()
    stored = edit(library_book, "ME_1987_BLACK_MONDAY", {"impact_level": "low"})
    assert stored.path.parent == library_book.root / "market_events"
    assert (LIBRARY / "1987_black_monday.md").read_bytes() == before
    (chinese,) = library_book.events([library_book.catalog.by_id[stored.record.id]], "zh")
    assert (chinese.impact_level, "黑色星期一" in chinese.headline) == ("low", True)
    history.delete(library_book, stored.record.id)
    assert library_book.load(stored.record.id).record.impact_level == "high"
    assert refused(history.delete, library_book, stored.record.id) == ["bundled"]


def test_a_translation_is_made_beside_its_event(book):
    made = event(book, "ME_2001_X", "2001-02-03", "panic", lessons_learned="Wait")
    translate(book, made.id, {"headline": "恐慌", "body": "正文"})
    (chinese,) = book.events(code="zh")
    assert (chinese.headline, chinese.lessons_learned) == ("恐慌", ["Wait"])


def test_an_event_is_named_after_its_headline(book):
    fields = {"timestamp": "2001-02-03", "type": "rally", "impact_level": "low", "tags": "x"}
    ids = [
        add(book, Event, {**fields, "headline": text}).record.id for text in ("../A big rally!", "A big rally", "大涨")
    ]
    assert ids == ["ME_2001_A_BIG_RALLY", "ME_2001_A_BIG_RALLY_002", "ME_2001_02_03_001"]


def test_a_file_outside_the_workspace_is_read_but_never_written(book, tmp_path):
    outside = tmp_path / "outside.md"
    outside.write_text("episode_id: EP_X\ntimestamp: 2024-01-02\nstatus: draft\n")
    assert book.load(outside).record.id == "EP_X"
    assert refused(edit, book, outside, {"title": "x"}) == ["outside"]


def test_a_reader_cannot_write(book):
    name = log(book).id
    with team_roles.acting_as(team_roles.Member("reader@example.com", may_write=False)):
        assert refused(log, book) == refused(edit, book, name, {"title": "x"}) == ["read-only"]
        assert refused(history.delete, book, name) == ["read-only"]
    with team_roles.acting_as(team_roles.Member("writer@example.com", may_write=True)):
        assert log(book).author == "writer@example.com"


def test_addenda_are_dated_and_never_rewritten(book):
    name = log(book, outcome__result="Done").id
    decisions.add_addendum(book, name, "First")
    decisions.add_addendum(book, name, "Second")
    episode = book.load(name).record
    assert ([note.text for note in episode.addenda], episode.amendments) == (["First", "Second"], [])
    assert refused(edit, book, name, {"addenda": None}) == ["kept-field"]


def test_an_attachment_is_known_by_its_content_and_named_by_it(book):
    narrative = {"narrative.trigger": "t", "narrative.decision": "d"}
    episode = decisions.log(book, narrative, {"Ms Client's statement.exe": PNG}).record
    path = attachments.attachment_path(book, episode.attachments[0])
    assert (path.read_bytes(), path.suffix, "Client" in str(path)) == (PNG, ".png", False)
    assert attachments.attachment_path(book, "attachments/../rhymebook.yaml") is None
    assert refused(decisions.log, book, narrative, {"chart.png": b"<script>"}) == ["bad-attachment"]
    assert len(book.records(Episode)) == 1


def test_another_like_this_starts_without_client_probability_or_outcome(book):
    episode = log(
        book, clients="C001", tags="panic", forecast__claim="c", forecast__probability=0.5, outcome__result="r"
    )
    assert set(decisions.another_like(episode)) == {"tags", "narrative.trigger", "narrative.decision", "forecast.claim"}


def test_only_a_long_delay_is_marked(book):
    assert [decisions.days_late(log(book, timestamp=days_ago(book, days))) for days in (3, 4)] == [None, 4]


def test_the_demo_never_goes_into_a_real_journal(book):
    log(book)
    assert refused(initialise, demo=True) == ["not-empty"]


def test_a_workspace_of_a_newer_format_is_left_alone(book):
    put_file(book, "rhymebook.yaml", "format: 2\ntime_zone: {new: shape}\n")
    assert refused(log, book) == ["newer-format"]

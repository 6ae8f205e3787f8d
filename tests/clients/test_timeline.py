from datetime import date

from making import log, old_episode
from rhymebook.clients.suitability import check
from rhymebook.clients.timeline import responses, timeline
from rhymebook.journal.clients import add_client, assess, summaries, without_profile
from rhymebook.journal.validate import validate
from rhymebook.model.episode import Episode


def ids(advice):
    return [given.episode.id for given in advice]


def test_a_decision_is_theirs_by_id_link_or_a_name_that_only_they_have(book):
    client = add_client(book, {"name": "王先生", "aliases": "老王"}).record
    add_client(book, {"name": "王先生"})
    old_episode(book, "by_id", "2024-01-04", clients="c001")
    old_episode(book, "by_link", "2024-01-03", clients="[[C001]]")
    old_episode(book, "by_alias", "2024-01-02", participants="老王")
    old_episode(book, "either", "2024-01-01", participants="王先生")
    old_episode(book, "unfinished", "2024-01-05", clients="C001", status="draft")
    assert ids(timeline(book, client)) == ["by_id", "by_link", "by_alias"]


def test_a_decision_is_theirs_however_the_name_was_typed(book):
    client = add_client(book, {"name": "José Ruiz"}).record
    typed = {"A": "Ｃ００１", "B": "José  Ruiz", "C": "Jose\u0301 Ruiz", "D": "josé\u00a0ruiz", "OTHER": "José Ruiz Jr"}
    for name, spelling in typed.items():
        old_episode(book, name, "2024-01-01", clients=spelling, outcome__responses={spelling: "declined"})
    assert sorted(ids(timeline(book, client))) == ["A", "B", "C", "D"]
    assert responses(timeline(book, client)) == {"declined": 4}
    assert without_profile(book) == {"José Ruiz Jr": 1}


def test_falls_are_known_by_regime_or_tag(book):
    client = add_client(book, {"name": "Invented person"}).record
    cases = {
        "bear": {"market_context__regime": "熊市末期", "outcome__client_action": "followed"},
        "crisis": {"market_context__regime": "Banking crisis", "outcome__client_action": "declined"},
        "narrower": {"tags": "flash crash", "outcome__client_action": "declined"},
        "panic": {"tags": "恐慌"},
        "calm": {"market_context__regime": "bull", "tags": "after_bear_market"},
    }
    for name, fields in cases.items():
        old_episode(book, name, "2024-01-01", clients="C001", **fields)
    falls = [given for given in timeline(book, client) if given.in_a_fall]
    assert sorted(ids(falls)) == ["bear", "crisis", "narrower", "panic"]
    assert responses(falls) == {"followed": 1, "declined": 2, None: 1}


def test_a_past_day_hides_later_advice_and_responses(book):
    client = add_client(book, {"name": "Invented person"}).record
    outcome = {"outcome__client_action": "declined", "outcome__recorded_at": "2024-05-01"}
    old_episode(book, "first", "2024-01-01", clients="C001", **outcome)
    old_episode(book, "second", "2024-06-01", clients="C001")
    assert responses(timeline(book, client, date(2024, 3, 1))) == {None: 1}


def test_a_back_dated_assessment_raises_a_doubt_and_leaves_the_record(book):
    add_client(book, {"name": "Invented person"})
    assess(book, "C001", {"level": "C4", "valid_from": "2024-01-01"})
    log(book, clients="C001", product_risk="R4", timestamp="2024-06-01")
    client = assess(book, "C001", {"level": "C2", "valid_from": "2024-05-01"}).record
    (given,) = timeline(book, client)
    assert (given.check.result, given.second_look["result"]) == ("suitable", "mismatch")


def test_a_new_client_does_not_inherit_the_decisions_of_another(book):
    log(book, clients="C001")
    assert add_client(book, {"name": "Invented person", "status": "restricted"}).record.id == "C002"
    assert without_profile(book) == {"C001": 1}
    assert [summary.client.id for summary in summaries(book, "INVENTED")] == ["C002"]


def test_the_demo_is_consistent(demo_book):
    assert [summary.client.id for summary in summaries(demo_book)] == [f"C00{n}" for n in range(1, 9)]
    assert (without_profile(demo_book), validate(demo_book).problems) == ({}, [])
    checks = [(episode, kept) for episode in demo_book.records(Episode) for kept in episode.suitability]
    for episode, kept in checks:
        assert check(demo_book, kept.client, episode.product_risk, episode.day).items() <= kept.as_json().items()
    assert [(kept.result, bool(kept.reason)) for _e, kept in checks if kept.result != "suitable"] == [
        ("mismatch", True)
    ]


def test_a_shared_call_shows_each_client_only_their_own_response(book):
    clients = [add_client(book, {"name": name}).record for name in ("One", "Two", "Three")]
    outcome = {"client_action": "followed", "responses": {"C001": "未采纳", "Two": "partly"}}
    old_episode(book, "E1", "2024-01-02", clients="C001, C002, C003", outcome=outcome)
    own = [timeline(book, client)[0].episode for client in clients]
    assert [(each.clients, each.outcome.client_action, each.outcome.responses) for each in own] == [
        (["C001"], "declined", {}),
        (["C002"], "partly", {}),
        (["C003"], "followed", {}),
    ]

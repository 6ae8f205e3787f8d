import re
from unittest.mock import patch

import loky
import pytest

from making import event, log, old_episode, put_file
from rhymebook.assistant.redaction import Redaction
from rhymebook.evidence.purge import plan_purge, purge
from rhymebook.index import batches
from rhymebook.journal.edit import add, edit, edit_settings
from rhymebook.model.client import Client
from rhymebook.model.entity import Entity
from rhymebook.model.settings import Settings
from rhymebook.names import Names
from rhymebook.search import search
from systems import needs_links

NAMES = re.compile("margu|okafor|欧卡|tobias|quill|张先生", re.IGNORECASE)
RESTRICTED = re.compile("ignatius|vell|secret|C002|EP_2", re.IGNORECASE)
VISIBLE = ["C001", "EP_1", "EP_3", "PT_001", "RV_2023_12_01_001", "ME_HIKE"]


def everything(ask):
    return "\n".join(
        [
            ask("briefing"),
            *(ask("search", text=text) for text in ("bond", "hold", "加息", "panics", "same", "retire", "lesson")),
            ask("like", text="Rate hikes and rising inflation", among="episodes"),
            ask("like", record="EP_3"),
            ask("timeline"),
            ask("timeline", about="C001"),
            *(ask("links", id=name) for name in VISIBLE),
            ask("fetch", ids=VISIBLE),
            ask("report", record="EP_1"),
            ask("report", text="Rate hikes and rising inflation"),
        ]
    )


def allow_names(book, allowed=True):
    edit_settings(book, Settings, "rhymebook.yaml", {"assistant.client_names": allowed})


def test_no_answer_holds_a_name_or_a_trace_of_the_restricted(practice, ask):
    said = everything(ask)
    assert NAMES.findall(said) == []
    assert RESTRICTED.findall(said) == []
    assert "Tell C001 to hold" in said
    assert "episode 2, event 1, pattern 1, review 1, client 1" in said


def test_a_search_prepared_by_another_process_withholds_as_much(practice, ask, monkeypatch):
    monkeypatch.setattr(loky, "cpu_count", lambda: 2)
    monkeypatch.setattr(batches, "SHARED_FROM", 2)  # So few records make one batch, which the other process takes.
    ask("briefing")
    with patch.object(Redaction, "mask_for", autospec=True, side_effect=Redaction.mask_for) as here:
        ask("search", text="unheard")
    assert not here.called
    assert all("Nothing was found" in ask("search", text=word) for word in ("Okafor", "Quill", "Vell", "secret"))
    assert "Tell C001 to" in ask("search", text="hold")


def test_the_setting_shows_names_at_once_but_never_the_restricted(practice, ask):
    assert "Nothing was found" in ask("search", text="Okafor")
    allow_names(practice)
    said = everything(ask)
    assert "name: Marguerite Okafor" in said
    assert "Tobias Quill" in said
    assert RESTRICTED.findall(said) == []
    assert "EP_1" in ask("search", text="Okafor")
    assert "EP_1" in ask("timeline", about="欧卡芙")
    allow_names(practice, False)
    assert "Nothing was found" in ask("search", text="Okafor")


def test_a_title_is_masked_before_it_is_cut(practice, ask):
    assert practice.catalog.by_id["EP_1"].title.endswith("money,…")  # The name is longer than the id.
    assert "family's money, C001…" in ask("timeline")


@pytest.mark.parametrize(
    "name", ["Marguerite Okafor", "marguerite", "欧卡芙", "卡", "Ignatius Vell", "Quill", "secret"]
)
def test_asking_for_a_name_is_like_asking_for_a_stranger(practice, ask, name):
    assert ask("search", text=name) == ask("search", text="Zebedee")
    assert ask("search", text=f"bond {name}") == ask("search", text="bond Zebedee")
    assert ask("search", text="bond", client=name) == ask("search", text="bond", client="Zebedee")
    assert ask.error("timeline", about=name) == ask.error("timeline", about="Zebedee")
    assert ask.error("fetch", ids=[name]) == ask.error("fetch", ids=["Zebedee"])


def test_the_assistants_own_words_never_come_back_as_an_id(practice, ask):
    assert "EP_3" not in ask("like", tags=["Mrs Okafor"], among="episodes")
    said = ask.error("propose", action="change", id="EP_3", fields={"outcome.rating": "Mrs Okafor"})
    assert "“[withheld]” is not one of the choices" in said


def test_a_restricted_id_is_like_one_that_never_was(practice, ask):
    for hidden in ("EP_2", "C002"):
        for tool, key in (("links", "id"), ("like", "record"), ("report", "record"), ("timeline", "about")):
            assert ask.error(tool, **{key: hidden}) == ask.error(tool, **{key: "EP_9"})
        assert ask.error("fetch", ids=[hidden]) == ask.error("fetch", ids=["EP_9"])
        assert ask.error("propose", action="delete", id=hidden) == ask.error("propose", action="delete", id="EP_9")
    for field, hidden, absent in (("clients", "C002", "C009"), ("follows", "EP_2", "EP_9")):
        one, other = (ask.error("propose", action="change", id="EP_3", fields={field: x}) for x in (hidden, absent))
        assert one.replace(hidden, absent) == other


def test_restricting_a_client_takes_effect_in_a_running_server(practice, ask):
    ask.propose("delete", id="EP_1")
    assert "EP_1" in ask("search", text="bond")
    edit(practice, "C001", {"status": "restricted"})
    said = ask("search", text="bond") + ask("briefing") + ask("fetch", ids=["RV_2023_12_01_001"])
    assert re.findall("EP_1|EP_3|PT_001|C001|Proposals waiting", said) == []


def test_the_users_own_search_is_left_as_it_was(practice, ask):
    ask("search", text="bond")
    assert [hit.id for hit in search(practice, "Quill").hits] == ["EP_3"]
    assert "Nothing was found" in ask("search", text="Quill")


def test_an_entity_that_is_a_client_cannot_be_looked_up_by_name(practice, ask):
    put_file(practice, "entities/mrs-okafor.md", "---\nentity_id: EN_9\nname: Mrs Okafor\n---\n")
    add(practice, Entity, {"name": "Acme", "relations": [{"type": "owner", "to": "Marguerite Okafor"}]})
    for name in ("Mrs Okafor", "mrs-okafor"):
        assert ask.error("links", id=name) == ask.error("links", id="Zebedee")
    assert NAMES.findall(ask("links", id="Acme")) == []


def test_the_users_own_keys_and_notes_are_masked_too(practice, ask):
    front = "entity_id: EN_1\nname: Acme\nkind: fund\nMrs Okafor: [held by 欧卡芙]"
    put_file(practice, "entities/EN_1.md", f"---\n{front}\n---\nSee [[Marguerite Okafor]].\n")
    said = ask("fetch", ids=["EN_1"])
    assert "kind: fund\nC001:\n  - held by C001\n---\nSee [[C001]]." in said


def test_a_damaged_client_file_hides_what_names_them_and_is_counted(book, ask):
    put_file(
        book, "clients/C007.md", "---\nclient_id: C007\nname: Wilhelmina Roe\naliases:\n  - 罗女士\nstatus: ???\n---\n"
    )
    old_episode(book, "EP_1", "2023-01-01", narrative__trigger="罗女士 called")
    old_episode(book, "EP_2", "2023-01-02", narrative__trigger="No one called")
    for said in (ask("search", text="called"), ask("briefing"), ask("timeline")):
        assert ("EP_1" in said, "EP_2" in said) == (False, True)
        assert said.count("1 file could not be read") == 1


@needs_links
def test_nothing_is_read_by_path_or_from_outside(book, ask, tmp_path):
    old_episode(book, "EP_1", "2023-01-01")
    outside = tmp_path / "elsewhere" / "PT_9.md"
    outside.parent.mkdir()
    outside.write_text("---\npattern_id: PT_9\nname: Outside\ntrigger: Outside\n---\n")
    (book.root / "entities" / "link.md").symlink_to(outside)
    (book.root / "patterns").rmdir()
    (book.root / "patterns").symlink_to(outside.parent)
    for name in (str(outside), "../elsewhere/PT_9.md", "episodes/2023/EP_1.md", "rhymebook.yaml", "PT_9"):
        assert "[not-found]" in ask.error("fetch", ids=[name])
        assert "[not-found]" in ask.error("like", record=name)
        assert "[not-found]" in ask.error("propose", action="delete", id=name)
    assert ask("search", text="outside") == "Nothing was found.\n\n2 files could not be read and are left out."


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Ann Lee's, ann\nlee, Lee, Ann; AnnLee and _Ann Lee_", "C1's, C1, C1; C1 and _C1_"),
        ("ＡＮＮ Lée said 客户Ann Lee说", "C1 said 客户C1说"),
        ("Joann Leeds, 国王。明天", "Joann Leeds, 国王。明天"),
        ("王 明和王明华", "C2和C3"),
        ("Ann Lee Fox", "C1"),
        ("Dad", "[withheld]"),
        ("ME_ANN_LEE and scan_ann_lee2.pdf", "ME_ANN_LEE and scan_C12.pdf"),
    ],
)
def test_names_are_found_however_they_are_written(text, masked):
    names = [("Ann Lee", "C1"), ("王明", "C2"), ("王明华", "C3"), ("Lee Fox", "C4"), ("Dad", "C1"), ("dad", "C2")]
    assert Names(names, {"ME_ANN_LEE"}).masked(text) == masked


@pytest.mark.parametrize("tool", ["like", "report"])
@pytest.mark.parametrize("name", ["Marguerite Okafor", "Ignatius Vell"])
def test_no_sentence_of_a_description_comes_back_to_tell_whose_name_it_holds(practice, ask, tool, name):
    note = "{0} says the Fed is raising rates. Inflation is rising. {0} sees no sign of recession. {0} fears a war."
    assert ask(tool, text=note.format(name)) == ask(tool, text=note.format("Zebedee Plover"))


def test_a_past_day_has_the_early_headline_in_every_tool(book, ask):
    fields = {"type": "market_crash", "headline": "The crash", "early_headline": "Towns shut", "sources": ["A crash"]}
    event(book, "ME_A", "2020-02-20", ["pandemic"], **fields)
    questions = {
        "search": {"text": "towns"},
        "like": {"tags": ["pandemic"]},
        "links": {"id": "ME_A"},
        "fetch": {"ids": ["ME_A"]},
    }
    for tool, question in questions.items():
        said = ask(tool, as_of="2020-02-25", **question)
        assert ("Towns shut" in said, "crash" in said, "impact_level" in said) == (True, False, False), said


def test_a_client_without_a_profile_is_withheld_in_other_records_and_in_a_pasted_chat(book, ask):
    old_episode(book, "EP_1", "2024-01-02", clients=["Hester Vane"])
    old_episode(book, "EP_2", "2024-01-03", narrative__trigger="Hester rang again")
    chat = "Barnaby Oakes 2024-06-01 10:00\nShould I sell?\n\nMe 2024-06-01 10:05\nHold on, Barnaby"
    pasted = log(book, "Should I sell?", "Hold on, Barnaby", body=chat)
    said = ask("fetch", ids=["EP_1", "EP_2", pasted.id]) + ask("search", text="Hester") + ask("search", text="Oakes")
    assert (re.findall("Hester|Vane|Barnaby|Oakes", said), said.count("Nothing was found")) == ([], 2)
    assert ("rang again" in said, "Me 2024-06-01 10:05" in said) == (True, True)


def test_a_purge_does_not_hand_a_clients_name_to_an_assistant(book, ask):
    edit_settings(book, Settings, "rhymebook.yaml", {"retention_years": 0})
    add(book, Client, {"name": "Osric Pemberton"})
    named, by_id = log(book, "Pemberton wants bonds", clients="C001"), log(book, "Wants bonds", clients="C001")
    purge(book, plan_purge(book, "C001"))
    said = ask("search", text="bonds")
    assert (named.id in said, by_id.id in said, search(book, "bonds").total) == (False, True, 2)

"""A team behind a real OpenID Connect provider on loopback."""

import re
from contextlib import ExitStack, suppress

import pytest
from oidc_provider_mock import User, run_server_in_thread
from playwright.sync_api import Error, expect

from browsing import Visitors, free_port, live_in, serving
from making import log, put_file
from rhymebook import Episode
from rhymebook.journal import meetings
from rhymebook.journal.history import history
from rhymebook.journal.setup import initialise
from rhymebook.model.settings import Team
from rhymebook.storage.team_roles import member_for
from rhymebook.ui.navigation import PLACES, UNLISTED

SETTINGS = "format: 1\nlibrary: false\nteam:\n  writers: ['*@desk.example']\n  readers: [reader@desk.example]\n"
PEOPLE = ("one@desk.example", "two@desk.example", "reader@desk.example", "stranger@else.example")
CLAIMANTS = {  # of the first one's address
    "impostor": {"email_verified": False},
    "unvouched": {},
    "foreign-tenant": {"email_verified": True, "xms_edov": False},
    "own-tenant": {"xms_edov": True},
}
WRITES = re.compile(r"\b(Save|Add|Edit|Delete|Remove|Attach|Postpone|Settle|Start|Reveal|Mark|Accept|Archive|Link)\b")


def sign_in_file(folder, port, provider, secret="s" * 40):
    path = folder / "sign-in.toml"
    path.write_text(
        f'[auth]\nredirect_uri = "http://127.0.0.1:{port}/oauth2callback"\ncookie_secret = "{secret}"\n'
        f'client_id = "rhymebook"\nclient_secret = "secret"\n'
        f'server_metadata_url = "http://127.0.0.1:{provider}/.well-known/openid-configuration"\n'
    )
    return path


@pytest.fixture(scope="module")
def team_app(tmp_path_factory):
    """The address of the app, and the folder in which it lives."""
    home, port = tmp_path_factory.mktemp("team"), free_port()
    users = [User(sub=email, claims={"email": email, "email_verified": True}) for email in PEOPLE]
    users += [User(sub=name, claims={"email": PEOPLE[0], **claims}) for name, claims in CLAIMANTS.items()]
    with pytest.MonkeyPatch.context() as patch, run_server_in_thread(user_claims=users) as provider:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        with ExitStack() as running:
            with pytest.MonkeyPatch.context() as moved:
                live_in(home, moved)
                put_file(initialise(demo=True), "rhymebook.yaml", SETTINGS)
                file = sign_in_file(home, port, provider.server_port)
                address = running.enter_context(serving("--sign-in", str(file), port=port))
            yield address, home


@pytest.fixture
def book(team_app, monkeypatch):
    live_in(team_app[1], monkeypatch)
    put_file(book := initialise(), "rhymebook.yaml", SETTINGS)
    return book


@pytest.fixture(scope="module")
def visitors(browser, team_app):
    return Visitors(browser, team_app[0])


@pytest.fixture
def sign_in(book, visitors):
    def as_person(subject, path="", tab=None):
        tab = tab or visitors.lend(as_owner=False).open(path)
        if subject:
            tab.main.get_by_role("button", name="Sign in").click()
            tab.page.get_by_role("button", name=subject).click()
            tab.page.wait_for_url(f"{visitors.address}/", wait_until="commit")
            tab.open(path) if path else tab.drawn()
        return tab

    yield as_person
    visitors.take_back()


def test_only_a_listed_and_verified_address_sees_anything(book, visitors, sign_in):
    address = f"record?id={log(book, 'CONFIDENTIAL trigger').id}"
    for subject, words in (
        (None, "Sign in to open"),
        ("stranger@else.example", "Ask whoever runs it"),
        ("impostor", "has not verified"),
        ("unvouched", "has not verified"),
        ("foreign-tenant", "has not verified"),
    ):
        tab = sign_in(subject, address)
        assert (words in tab.text, b"CONFIDENTIAL" in tab.received) == (True, False), subject
        visitors.take_back()
    assert "CONFIDENTIAL" in sign_in("own-tenant", address).text


def test_a_reader_is_shown_no_live_form(book, sign_in):
    settled = next(row for row in book.catalog.of_kind("episode") if row.state == "settled")
    meeting = meetings.start(book, {settled.id: "chosen"}, ["Ann"], book.today(), book.today())
    reader = sign_in("reader@desk.example", f"record?id={settled.id}")
    fields = reader.main.locator("[class*=st-key-kept-] :is(input, textarea):enabled, input[type=file]:enabled")

    def offered(tab):
        buttons = tab.main.locator("button:visible:enabled").all_inner_texts()
        return [*fields.all(), *filter(WRITES.search, buttons)]

    assert (settled.id in reader.text, offered(reader), offered(reader.click("File and history"))) == (True, [], [])
    for place in PLACES:
        if not (place.only_writes or place in UNLISTED):
            assert offered(reader.follow(place.name)) == [], place.name
    assert offered(reader.follow("vocabulary").click("My tags and aliases")) == []
    assert offered(reader.open(f"meeting?id={meeting.id}").click("1")) == []
    assert reader.main.get_by_role("radio", name="5", exact=True).is_disabled()
    for path in ("log", "record?new=client"):
        assert "You may read this journal, but not change it" in reader.open(path).text
        assert not reader.main.locator("input, textarea").count()


def test_writers_sign_their_work_and_keep_their_own_drafts(book, sign_in):
    one = sign_in("one@desk.example", "log").type("What called for a decision?", "One's trigger")
    one.page.close()
    two = sign_in("two@desk.example", "log")
    assert two.field("What called for a decision?").input_value() == ""
    one = one.another_tab().open("log").type("What did you decide?", "Hold").click("Save the decision")
    (episode,) = (found for found in book.records(Episode) if found.narrative.trigger == "One's trigger")
    assert episode.author == "one@desk.example"

    two.open(f"record?id={episode.id}").click("Edit").type("What did you decide?", "Two's decision")
    one.click("Edit").type("What called for a decision?", "Reworded").click("Save")
    two.click("Save")
    narrative = book.load(episode.id).record.narrative
    assert (narrative.trigger, narrative.decision) == ("Reworded", "Two's decision")
    assert [version.by for version in history(book, episode.id)[1]] == [PEOPLE[0], PEOPLE[0], PEOPLE[1]]


def test_removal_and_signing_out_reach_open_tabs_and_downloads(book, sign_in):
    episode = log(book, "CONFIDENTIAL trigger")
    stranger, tab = sign_in("stranger@else.example"), sign_in("one@desk.example", "exchange").click("Export")
    with tab.page.expect_download() as started:
        tab.click("JSON")
    address, cookies = started.value.url, tab.context.cookies()
    assert b"CONFIDENTIAL" in tab.context.request.get(address).body()
    assert stranger.context.request.get(address).status == 403
    stranger.context.clear_cookies()
    assert stranger.context.request.get(address).status == 403

    put_file(book, "rhymebook.yaml", SETTINGS.replace("*@", "two@"))
    assert tab.context.request.get(address).status == 403
    expect(tab.main).to_contain_text("is not allowed into this journal")  # with no click

    put_file(book, "rhymebook.yaml", SETTINGS)
    other = tab.another_tab().open(f"record?id={episode.id}").type("Add an addendum", "After signing out")
    with tab.open().page.expect_response(lambda response: "/auth/logout" in response.url):
        tab.page.get_by_role("button", name="Sign out").click()
    with suppress(Error):  # The tab may have found out by itself, and be loading anew.
        other.page.evaluate("document.querySelector('[class*=st-key-addendum] button')?.click()")
    expect(other.main).to_contain_text("Sign in to open")
    assert book.load(episode.id).record.addenda == []
    stranger.context.add_cookies(cookies)  # A copy of the cookie is as dead as the one that was deleted.
    assert stranger.context.request.get(address).status == 403
    assert "Sign in to open" in stranger.open().text
    assert "CONFIDENTIAL" in sign_in("one@desk.example", f"record?id={episode.id}", stranger).text


def test_an_unusable_set_up_does_not_start(run, library_book, tmp_path):
    def refusal(path):
        done = run("serve", "--no-browser", "--sign-in", path)
        assert done.returncode == 1
        return done.stderr

    assert "team.writers" in refusal(sign_in_file(tmp_path, 1, 1))
    assert "cookie_secret" in refusal(sign_in_file(tmp_path, 1, 1, secret="short"))
    assert "client_id" in refusal(put_file(library_book, "empty.toml", "[auth]\n"))


def test_an_address_outranks_a_pattern():
    team = Team(writers=["lead@desk.example"], readers=["*@desk.example"])
    found = [member_for(email, team) for email in ("Lead@Desk.example", "other@desk.example", "x@desk.example.org", "")]
    assert [member and member.may_write for member in found] == [True, False, None, None]

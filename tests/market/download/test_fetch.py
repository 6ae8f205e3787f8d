import socket
from datetime import date

import pytest

from market.download.publishers import H15, serving
from rhymebook.errors import RhymebookError
from rhymebook.market import download
from rhymebook.market.download import fed
from rhymebook.market.series_history import earlier_values
from rhymebook.market.stored_series import store, stored_values
from tables.workbooks import zipped


@pytest.fixture
def server(book, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(book, "today", lambda: date(2026, 6, 15))
    with serving(book.today()) as publishers:
        yield publishers


@pytest.fixture
def fetch(book, server):
    return lambda *sources, **options: download.fetch(book, sources, addresses=server.addresses, **options)


def codes(fetched):
    return [problem.code for problem in fetched.problems]


def test_a_first_fetch_stores_five_series(book, server, fetch):
    results = fetch()
    assert [(each.source, each.problems) for each in results] == [("bls", []), ("fed", []), ("shiller", [])]
    cpi = stored_values(book, "us_cpi")
    assert (min(cpi.items()), max(cpi.items())) == ((date(1913, 1, 1), 1.125), (date(2026, 5, 1), 5.125))
    assert (len(cpi), len(server.queries)) == (113 * 12 + 5 - 1, 12)
    assert date(2025, 10, 1) not in cpi
    assert min(stored_values(book, "us_unemployment")) == date(1948, 1, 1)
    assert stored_values(book, "us_10y") == {date(2025, 1, 17): 4.11}
    assert stored_values(book, "us_policy_rate") == {date(2025, 1, 1): 3.33}
    assert stored_values(book, "us_cape") == {date(2024, 9, 1): 30.5, date(2024, 10, 1): 31.5}
    assert results[0].as_json()["notice"].startswith("Retrieved on 2026-06-15. BLS.gov cannot vouch")


def test_only_missing_and_revisable_years_are_asked_for_again(book, server, fetch):
    fetch("bls")
    cpi = stored_values(book, "us_cpi")
    del cpi[date(1970, 3, 1)]
    store(book, "us_cpi", cpi, replace=True)
    server.queries.clear()
    [again] = fetch("bls")
    assert server.queries == [
        {"seriesid": ["CUUR0000SA0", "LNS14000000"], "startyear": "2021", "endyear": "2026"},
        {"seriesid": ["CUUR0000SA0"], "startyear": "1970", "endyear": "1970"},
    ]
    assert [merge.new for _, merge in again.series] == [1, 0]


def test_unemployment_is_revised_back_to_five_years_before_the_last_fetch(book, fetch):
    fetch("bls")
    published = stored_values(book, "us_unemployment")
    as_of_2018 = {day: 9.9 if day.year >= 2013 else rate for day, rate in published.items() if day.year <= 2018}
    store(book, "us_unemployment", as_of_2018, replace=True)
    fetch("bls")
    assert stored_values(book, "us_unemployment") == published
    assert earlier_values(book, "us_unemployment")[0].summary.last == (date(2018, 12, 1), 9.9)


def test_a_spent_quota_keeps_the_newest_years_and_the_next_fetch_goes_on(book, server, fetch):
    server.quota = 2
    [result] = fetch("bls")
    assert (codes(result), min(stored_values(book, "us_cpi"))) == (["quota"], date(2007, 1, 1))
    assert "daily threshold" in result.problems[0].cause
    server.quota = 25
    assert not fetch("bls")[0].failed
    assert min(stored_values(book, "us_cpi")) == date(1913, 1, 1)


def test_a_success_that_lacks_a_series_is_a_failure(server, fetch):
    del server.bls_years["LNS14000000"]
    [result] = fetch("bls")
    assert (codes(result), [summary.name for summary, _ in result.series]) == (["missing-series"], ["us_cpi"])


def test_a_success_with_years_cut_off_is_a_failure(server, fetch):
    server.year_limit = 5
    assert codes(fetch("bls")[0]) == ["missing-series"]


def drip(request):
    request.send(b"", Content_Length=None)
    while not request.server.closing.wait(0.01):
        request.wfile.write(b"x")


@pytest.mark.parametrize(
    ("path", "reply", "code"),
    [
        ("/bls", lambda request: request.send(b"Busy", 503), "http-error"),
        ("/bls", b"<html>Maintenance</html>", "bad-reply"),
        ("/bls", b'{"status": "REQUEST_SUCCEEDED", "Results": []}', "bad-reply"),
        ("/bls", b'{"status": "REQUEST_FAILED", "message": ["Invalid year"]}', "refused"),
        ("/fed", b"", "bad-reply"),
        ("/fed", zipped({"other.xml": H15}), "bad-reply"),
        ("/fed", zipped({"H15_data.xml": H15[:-30]}), "bad-reply"),
        ("/fed", zipped({"H15_data.xml": "<a/>"}), "missing-series"),
        ("/fed", lambda request: request.send(b"PK", Content_Length=900), "cut-off"),
        ("/fed", lambda request: request.send(b"", Content_Length=fed.MAX_BYTES + 1), "too-large"),
        ("/fed", lambda request: request.send(b"", 302, Location="/fed"), "http-error"),
        ("/shiller", lambda request: request.send(bytes(5 * 2**20), Content_Length=None), "too-large"),
        ("/shiller", b"<p>We have moved.</p>", "bad-reply"),
        ("/shiller", b'<a href="/gone/ie_data.xls">', "http-error"),
        ("/files/ie_data.xls?a=1&ver=2", b"Date,P\n2024-01,5\n", "bad-reply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failing_source_does_not_stop_the_others(server, fetch, path, reply, code):
    server.replies[path] = reply
    results = fetch()
    assert [(codes(each), each.series) for each in results if each.failed] == [([code], [])]
    assert sum(bool(each.series) for each in results) == 2


@pytest.mark.parametrize("reply", [lambda request: request.server.closing.wait(), drip])
def test_silence_and_a_trickle_both_time_out(server, fetch, reply):
    server.replies["/fed"] = reply
    assert codes(fetch("fed", timeout=0.1)[0]) == ["timeout"]


def test_a_port_on_which_nothing_listens(server, fetch):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        server.addresses["fed"] = f"http://127.0.0.1:{held.getsockname()[1]}/"
        assert codes(fetch("fed", timeout=2)[0]) in (["unreachable"], ["timeout"])  # macOS stays silent


def test_a_link_to_a_local_file_is_not_followed(server, fetch, tmp_path):
    (path := tmp_path / "ie_data.xls").write_text("Date,CAPE\n2024-01,30\n2024-02,31\n")
    server.replies["/shiller"] = f'<a href="{path.as_uri()}">'.encode()
    assert codes(fetch("shiller")[0]) == ["bad-address"]


def test_a_zip_that_unpacks_too_far(fetch, monkeypatch):
    monkeypatch.setattr(fed, "MAX_XML_BYTES", 100)
    assert codes(fetch("fed")[0]) == ["too-large"]


def test_a_redirect_is_followed_and_progress_is_told(server, fetch):
    server.replies["/new"] = body = server.replies["/fed"]
    server.replies["/fed"] = lambda request: request.send(b"", 301, Location="/new")
    told = []
    assert not fetch("fed", progress=lambda *step: told.append(step))[0].failed
    assert (told[0], told[-1]) == (("fed", 0, None), ("fed", len(body), len(body)))


def test_an_unknown_source_is_refused_before_any_request(server, fetch):
    with pytest.raises(RhymebookError) as caught:
        fetch("bls", "fred")
    assert (caught.value.problems[0].code, server.queries) == ("unknown-source", [])

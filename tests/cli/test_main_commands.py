"""Whole stories through the real command."""

import json
import shutil
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

from browsing import PRINTED, serving
from making import daily, put_file
from reports.reading import words_in

SOFT_LANDING = "美联储暂停加息，通胀回落，软着陆预期升温"


def test_log_points_out_a_client_whom_no_profile_has(book, run):
    def said(client):
        return run("log", "--trigger", "A call", "--decision", "Wait", "--client", client).stderr

    assert "No one client" not in said("C099")
    run("client", "add", "Example Person")
    assert "No one client is called “C099”" in said("C099")
    assert "No one client" not in said("C001")


def test_log_settle_amend_delete_and_restore(run, tmp_path):
    logged = run.json(
        *("log", "--trigger", "Client wants to chase", "--decision", "[b]Wait[/b]", "--tag", "追高, 000001"),
        *("--at", "2024年5月6日", "--claim", "It falls", "--probability", "70%", "--review-on", "2024-06-06"),
    )
    name = logged["id"]
    assert (name, (tmp_path / "book" / logged["path"]).is_file()) == ("EP_2024_05_06_001", True)
    assert logged["fields"]["tags"] == ["追高", "000001"]
    assert [record["id"] for record in run.json("due")["records"]] == [name]

    run.json(
        "set",
        name,
        "outcome.result=a=b",
        "outcome.forecast_correct=no",
        "reflection.lessons=One, two",
        "reflection.lessons=Three",
    )
    fields = run.json("show", name)["fields"]
    assert (fields["outcome"]["result"], fields["reflection"]["lessons"]) == ("a=b", ["One, two", "Three"])
    refused = run("set", name, "forecast.probability=0.1")
    assert (refused.returncode, refused.stdout, "--reason" in refused.stderr) == (1, "", True)
    run.json("set", name, "forecast.probability=0.1", "--reason", "typo")
    assert run.json("stats")["brier"] == pytest.approx(0.49)
    assert "[b]Wait[/b]" in run("show", name).stdout

    run.json("delete", name)
    assert run.json("list", "episodes")["records"] == []
    assert run.json("restore", name)["fields"]["amendments"][0]["was"] == "0.7"
    versions = run.json("history", name)["versions"]
    assert [version["op"] for version in versions] == ["create", "edit", "edit", "delete", "restore"]
    assert "outcome" not in (tmp_path / "book" / versions[0]["path"]).read_text("utf-8")


def test_ask_and_report_in_the_language_of_the_question(run, tmp_path):
    reply = run.json("like", SOFT_LANDING, "--top", 3)
    assert "ME_1995_SOFT_LANDING" in [analogue["id"] for analogue in reply["analogues"]]
    assert "格林斯潘" in run("like", SOFT_LANDING).stdout
    for options, suffix, heading in (((), ".md", "关键差异"), (("--lang", "en"), ".docx", "Key differences")):
        path = tmp_path / f"report{suffix}"
        assert run("report", SOFT_LANDING, *options, "-o", path, "--difference", "Debt").returncode == 0
        assert heading in words_in(path.read_bytes(), suffix)


def test_imported_series_fill_in_today_as_of_the_date(run, tmp_path):
    file = tmp_path / "download.csv"
    rows = daily({"2019-01-02": 100, "2020-03-20": 70, "2021-06-01": 200}).items()
    file.write_text("Date,Open,Close\n" + "".join(f"{day},1,{close:.2f}\n" for day, close in rows))
    assert run.json("data", "import", file, "--name", "sp500")["first"] == ["2019-01-02", 100]
    assert [series["name"] for series in run.json("data", "list")["series"]] == ["sp500"]
    reply = run.json("like", "panic", "--from-data", "--as-of", "2020-03-20", "--now", "inflation=2.3")
    imported = [reply["conditions"][name] for name in ("inflation", "trailing_return")]  # The rest is bundled.
    assert (imported, "bear_market" in reply["tags"]) == ([2.3, -26.2], True)

    file.write_text("Date,Close\n2019-01-02,900\n2019-01-03,901\n")
    clash = run("data", "import", file, "--name", "sp500")
    assert (clash.returncode, "--force" in clash.stderr) == (1, True)
    file.write_text("Date,Close\n01/02/2019,9\n")
    assert "--day-first" in run("data", "import", file, "--name", "other").stderr


def test_the_demo_goes_out_and_comes_back(run, tmp_path):
    run.json("init", "--demo")
    assert run.json("validate")["problems"] == []
    assert run.json("patterns", "suggest")["suggestions"]
    assert "Brier" in run("stats", "--by", "regime").stdout
    run.json("patterns", "export", "-o", tmp_path / "playbook.html")
    run.json("export", "-o", tmp_path / "all.json")
    other = ("--dir", tmp_path / "other")
    assert run.json("import", tmp_path / "all.json", *other)["new"] > 40
    shutil.copytree(tmp_path / "book" / "market_data", tmp_path / "other" / "market_data", dirs_exist_ok=True)
    assert run.json(*other, "stats") == run.json("stats")


def test_a_brokers_file_becomes_drafts_once(run, tmp_path):
    file = tmp_path / "trades.csv"
    file.write_text("Date,Symbol,Side,Quantity,Price\n2024-03-04,ABC,Buy,10,5.5\n")
    assert [len(run.json("trades", "import", file, *more)["drafts"]) for more in (["--dry-run"], [], [])] == [1, 1, 0]


def test_every_answer_says_how_many_files_it_left_out(run, book):
    path = put_file(book, "episodes/bad.md", "---\nepisode_id: E1\ntimestamp: soon\n---\n")
    for line in (("list", "episodes"), ("like", "panic"), ("due",), ("stats",)):
        done = run(*line, "--json")
        assert (json.loads(done.stdout)["unreadable"], "1 file could not be read" in done.stderr) == (1, True)
    checked = run("validate")
    assert (checked.returncode, f"{path}:3: timestamp" in checked.stdout) == (1, True)


@pytest.mark.parametrize(
    ("line", "status", "named"),
    [
        (("show", "EP_404"), 1, "EP_404"),
        (("validate", "missing.md"), 1, ""),
        (("like", "panic", "--as-of", "03/04/2022"), 1, "--as-of"),
        (("like", "panic", "--now", "inflaton=3"), 1, "inflation"),
        (("log", "--trigger", " ", "--decision", "d"), 1, "narrative.trigger"),
        (("log", "--trigger", "t", "--decision", "d", "--claim", "c", "--probability", "70"), 1, "70%"),
        (("report", "panic selling", "-o", "report.pdf"), 1, ".docx"),
        (("serve", "--host", "0.0.0.0"), 1, "sign-in"),
        (("like",), 2, "describe"),
        (("like", "x", "--method", "magic"), 2, "classic"),
        (("set", "EP_1", "no-equals"), 2, "NAME=VALUE"),
        (("list", "things"), 2, "episodes"),
    ],
)
def test_bad_input_ends_in_words_and_the_right_status(run, line, status, named):
    done = run(*line)
    assert (done.returncode, named in done.stderr) == (status, True)


def test_broken_settings_are_reported_with_their_line(run, book):
    put_file(book, "rhymebook.yaml", "format: 1\ntime_zone: Mars/Olympus\n")
    assert "rhymebook.yaml:2: time_zone" in run("list", "events").stderr
    assert json.loads(run("validate", "--json").stdout)["problems"][0]["line"] == 2


def _handshake(port, host, cookie):
    request = (
        f"GET /_stcore/stream HTTP/1.1\r\nHost: {host}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Cookie: {cookie}\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(request.encode())
        return connection.recv(12)[-3:]


def test_the_app_listens_on_loopback_alone_and_for_its_own_name(run, tmp_path):
    with serving("--demo") as address:
        port = int(address.rpartition(":")[2])
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", PRINTED[address].removeprefix(address))
            cookie = connection.getresponse().headers["Set-Cookie"].partition(";")[0]
        tries = [(f"localhost:{port}", cookie), ("journal.example", cookie), (f"localhost:{port}", cookie + "0")]
        assert [_handshake(port, *given) for given in tries] == [b"101", b"403", b"403"]
        # Had it bound every interface, another loopback address could not have the port.
        socket.create_server(("127.0.0.2", port)).close()
        taken = run("serve", "--port", port, "--dir", tmp_path / "second")
        assert (taken.returncode, "--port" in taken.stderr) == (1, True)
    assert not (tmp_path / "book").exists()

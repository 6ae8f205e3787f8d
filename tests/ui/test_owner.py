"""Without sign-in, the app opens for its owner alone."""

import os
import sys
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from browsing import PRINTED, Visitor, free_port, serving
from making import log
from rhymebook.storage.config import device_folder
from rhymebook.ui import gates

# Stands in for the user's browser, and writes down the address that it is given.
WITH_A_BROWSER = """
import sys, webbrowser
from pathlib import Path
from rhymebook.__main__ import main
webbrowser.open = Path(sys.argv.pop(1)).write_text
sys.argv.remove("--no-browser")
main()
"""


def test_the_opened_address_the_printed_one_and_a_bookmark_work_and_no_other(book, browser, tmp_path):
    episode, port, opened = log(book, "CONFIDENTIAL trigger"), free_port(), tmp_path / "opened"
    with serving(port=port, command=(sys.executable, "-c", WITH_A_BROWSER, str(opened))) as address:
        owner, other = (Visitor(browser, address, as_owner=False, locale=code) for code in ("en-GB", "zh-CN"))
        for path in ("", "journal", "?owner=", "?owner=猜"):
            other.page.goto(f"{address}/{path}")
            assert "只对启动它的人开放" in other.page.inner_text("body")

        owner.page.goto(opened.read_text("utf-8"))
        assert owner.drawn().page.url == f"{address}/"
        other.page.goto(opened.read_text("utf-8"))  # as read from the list of processes
        assert other.context.cookies() == []

        with owner.follow("exchange").click("Export").page.expect_download() as started:
            owner.click("JSON")
        assert b"CONFIDENTIAL" in owner.context.request.get(started.value.url).body()
        assert other.context.request.get(started.value.url).status == 403
        owner.follow("log").type("What called for a decision?", "Begun before the restart")
        printed = PRINTED[address]
        owner.page.close()

    with serving(port=port):
        owner = owner.another_tab().open(f"record?id={episode.id}")
        assert "CONFIDENTIAL" in owner.text
        owner.page.goto(f"http://localhost:{port}/journal")
        assert "CONFIDENTIAL" in owner.drawn().text
        assert owner.follow("log").field("What called for a decision?").input_value() == "Begun before the restart"
        other.page.goto(printed)
        assert "CONFIDENTIAL" in other.drawn().text
    if os.name == "posix":
        assert [(device_folder() / name).stat().st_mode & 0o077 for name in ("browser", "unsaved")] == [0, 0]
    for tab in (owner, other):
        tab.context.close()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows one user another's command lines.")
@pytest.mark.parametrize(("peer", "admitted"), [(1000, True), (1001, False)])
def test_the_address_on_a_command_line_is_of_no_use_to_another_user(tmp_path, monkeypatch, peer, admitted):
    (tmp_path / "tcp").write_text(
        "  sl  local_address rem_address   st tx_queue rx_queue tr tm->when retrnsmt   uid  timeout inode\n"
        "   0: 0100007F:2135 0100007F:9C40 01 00000000:00000000 00:00000000 00000000  1000        0 1\n"
        f"   1: 0100007F:9C40 0100007F:2135 01 00000000:00000000 00:00000000 00000000  {peer}        0 2\n",
        "ascii",
    )
    monkeypatch.setattr(gates, "_SOCKET_TABLES", tmp_path)
    monkeypatch.setattr(gates, "os", SimpleNamespace(getuid=lambda: 1000))
    key = gates.OwnerKey()
    ends = {"client": ("127.0.0.1", 40000), "server": ("127.0.0.1", 8501)}
    request = HTTPConnection({"type": "http", "query_string": f"owner={key.ticket()}".encode(), **ends})
    assert key.is_shown(request) == admitted

"""Start Streamlit without its defaults: it would bind every interface, accept any Host, and phone home."""

import ipaddress
import os
import re
import signal
import socket
import sys
import tomllib
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

from rhymebook.errors import refusal
from rhymebook.i18n import _, language, listed
from rhymebook.index.book import Book
from rhymebook.journal.setup import open_book, scratch_demo
from rhymebook.storage import team_roles
from rhymebook.storage.config import SETTINGS_FILE
from rhymebook.storage.records import read_text

DEMO_VARIABLE = "RHYMEBOOK_DEMO"  # set when the workspace is a scratch demo, to the language of its records
MIN_SECRET = 32
_SIGN_IN_KEYS = ("redirect_uri", "cookie_secret", "client_id", "client_secret", "server_metadata_url")
# Were a folder named pages beside the script, Streamlit would serve its files by itself, past the sign-in.
_SCRIPT = Path(__file__).parent / "pages" / "frame.py"


def launch(
    folder: Path | None,
    *,
    host: str,
    port: int | None,
    browser: bool,
    demo: bool,
    sign_in: Path | None,
    announce: Callable[[str], None],
) -> None:
    """Serve the app until the program is stopped. `announce` is given its address once it listens."""
    if not (sign_in or is_loopback(host)):
        cause = _("Serving beyond this computer needs sign-in.")
        raise refusal("no-sign-in", cause, _("Give --sign-in FILE, as the manual's page on teams describes."))
    book = scratch_demo() if demo else open_book(folder)
    public = _public_address(book, sign_in) if sign_in else ""
    _check_address(host, port)
    os.environ |= {"RHYMEBOOK_DIR": str(book.root), DEMO_VARIABLE: language() if demo else ""}

    import streamlit as st
    from starlette.middleware import Middleware
    from streamlit import net_util

    from rhymebook.ui import gates

    key = None if sign_in else gates.OwnerKey()
    if sign_in:
        team_roles.serve_a_team()

    @asynccontextmanager
    async def listening(_app: object) -> AsyncIterator[None]:
        own = f"http://{f'[{host}]' if ':' in host else host}:{st.get_option('server.port')}/?owner="
        announce(own + key.secret if key else public)
        if browser:  # Some browsers return only when they are closed.
            Thread(target=webbrowser.open, args=[own + key.ticket() if key else public], daemon=True).start()
        yield

    gate = Middleware(gates.OwnerGate, key) if key else Middleware(gates.TeamGate)
    options = {
        "server.address": host,
        "server.port": port,
        "server.allowedHosts": [urlsplit(public).hostname] if sign_in else ["localhost", "127.0.0.1", "::1", host],
        "secrets.files": [str(sign_in.resolve())] if sign_in else None,
        "server.headless": True,
        "server.enableAgentApi": False,
        "browser.gatherUsageStats": False,
        "global.developmentMode": False,
        "logger.hideWelcomeMessage": True,
        "logger.enableRich": False,  # It would print faults on stdout, which holds the address alone.
        "logger.level": "warning",
    }
    # Streamlit asks a public service for this computer's address whenever it meets a foreign origin.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    sys.argv = [str(_SCRIPT)]  # It looks for its config.toml beside this.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # End as on Ctrl+C, so that a demo is cleared away.
    with suppress(KeyboardInterrupt):
        st.App(_SCRIPT, lifespan=listening, routes=gates.ROUTES, middleware=[gate]).run(config=options)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _check_address(host: str, port: int | None) -> None:
    try:
        socket.create_server((host, port or 0), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        cause = _(
            "The app cannot listen on {host}, port {port}: {reason}.",
            host=host,
            port=port or 8501,
            reason=error.strerror,
        )
        raise refusal("address", cause, _("Choose another with --port or --host.")) from None


def _public_address(book: Book, sign_in: Path) -> str:
    """The address at which the team reaches the app, once the file and the allow-list are found usable."""
    remedy = _("It needs a section [auth] with: {names}.", names=listed(_SIGN_IN_KEYS))
    try:
        auth = tomllib.loads(read_text(sign_in)[0]).get("auth")
    except tomllib.TOMLDecodeError as error:
        raise refusal(
            "bad-sign-in", _("This is not a TOML file: {reason}.", reason=error), remedy, path=sign_in
        ) from None
    if missing := [
        key for key in _SIGN_IN_KEYS if not (isinstance(auth, dict) and auth.get(key) and isinstance(auth[key], str))
    ]:
        raise refusal("bad-sign-in", _("Missing: {names}.", names=listed(missing)), remedy, path=sign_in)
    assert isinstance(auth, dict)
    if not (
        address := re.fullmatch(r"(https?://(\[[\da-fA-F:]+\]|[^/:\[\]]+)(:\d+)?/)oauth2callback", auth["redirect_uri"])
    ):
        cause = _("redirect_uri is not the app's address followed by /oauth2callback.")
        raise refusal("bad-sign-in", cause, _("Correct it here and with the provider."), path=sign_in)
    if len(auth["cookie_secret"]) < MIN_SECRET:
        cause = _("cookie_secret is short enough to guess, and whoever guesses it can sign in as anyone.")
        raise refusal("bad-sign-in", cause, _("Use {count} random characters or more.", count=MIN_SECRET), path=sign_in)
    if not (book.settings.team.writers or book.settings.team.readers):
        remedy = _("List e-mail addresses under team.writers or team.readers.")
        raise refusal("no-team", _("Nobody is allowed in."), remedy, path=book.root / SETTINGS_FILE)
    return address[1]

"""Who may reach the server at all. A page decides what is drawn; a download or a socket never passes through one."""

import hashlib
import json
import os
import secrets
import sys
from pathlib import Path
from typing import Any

from markupsafe import Markup
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose
from streamlit.auth_util import get_cookie_with_chunks
from streamlit.web.server.server_util import get_cookie_secret
from streamlit.web.server.starlette.starlette_app_utils import decode_signed_value
from streamlit.web.server.starlette.starlette_server_config import USER_COOKIE_NAME

from rhymebook import i18n
from rhymebook.i18n import _
from rhymebook.storage.config import device_folder
from rhymebook.storage.files import replace_file, writing
from rhymebook.ui import drafts, sign_in

COOKIE_DAYS = 400  # the longest that browsers allow; each visit starts it anew

_PRIVATE = ("/media/", "/_stcore/upload_file", "/_unsent/")  # all that holds records, other than the socket
_SOCKET_TABLES = Path("/proc/net")
_DOOR = Markup(
    '<!doctype html><html lang="{}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    '<meta name="color-scheme" content="light dark"><title>Rhymebook</title>'
    '<body style="max-width: 34rem; margin: 18vh auto; padding: 1rem; font: 1.05rem/1.6 system-ui, sans-serif">'
    "<h1>Rhymebook</h1><p>{}</p><p>{}</p></body></html>"
)


class OwnerKey:
    """A secret in the user's own folder. Their browser is given it once, and keeps it as a cookie."""

    def __init__(self) -> None:
        path = device_folder() / "browser" / "key"
        with writing(path):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not (path.exists() and path.read_bytes().isalnum()):
                replace_file(path, secrets.token_hex(16).encode())
            self.secret = path.read_text("ascii")
        # Cookies take no notice of ports, so two keys must not share a name.
        self.cookie = "rhymebook-" + hashlib.sha256(self.secret.encode()).hexdigest()[:8]
        self._ticket = ""

    def ticket(self) -> str:
        """What stands for the secret, once, on a browser's command line, which other users can read on Linux."""
        self._ticket = secrets.token_hex(16)
        return self._ticket

    def is_held(self, request: HTTPConnection) -> bool:
        return _same(request.cookies.get(self.cookie, ""), self.secret)

    def is_shown(self, request: HTTPConnection) -> bool:
        shown = request.query_params.get("owner", "")
        if _same(shown, self._ticket) and not _is_another_user(request):
            self._ticket = ""
            return True
        return _same(shown, self.secret)


class OwnerGate:
    """Without sign-in: every user of this computer can reach the port, and only the key's holder gets further."""

    def __init__(self, app: ASGIApp, key: OwnerKey) -> None:
        self.app, self.key = app, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"] == "/_stcore/health":
            return await self.app(scope, receive, send)
        request = HTTPConnection(scope)
        is_held = self.key.is_held(request)
        if scope["type"] == "http" and "owner" in request.query_params and (self.key.is_shown(request) or is_held):
            answer: ASGIApp = RedirectResponse(request.url.remove_query_params("owner"))
        elif is_held:
            answer = self.app
        else:
            return await (_door(request) if _is_page(scope) else _refusal(scope))(scope, receive, send)
        if _is_page(scope):
            cookie = (
                f"{self.key.cookie}={self.key.secret}; Max-Age={COOKIE_DAYS * 86400}; Path=/; HttpOnly; SameSite=Lax"
            )
            send = _with_header(send, "Set-Cookie", cookie)
        return await answer(scope, receive, _uncached(scope, send))


class TeamGate:
    """With sign-in: files go only to someone who is signed in, and on the team, at that moment."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if scope["path"].endswith(("/auth/login", "/auth/logout")):  # A new sign-in replaces the browser's old one.
            sign_in.end(_claims(scope))
        if _is_private(scope) and not sign_in.member_now(_claims(scope)):
            return await _refusal(scope)(scope, receive, send)
        return await self.app(scope, receive, _uncached(scope, send))


async def _take_unsent(request: Request) -> Response:
    text = (await request.body()).decode(errors="replace")
    await run_in_threadpool(drafts.keep_unsent, request.path_params["key"], text)
    return Response(status_code=204)


def _tell_standing(request: Request) -> Response:
    return Response(sign_in.standing(sign_in.member_now(_claims(request.scope))))


ROUTES = [Route("/_unsent/{key}", _take_unsent, methods=["POST"]), Route("/_standing", _tell_standing)]


def _same(given: str, secret: str) -> bool:
    return bool(secret) and secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _is_another_user(request: HTTPConnection) -> bool:
    """Whether Linux says that the other end belongs to another ordinary user."""
    if sys.platform != "linux" or not (request.client and request.scope["server"]):
        return False
    ends = f"{request.client.port:04X}", f"{request.scope['server'][1]:04X}"
    rows = [line.split() for table in _SOCKET_TABLES.glob("tcp*") for line in table.read_text("ascii").splitlines()]
    return any((row[1][-4:], row[2][-4:]) == ends and int(row[7]) not in (0, os.getuid()) for row in rows)


def _claims(scope: Scope) -> dict[str, Any]:
    """What the provider said of the person whose cookie this is; nothing unless its signature holds."""
    cookies = HTTPConnection(scope).cookies
    signed = get_cookie_with_chunks(
        lambda name: decode_signed_value(get_cookie_secret(), name, cookies.get(name, "")), USER_COOKIE_NAME
    )
    return dict(json.loads(signed or "{}"))


def _is_private(scope: Scope) -> bool:
    return any(part in scope["path"] for part in _PRIVATE)


def _is_page(scope: Scope) -> bool:
    return bool(scope["type"] == "http" and scope["path"].count("/") == 1)


def _refusal(scope: Scope) -> ASGIApp:
    return Response(status_code=403) if scope["type"] == "http" else WebSocketClose(1008)


def _door(request: HTTPConnection) -> Response:
    if request.url.hostname == "localhost" and request.scope["server"][0] == "127.0.0.1":
        return RedirectResponse(request.url.replace(hostname="127.0.0.1"))  # A cookie belongs to one name.
    with i18n.speaking(i18n.language_of_locale(request.headers.get("accept-language", "en"))):
        page = _DOOR.format(
            i18n.language(),
            _("This journal opens only for the person who started it."),
            _("If that is you, open the address that Rhymebook printed when it started. This browser then remembers."),
        )
    return HTMLResponse(page, headers={"Cache-Control": "no-store"})


def _uncached(scope: Scope, send: Send) -> Send:
    """A browser that kept a download would give it again without asking."""
    return _with_header(send, "Cache-Control", "no-store") if _is_private(scope) else send


def _with_header(send: Send, name: str, value: str) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).append(name, value)
        await send(message)

    return sending

"""One request, bounded in time and size, with its failures put into words."""

import json
import ssl
import time
from collections.abc import Callable
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse, IncompleteRead
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _

Progress = Callable[[str, int, int | None], None]
"""Told the source's id, the bytes received of its present request, and their total where that is known.

For prices: the symbol, and how many of all are done.
"""

TIMEOUT_SECONDS = 30.0  # of silence
PATIENCE = 10  # a whole reply may take this many time-outs

_CHUNK = 2**16
# The Federal Reserve is reported to send an empty reply unless the agent begins as a browser's does.
_AGENT = "Mozilla/5.0 (compatible; Rhymebook)"


def no_progress(_source: str, _received: int, _total: int | None) -> None:
    pass


@dataclass(frozen=True)
class Web:
    timeout: float
    report: Callable[[int, int | None], None]

    def read(self, address: str, limit: int, post: object = None) -> bytes:
        """The reply's body; `post` is sent as JSON."""
        host = address
        try:
            parts = urlsplit(address)
            if parts.scheme not in ("http", "https"):
                raise ValueError(address)
            host = parts.netloc
            request = Request(address, headers={"User-Agent": _AGENT})
            if post is not None:
                request.data = json.dumps(post).encode()
                request.add_header("Content-Type", "application/json")
            self.report(0, None)
            with urlopen(request, timeout=self.timeout) as response:
                return self._body(response, host, limit)
        except (OSError, HTTPException, ValueError) as error:
            raise _failure(error, host) from None

    def _body(self, response: HTTPResponse, host: str, limit: int) -> bytes:
        deadline = time.monotonic() + PATIENCE * self.timeout
        total = response.length
        body = bytearray()
        while max(total or 0, len(body)) <= limit:
            if not (chunk := response.read1(_CHUNK)):
                if len(body) < (total or 0):
                    raise IncompleteRead(b"")
                return bytes(body)
            if time.monotonic() > deadline:
                raise TimeoutError
            body += chunk
            self.report(len(body), total)
        cause = _("The reply from {host} is larger than {size} MB.", host=host, size=limit // 2**20)
        raise refusal("too-large", cause, by_hand())


def by_hand() -> str:
    return _("Try again later, or download the file yourself and import it.")


def bad_reply(detail: str) -> RhymebookError:
    return refusal("bad-reply", _("The reply is not what was expected: {detail}.", detail=detail), by_hand())


def _failure(error: Exception, host: str) -> RhymebookError:
    if isinstance(error, HTTPError):
        error.close()
        cause = _("{host} answered with error {status}.", host=host, status=error.code)
        return refusal("http-error", cause, by_hand())
    reason = error.reason if isinstance(error, URLError) else error
    if isinstance(reason, TimeoutError):
        return refusal("timeout", _("{host} took too long to answer.", host=host), by_hand())
    if isinstance(reason, ssl.SSLCertVerificationError):
        cause = _("The certificate of {host} could not be verified.", host=host)
        return refusal("bad-certificate", cause, _("Check this computer's clock, certificates and proxy."))
    if isinstance(reason, ValueError):
        return refusal("bad-address", _("“{address}” is not a web address.", address=host[:100]), by_hand())
    if isinstance(reason, HTTPException | ConnectionResetError):
        return refusal("cut-off", _("The reply from {host} was cut off.", host=host), by_hand())
    remedy = _("Check the network and any proxy, or download the file yourself and import it.")
    return refusal("unreachable", _("{host} could not be reached.", host=host), remedy)

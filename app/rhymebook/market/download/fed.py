"""Interest rates from the XML file of the Federal Reserve's H.15 release."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date
from xml.parsers import expat

from rhymebook.errors import refusal
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.market.download.web import Web, bad_reply, by_hand
from rhymebook.market.splits import Values
from rhymebook.model.values import parse_number

ADDRESS = "https://www.federalreserve.gov/releases/h15/data/FRB_h15_xml.zip"
SERIES = {"us_policy_rate": "RIFSPFF_N.M", "us_10y": "RIFLGFCY10_N.B"}
MAX_BYTES = 64 * 2**20
MAX_XML_BYTES = 512 * 2**20


def download(_book: Book, web: Web, address: str) -> Iterator[tuple[str, Values]]:
    body = web.read(address, MAX_BYTES)
    try:
        found = _read_zip(body)
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, RuntimeError, KeyError, ValueError):
        raise bad_reply(_("it is not the H.15 file, or is damaged")) from None
    yield from ((name, found[code]) for name, code in SERIES.items())
    if absent := [code for code, values in found.items() if not values]:
        raise refusal("missing-series", _("The H.15 file no longer holds {names}.", names=listed(absent)), by_hand())


def _read_zip(body: bytes) -> dict[str, dict[date, float]]:
    """The XML is some 70 MB, so it is parsed as it is unpacked, and no tree is built."""
    collector = _Collector()
    parser = expat.ParserCreate()
    parser.StartElementHandler = collector.start
    with zipfile.ZipFile(io.BytesIO(body)) as archive:
        member = {each.filename.rpartition("/")[2].lower(): each for each in archive.infolist()}["h15_data.xml"]
        if member.file_size > MAX_XML_BYTES:
            cause = _("The H.15 file unpacks to more than {size} MB.", size=MAX_XML_BYTES // 2**20)
            raise refusal("too-large", cause, by_hand())
        with archive.open(member) as xml:
            while chunk := xml.read(2**16):
                parser.Parse(chunk)
            parser.Parse(b"", True)
    return collector.found


class _Collector:
    def __init__(self) -> None:
        self.found: dict[str, dict[date, float]] = {code: {} for code in SERIES.values()}
        self._code = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "Series":
            self._code = attributes.get("SERIES_NAME", "")
        elif tag == "Obs" and self._code in self.found and attributes.get("OBS_STATUS") == "A":
            period = attributes["TIME_PERIOD"]
            # The release dates a month by its last day.
            day = date.fromisoformat(f"{period[:7]}-01" if self._code.endswith(".M") else period)
            self.found[self._code][day] = parse_number(attributes["OBS_VALUE"])

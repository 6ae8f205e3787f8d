"""The evidence bundle: a zip of records, versions, attachments, log entries and an index."""

import hashlib
import io
import json
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rhymebook.evidence.bundle_index import Exhibit, Packed, bundle_index
from rhymebook.evidence.dossier import Dossier
from rhymebook.evidence.quoting import Quotes, holds, is_report, plain, plain_text_of
from rhymebook.evidence.selection import Chosen, Scope, choose
from rhymebook.evidence.verifying import Verification, at_rest, verify
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.progress import tracked
from rhymebook.model.problem import refusal
from rhymebook.reports.writers import render
from rhymebook.storage.audit import time_of
from rhymebook.storage.files import reading
from rhymebook.storage.reader import SIDECAR
from rhymebook.storage.store import content_hash

MAX_BUNDLE_BYTES = 2**30  # before compression; it is made in memory


@dataclass(frozen=True)
class Bundle:
    data: bytes
    records: list[str]
    withheld: int  # records and saved reports left out because they bear on a restricted client
    is_whole: bool  # whether the log verified


def make_bundle(book: Book, scope: Scope) -> Bundle:
    entries = book.store.entries()
    chosen = choose(book, scope, entries)  # This reads every version, so writers are not kept waiting for it.
    with at_rest(book):
        verification = verify(book)
        if verification.entries != entries:
            chosen = choose(book, scope, verification.entries)
        logs = _logs(book, scope, chosen, verification)
        if not (chosen.included or logs):
            raise refusal("empty-bundle", _("No record falls within this period."), _("Choose a longer one."))
        barred = _quoting_reports(book, chosen)
        _check_size(book, chosen)
        buffer, withheld = io.BytesIO(), chosen.withheld + len(barred)
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            exhibits = list(_exhibits(book, archive, chosen, barred))
            extras = [
                _add(archive, name, data) for name, data in {**logs, "log/heads.json": _heads(verification)}.items()
            ]
            document = bundle_index(book, scope, chosen.named, exhibits, extras, verification, withheld)
            index = _add(archive, "index.html", render(document, ".html"))
            packed = [*(file for exhibit in exhibits for file in exhibit.files), *extras, index]
            archive.writestr("SHA256SUMS", "".join(f"{file.sha256}  {file.name}\n" for file in packed))
    return Bundle(buffer.getvalue(), [dossier.id for dossier in chosen.included], withheld, verification.is_whole)


def _exhibits(book: Book, archive: zipfile.ZipFile, chosen: Chosen, barred: set[Path]) -> Iterator[Exhibit]:
    """Files are named by id and hash, since their own names may be a client's; so may an id that the user chose."""
    names = {_words(name) for client in chosen.clients for name in client.client_names}
    names |= {name.replace(" ", "") for name in names}
    for number, dossier in enumerate(tracked(book, chosen.included, _("Packing records")), 1):
        words = _words(dossier.id)
        folder = f"record-{number}" if any(holds(words, name) for name in names) else dossier.id
        files: dict[str, Packed] = {}
        for shelf, path in _shelved(book, dossier):
            if path not in barred:
                with reading(path):
                    data = path.read_bytes()
                name = f"records/{folder}/{shelf}/{content_hash(path, data)[:16]}{_suffix(path)}"
                files[name] = files.get(name) or _add(archive, name, data)
        yield Exhibit(dossier, list(files.values()))


def _shelved(book: Book, dossier: Dossier) -> list[tuple[str, Path]]:
    shelves = {
        "current": dossier.live,
        "deleted": dossier.deleted,
        "versions": dossier.versions,
        "reasons": dossier.reasons,
        "attachments": dossier.attachments(book),
    }
    return [(shelf, path) for shelf, paths in shelves.items() for path in paths]


def _words(label: str) -> str:
    """So that the id zhang_san is seen to be the name Zhang San."""
    return plain(re.sub(r"[_.-]+", " ", label))


def _suffix(path: Path) -> str:
    if path.name.lower().endswith(SIDECAR):
        return SIDECAR
    return path.suffix.lower() if re.fullmatch(r"\.[A-Za-z0-9]{1,4}", path.suffix) else ""


def _add(archive: zipfile.ZipFile, name: str, data: bytes) -> Packed:
    archive.writestr(name, data)
    return Packed(name, hashlib.sha256(data).hexdigest())


def _logs(book: Book, scope: Scope, chosen: Chosen, verification: Verification) -> dict[str, bytes]:
    """Each device's entries about these records; for a period, also the purges made in it."""
    ids, zone = {dossier.id for dossier in chosen.included}, book.now().tzinfo
    logs = {}
    for number, chain in enumerate(verification.chains, 1):
        purges = (entry for entry in chain.entries if entry["op"] == "purge" and not scope.clients)
        seqs = {entry["seq"] for entry in purges if scope.covers(time_of(entry).astimezone(zone).date())}
        if entries := [entry for entry in chain.entries if entry["id"] in ids or entry["seq"] in seqs]:
            name = chain.device if chain.device.isalnum() else f"copy-{number}"
            logs[f"log/{name}.jsonl"] = "".join(f"{json.dumps(entry)}\n" for entry in entries).encode()
    return logs


def _heads(verification: Verification) -> bytes:
    return json.dumps({chain.device: chain.head for chain in verification.chains}, indent=2).encode()


def _quoting_reports(book: Book, chosen: Chosen) -> set[Path]:
    """A report that was saved before a client became restricted may quote their decisions."""
    reports = {path for d in chosen.included for path in d.attachments(book) if is_report(book.relative(path))}
    quotes = [Quotes.of(book, dossier) for dossier in chosen.restricted] if reports else []
    texts = {path: plain_text_of(path) for path in reports if quotes}
    return {path for path, text in texts.items() if any(quote.are_in(text) for quote in quotes)}


def _check_size(book: Book, chosen: Chosen) -> None:
    if sum(path.stat().st_size for d in chosen.included for _shelf, path in _shelved(book, d)) > MAX_BUNDLE_BYTES:
        cause = _("The bundle would be larger than {size} MB.", size=MAX_BUNDLE_BYTES // 2**20)
        raise refusal("too-large", cause, _("Make several, each for a shorter period."))

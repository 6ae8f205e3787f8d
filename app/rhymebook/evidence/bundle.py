"""The evidence bundle: its readable index, and the zip."""

import hashlib
import io
import json
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rhymebook.errors import refusal
from rhymebook.evidence import verify_words
from rhymebook.evidence.dossier import (
    Dossier,
    Quotes,
    is_report,
    plain,
    read_kept,
    text_of,
)
from rhymebook.evidence.extracts import Extractor
from rhymebook.evidence.scope import Chosen, Scope, choose
from rhymebook.evidence.verify import Finding, Verification, at_rest, verify
from rhymebook.i18n import _, listed, ngettext, sentences
from rhymebook.index.book import Book
from rhymebook.journal import history
from rhymebook.journal.attachments import report_words
from rhymebook.names import WITHHELD, holds
from rhymebook.progress import tracked
from rhymebook.reports import phrases
from rhymebook.reports.document import Block, Document, Heading, Paragraph, Table
from rhymebook.reports.writers import render
from rhymebook.storage.audit_log import LogEntry, time_of
from rhymebook.storage.files import reading
from rhymebook.storage.records import SIDECAR
from rhymebook.storage.store import content_hash

MAX_BUNDLE_BYTES = 2**30  # before compression; it is made in memory


@dataclass(frozen=True)
class Packed:
    name: str
    sha256: str


@dataclass(frozen=True)
class Exhibit:
    dossier: Dossier
    files: list[Packed]
    extractor: Extractor | None = None  # where some of its files bear on another client

    @property
    def title(self) -> str:
        record = self.dossier.record
        return self.extractor.heading(record) if self.extractor and record else self.dossier.title


def bundle_index(
    book: Book,
    scope: Scope,
    named: Sequence[Dossier],
    exhibits: Sequence[Exhibit],
    logs: Sequence[Packed],
    verification: Verification,
    withheld: int,
) -> Document:
    entries: dict[str, list[LogEntry]] = defaultdict(list)
    findings: dict[str, list[Finding]] = defaultdict(list)
    for entry in verification.entries:
        entries[entry["id"]].append(entry)
    for finding in verification.findings:
        findings[finding.id].append(finding)
    left_out = sentences(withheld_in_words(withheld), extracts_in_words(sum(bool(e.extractor) for e in exhibits)))
    blocks = [*_opening(book, verification, left_out), Heading(_("Records")), _overview(exhibits, findings)]
    for exhibit in exhibits:
        blocks += _exhibit(book, exhibit, entries[exhibit.dossier.id], findings[exhibit.dossier.id])
    blocks += [Heading(_("The log")), _heads_table(verification), _files(logs), *_limits()]
    return Document(_("Evidence bundle"), _subject(scope, named), blocks)


def withheld_in_words(count: int) -> str:
    return (
        ""
        if not count
        else ngettext(
            "{count} record or report bears on a client who was not named, and is left out.",
            "{count} records or reports bear on clients who were not named, and are left out.",
            count,
        )
    )


def extracts_in_words(count: int) -> str:
    if not count:
        return ""
    return ngettext(
        "{count} record bears on other clients too, and is given in extracts, with the hashes of its files.",
        "{count} records bear on other clients too, and are given in extracts, with the hashes of their files.",
        count,
    )


def _subject(scope: Scope, named: Sequence[Dossier]) -> str:
    parts = [
        listed(phrases.with_aside(client.title, client.id) for client in named),
        scope.since and phrases.labelled(_("From"), phrases.full_date(scope.since)),
        scope.until and phrases.labelled(_("To"), phrases.full_date(scope.until)),
    ]
    return " · ".join(part for part in parts if part)


def _opening(book: Book, verification: Verification, left_out: str) -> list[Block]:
    signature = book.signature()
    made = _("Made by {name} at {time}.", name=signature.by, time=signature.at.isoformat(" "))
    state = _("The audit log is whole.") if verification.is_whole else _("The audit log is broken.")
    errors = [p for p in verification.problems if p.is_error and p.path]
    return [
        Paragraph(sentences(made, state, left_out, book.unreadable_note())),
        *(Paragraph(f"{p.path and p.path.name}:{p.line or ''} {p.cause}", "quote") for p in errors),
    ]


def _overview(exhibits: Sequence[Exhibit], findings: dict[str, list[Finding]]) -> Table:
    rows = [
        [
            dossier.id,
            str((dossier.record and dossier.record.day) or ""),
            title,
            _state(dossier, findings[dossier.id]),
        ]
        for dossier, title in ((exhibit.dossier, exhibit.title) for exhibit in exhibits)
    ]
    return Table([_("Id"), _("Date"), _("Title"), _("Status")], rows)


def _exhibit(book: Book, exhibit: Exhibit, entries: list[LogEntry], findings: Sequence[Finding]) -> list[Block]:
    blocks: list[Block] = [Heading(f"{exhibit.dossier.id} · {exhibit.title}", 3)]
    extractor, versions = exhibit.extractor, history.versions(book, entries)
    if extractor:
        versions = [replace(v, reason=WITHHELD) if extractor.names_another(v.reason or "") else v for v in versions]
    for finding in findings:
        status = _(verify_words.STATUSES[finding.status])
        difference = "" if extractor else verify_words.difference(book, finding)
        blocks.append(Paragraph(f"{status}\n{difference}".strip(), "quote"))
    rows = [
        [version.at.isoformat(" "), version.by, _what(version), (entry.get("after") or "")[:16]]
        for entry, version in zip(entries, versions, strict=True)
    ]
    if rows:
        blocks.append(Table([_("When"), _("By"), _("What"), _("Version")], rows))
    return [*blocks, _files(exhibit.files)]


def _what(version: history.Version) -> str:
    operation, detail = _(history.OPERATIONS.get(version.op, version.op)), version.reason or listed(version.fields)
    return phrases.labelled(operation, detail) if detail else operation


def _state(dossier: Dossier, findings: Sequence[Finding]) -> str:
    states = [_("Deleted")] * (not dossier.live and bool(dossier.deleted))
    states += [_(verify_words.STATUSES[finding.status]) for finding in findings]
    return listed(dict.fromkeys(states)) or _("As logged")


def _heads_table(verification: Verification) -> Block:
    return (
        verify_words.heads_table(verification) if verification.chains else Paragraph(_("Nothing has been logged yet."))
    )


def _files(files: Sequence[Packed]) -> Table:
    return Table([_("File, and its SHA-256")], [[f"{file.name}\n{file.sha256}"] for file in files])


def _limits() -> list[Block]:
    how = _(
        "Each file is named after the start of its hash, reckoned as in the log. SHA256SUMS lists the hash of every "
        "file as it is packed. Each log entry can be checked against its own hash; following the entries up to a head "
        "takes the workspace's whole log."
    )
    caveat = _(
        "The log shows later changes only against a head hash that was kept elsewhere at the time. Times and names "
        "are as each computer gave them. Nothing here shows that a record is true, or that every decision was "
        "recorded, and no compliance with any regulation is claimed."
    )
    return [Heading(_("What this shows, and what it does not")), Paragraph(how), Paragraph(caveat)]


@dataclass(frozen=True)
class Bundle:
    data: bytes
    records: list[str]
    withheld: int  # records and saved reports left out because they bear on a restricted client or another
    is_whole: bool  # whether the log verified
    extracts: list[str]  # the records of which some file stayed behind, since it bears on another client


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
    ids, extracts = [d.id for d in chosen.included], [e.dossier.id for e in exhibits if e.extractor]
    return Bundle(buffer.getvalue(), ids, withheld, verification.is_whole, extracts)


def _exhibits(book: Book, archive: zipfile.ZipFile, chosen: Chosen, barred: set[Path]) -> Iterator[Exhibit]:
    """Files are named by id and hash, since their own names may be a client's; so may an id that the user chose."""
    names = {_words(name) for client in chosen.clients for name in client.client_names}
    names |= {name.replace(" ", "") for name in names}
    for number, dossier in enumerate(tracked(book.progress, chosen.included, _("Packing records")), 1):
        words = _words(dossier.id)
        folder = f"record-{number}" if any(holds(words, name) for name in names) else dossier.id
        files: dict[str, Packed] = {}
        extractor = Extractor(book.catalog.roster, (c.id for c in chosen.named), dossier) if chosen.named else None
        is_partial = False
        for shelf, path in _shelved(book, dossier):
            if path in barred:
                continue
            with reading(path):
                data = path.read_bytes()
            stem, suffix = f"records/{folder}/{shelf}/{content_hash(path, data)[:16]}", _suffix(path)
            if extractor and (extract := _in_its_place(extractor, shelf, path)) is not None:
                data, suffix, is_partial = extract, ".extract.md", True
                if not extract:
                    continue
            files[stem + suffix] = files.get(stem + suffix) or _add(archive, stem + suffix, data)
        yield Exhibit(dossier, list(files.values()), extractor if is_partial else None)


def _in_its_place(extractor: Extractor, shelf: str, path: Path) -> bytes | None:
    """None where the file may go as it is; else its extract, which is empty for anything but a record."""
    if shelf == "attachments":
        return b"" if extractor.is_shared else None
    if shelf == "reasons":
        return b"" if extractor.names_another(text_of(path)) else None
    if stored := read_kept(path):
        return None if extractor.goes_whole(stored) else extractor.extract(stored)
    return b"" if extractor.is_shared or extractor.names_another(text_of(path)) else None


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
    """A saved report may quote another client's decisions."""
    reports = {path for d in chosen.included for path in d.attachments(book) if is_report(book.relative(path))}
    quotes = [Quotes.of(book, dossier) for dossier in chosen.private] if reports else []
    watched, allowed = book.catalog.roster.watched, {client.id for client in chosen.named}

    def is_barred(path: Path) -> bool:
        words = report_words(text_of(path))
        text = plain(words)
        return any(quote.are_in(text) for quote in quotes) or bool(watched.named_in_text(words) - allowed)

    return set(filter(is_barred, reports))


def _check_size(book: Book, chosen: Chosen) -> None:
    if sum(path.stat().st_size for d in chosen.included for _shelf, path in _shelved(book, d)) > MAX_BUNDLE_BYTES:
        cause = _("The bundle would be larger than {size} MB.", size=MAX_BUNDLE_BYTES // 2**20)
        raise refusal("too-large", cause, _("Make several, each for a shorter period."))

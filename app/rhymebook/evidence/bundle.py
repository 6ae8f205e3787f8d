"""The evidence bundle: which records it holds, its readable index, and the zip."""

import hashlib
import io
import json
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from rhymebook.errors import refusal
from rhymebook.evidence import verify_words
from rhymebook.evidence.dossier import (
    Dossier,
    Quotes,
    all_files,
    dossiers,
    is_report,
    plain,
    read_kept,
    text_of,
)
from rhymebook.evidence.extracts import Extractor
from rhymebook.evidence.verify import Finding, Verification, at_rest, verify
from rhymebook.i18n import _, listed, ngettext, sentences
from rhymebook.index.book import Book
from rhymebook.journal import history
from rhymebook.journal.attachments import report_words
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.model.review import Review
from rhymebook.model.values import link_target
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
class Scope:
    """Some clients, a period, or those clients' decisions in that period. Both of its days count."""

    clients: Sequence[str] = ()
    since: date | None = None
    until: date | None = None

    def __post_init__(self) -> None:
        if not (self.clients or self.since or self.until):
            cause = _("A bundle is for a client or a period.")
            raise refusal("no-scope", cause, _("Name a client, or a first or last day."), field="client")
        if self.since and self.until and self.since > self.until:
            raise refusal("backwards", _("The period ends before it begins."), _("Swap the dates."), field="until")

    def covers(self, day: date) -> bool:
        return (self.since or date.min) <= day <= (self.until or date.max)


@dataclass(frozen=True)
class Chosen:
    clients: list[Dossier]  # all that the workspace has
    named: list[Dossier]
    included: list[Dossier]
    # What no saved report may quote: the restricted, and in a client's bundle all others' records.
    private: list[Dossier]
    withheld: int  # the records that the scope would have taken, but for a restriction


def choose(book: Book, scope: Scope, entries: Sequence[LogEntry]) -> Chosen:
    known = list(dossiers(book, all_files(book.root)).values())
    found = [
        dossier for dossier in tracked(book.progress, known, _("Reading records")) if dossier.record or dossier.live
    ]
    clients = [dossier for dossier in found if isinstance(dossier.record, Client)]
    named = [_client(book, clients, name) for name in scope.clients]
    wanted = _of_clients(book, found, named, scope) if named else _of_period(book, found, scope, entries)
    restricted = _restricted(book, found, named)
    barred = {dossier.id for dossier in restricted}
    included = [dossier for dossier in wanted if dossier.id not in barred]
    people = {name for dossier in included for name in dossier.people}
    concerned = [c for c in named or (c for c in clients if c.people & people) if c.id not in barred]
    everything = {dossier.id: dossier for dossier in (*concerned, *sorted(included, key=_by_date))}
    outside = [d for d in found if d.id not in everything and isinstance(d.record, Client | Episode | Review)]
    private = [*restricted, *(outside if named else ())]
    return Chosen(clients, named, list(everything.values()), private, len(wanted) - len(included))


def _client(book: Book, clients: Sequence[Dossier], name: str) -> Dossier:
    row = book.catalog.find(name)
    matches = [client for client in clients if client.id.casefold() == (row.id if row else name).casefold()]
    if not matches:
        if name in book.catalog.by_id or any(Path(row.path).stem == name for row in book.catalog.unreadable):
            book.load_as(Client, name)  # It says what is wrong with the file.
        cause = _("There is no client “{name}”.", name=name)
        raise refusal("not-found", cause, _("Give an id; “rhymebook list clients” shows them."), field="client")
    if any(other.id == matches[0].id and other.title != _title(matches[0]) for other in book.catalog.duplicates):
        cause = _("Two clients have the id {id}.", id=matches[0].id)
        raise refusal("collision", cause, _("Run “rhymebook tidy” first."), field="client")
    return matches[0]


def _of_clients(book: Book, found: Sequence[Dossier], named: Sequence[Dossier], scope: Scope) -> list[Dossier]:
    """A decision counts if any version of it named the client, so that taking the name off does not hide it."""
    names = {name for client in named for name in book.catalog.roster.own_names(client.id)}
    decisions = [dossier for dossier in found if isinstance(dossier.record, Episode) or not dossier.record]
    return [d for d in decisions if _is_about(d, names) and (not d.record or any(map(scope.covers, _days(d))))]


def _of_period(book: Book, found: Sequence[Dossier], scope: Scope, entries: Sequence[LogEntry]) -> list[Dossier]:
    """By its date; a record that has none, by the days on which it was written."""
    zone = book.now().tzinfo
    written = {entry["id"] for entry in entries if scope.covers(time_of(entry).astimezone(zone).date())}
    return [d for d in found if (any(map(scope.covers, _days(d))) if _days(d) else d.id in written)]


def _restricted(book: Book, found: list[Dossier], named: list[Dossier]) -> list[Dossier]:
    """What is hidden for the sake of a client who was not named, as it stands or in any version, and its minutes."""
    roster, allowed = book.catalog.roster, {client.id for client in named}
    others, hidden = roster.restricted - allowed, roster.hidden(book.catalog.rows, but_for=allowed)

    def names_one(dossier: Dossier) -> bool:
        versions = (roster.watched.named_in(stored.record, stored.body) for stored in dossier.readable)
        unread = (roster.watched.named_in_text(text) for text in _unread_texts(dossier))
        in_fields = {roster.client_called(name) for name in dossier.people}
        return not others.isdisjoint(in_fields.union(*versions, *unread))

    barred = [d for d in found if d.id in hidden or d.id in others or (others and names_one(d))]
    links = {name for dossier in barred for name in (dossier.id, *(path.stem for path in dossier.live))}
    minutes = [d for d in found if any(_cited(record) & links for record in d.records if isinstance(record, Review))]
    return [*barred, *minutes]


def _unread_texts(dossier: Dossier) -> list[str]:
    read = {stored.path for stored in dossier.readable}
    return [text_of(path) for path in (*dossier.live, *dossier.deleted) if path not in read]


def _is_about(dossier: Dossier, names: set[str]) -> bool:
    """A file that cannot be read as a record is searched as text."""
    texts = map(plain, _unread_texts(dossier))
    return bool(dossier.people & names) or any(holds(text, plain(name)) for text in texts for name in names)


def _cited(review: Review) -> set[str]:
    return {link_target(link) for link in (*review.episodes, *(case.episode for case in review.cases))}


def _days(dossier: Dossier) -> list[date]:
    return [record.day for record in dossier.records if record.day]


def _by_date(dossier: Dossier) -> tuple[list[date], str]:
    return _days(dossier)[:1], dossier.id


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
        return self.extractor.heading(record) if self.extractor and record else _title(self.dossier)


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
        listed(phrases.with_aside(_title(client), client.id) for client in named),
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


def _title(dossier: Dossier) -> str:
    return dossier.record.heading if dossier.record else _("This file cannot be read as a record.")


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

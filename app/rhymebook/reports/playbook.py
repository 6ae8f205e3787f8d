"""The playbook: the patterns in force, each with its record and its cases."""

import json
from typing import Any

from rhymebook.errors import refusal
from rhymebook.i18n import N_, _, sentences
from rhymebook.index.book import Book
from rhymebook.journal.calls import Call, ledger
from rhymebook.journal.patterns import Cases, Evidence, evidence
from rhymebook.journal.stats import ENOUGH, results
from rhymebook.model.episode import Episode
from rhymebook.reports import phrases
from rhymebook.reports.calls import METHOD, cash_note, points
from rhymebook.reports.cases import case
from rhymebook.reports.document import Block, Bullets, Document, Heading, Item, Paragraph, Table, bullets
from rhymebook.reports.writers import WRITERS, render
from rhymebook.tables.csv_writer import csv_bytes

MOST_CASES = 12  # told for each side of a pattern
FORMATS = (*WRITERS, ".csv", ".json")
_COLUMNS = ("pattern_id", "name", "status", "trigger", "steps", "pitfalls", "source", "tags", "valid_until")
_EVIDENCE = ("supporting_calls", "contradicting_calls", "supported_by", "contradicted_by")


def export(book: Book, suffix: str) -> bytes:
    in_force = [found for found in evidence(book) if found.in_force]
    if not in_force:
        raise refusal("no-patterns", _("No pattern is in force yet."), _("Write one, or accept a suggestion."))
    if suffix == ".json":
        return json.dumps({"patterns": [as_json(found) for found in in_force]}, ensure_ascii=False, indent=2).encode()
    if suffix == ".csv":
        header = (*_COLUMNS, *_EVIDENCE)
        rows = [[fields.get(name, "") for name in header] for fields in map(as_json, in_force)]
        return csv_bytes(
            header, [["\n".join(cell) if isinstance(cell, list) else cell for cell in row] for row in rows]
        )
    with book.steady():
        blocks, cited = _contents(in_force), dict[str, Call]()
        for found in in_force:
            pro, contra = _calls(book, found.supporting), _calls(book, found.contradicting)
            blocks += _section(book, found, pro, contra)
            cited |= {call.id: call for call in pro + contra}
        note = sentences(_(METHOD), cash_note(list(cited.values())), book.unreadable_note())
    subtitle = _("As of {date}", date=phrases.full_date(book.today()))
    return render(Document(_("Playbook"), subtitle, [*blocks, Paragraph(note, "note")]), suffix, FORMATS)


def as_json(found: Evidence) -> dict[str, Any]:
    sides = (found.supporting, found.contradicting)
    values = [*map(len, sides), *([episode.id for call in side for episode in call] for side in sides)]
    return {**found.pattern.as_json(), "status": found.pattern.status, **dict(zip(_EVIDENCE, values, strict=True))}


def record_in_words(found: Evidence) -> str:
    return _("{pro} for, {contra} against", pro=len(found.supporting), contra=len(found.contradicting))


def regime_table(found: Evidence) -> Table:
    rows = [
        [phrases.choice(regime) or _("Other"), str(pro), str(contra)]
        for regime, (pro, contra) in found.by_regime.items()
    ]
    return Table([_("Regime"), _("For"), _("Against")], rows, 1)


def _contents(in_force: list[Evidence]) -> list[Block]:
    lead = _(
        "These are the desk's rules of thumb. Each is followed by the cases that taught it, and by any that went "
        "against it."
    )
    rows = [
        [
            found.pattern.name,
            phrases.choice(found.pattern.status),
            str(len(found.supporting)),
            str(len(found.contradicting)),
        ]
        for found in in_force
    ]
    return [Paragraph(lead, "lead"), Table([_("Pattern"), _("Status"), _("For"), _("Against")], rows, 2)]


def _calls(book: Book, cases: Cases) -> list[Call]:
    return ledger(book).calls_of([row for rows in cases for row in rows])


def _tally(pro: list[Call], contra: list[Call]) -> str:
    """What the calls on each side came to, and whether there are enough."""
    if not (pro or contra):
        return _("No decision has tested it yet.")
    told = []
    for side, message in (
        (results(pro), N_("Calls that bear it out added {value} on average ({calls} marked).")),
        (results(contra), N_("Calls that go against it added {value} on average ({calls} marked).")),
    ):
        if side.value_added is not None:
            told.append(_(message, value=points(side.value_added), calls=side.marked))
    return sentences(*told, _("It has too few cases to be sure of.") if len(pro + contra) < ENOUGH else "")


def _section(book: Book, found: Evidence, pro: list[Call], contra: list[Call]) -> list[Block]:
    pattern = found.pattern
    facts = [
        (_("When it applies"), pattern.trigger),
        (_("Tags"), phrases.tag_names(map(book.vocabulary.resolve, pattern.tags), book.vocabulary)),
        (_("Source"), pattern.source),
        (_("Valid until"), pattern.valid_until and phrases.full_date(pattern.valid_until)),
    ]
    blocks: list[Block] = [
        Heading(pattern.name),
        Paragraph(f"{phrases.choice(pattern.status)} · {record_in_words(found)}", "note"),
        Bullets([Item(text, phrases.labelled(label)) for label, text in facts if text]),
    ]
    record: list[Block] = [regime_table(found)] if any(found.by_regime) else []
    for title, part in (
        (_("Steps"), bullets(pattern.steps, numbered=True)),
        (_("Pitfalls"), bullets(pattern.pitfalls)),
        (_("Its record"), [Paragraph(_tally(pro, contra) or record_in_words(found)), *record]),
    ):
        blocks += [Heading(title, 3), *part] if part else []
    return blocks + _cases(book, pro, _("Bears it out")) + _cases(book, contra, _("Goes against it"))


def _cases(book: Book, cases: list[Call], role: str) -> list[Block]:
    """The latest, oldest first."""
    calls = cases[:MOST_CASES][::-1]
    episodes = {episode.id: episode for episode in book.records(Episode, [call.rows[0] for call in calls])}
    blocks = [block for call in calls for block in case(call, episodes[call.id], role)]
    if len(cases) > MOST_CASES:
        blocks.append(
            Paragraph(
                _("These are the latest {shown} of {count} such cases.", shown=MOST_CASES, count=len(cases)), "note"
            )
        )
    return blocks

"""Generate the pages of docs/reference/ that the code can tell. Usage: python tools/write_reference.py"""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import typer

from rhymebook.cli import MODULES
from rhymebook.market.import_prices import STANDARD
from rhymebook.model.event import Translation
from rhymebook.model.kinds import KINDS
from rhymebook.model.settings import Settings
from rhymebook.model.shape import Shape, shape_of
from rhymebook.model.values import Form
from rhymebook.storage.freeze import FROZEN

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from commanding import commands  # noqa: E402

REFERENCE = ROOT / "docs" / "reference"
NOTICE = "<!-- Written by tools/write_reference.py. Change the code or that tool, and run it again. -->"
MB = 2**20

# Under each heading: what is limited, where the limit stands, and its unit.
LIMITS = {
    "Records": [
        ("A record's file, `rhymebook.yaml` or `vocabulary.yaml`", "rhymebook.storage.records:MAX_BYTES", "MB"),
        ("Nesting of its fields", "rhymebook.storage.front_matter:MAX_DEPTH", "levels"),
        (
            "Its values, with YAML aliases expanded, and one more for each 100 characters of a text",
            "rhymebook.storage.front_matter:MAX_NODES",
            "",
        ),
        ("An attachment that you add", "rhymebook.journal.attachments:MAX_ATTACHMENT", "MB"),
    ],
    "Tables of prices, trades or decisions": [
        ("A table's file, or a stored series", "rhymebook.tables.table:MAX_BYTES", "MB"),
        ("A workbook, unpacked", "rhymebook.tables.workbook:MAX_UNZIPPED_BYTES", "MB"),
        ("Rows", "rhymebook.tables.table:MAX_ROWS", ""),
        ("Lines of text, blank ones included, also in a stored series", "rhymebook.tables.table:MAX_LINES", ""),
        ("Columns", "rhymebook.tables.table:MAX_COLUMNS", ""),
        ("Cells, as rows times columns; in xlsx and ods, over all sheets", "rhymebook.tables.table:MAX_CELLS", ""),
        ("A cell of a text file", "csv:field_size_limit", "characters"),
        ("Accounts in one broker's file", "rhymebook.exchange.accounts:MAX_ACCOUNTS", ""),
        ("Rows searched for the header of prices", "rhymebook.market.price_layouts:HEADER_ROWS", ""),
    ],
    "Pasted text, notes and lists": [
        ("A pasted text", "rhymebook.exchange.pasted.draft:MAX_PASTED", "characters"),
        ("Notes in a folder", "rhymebook.exchange.notes.folder:MAX_NOTES", ""),
        ("One note; the others still come in", "rhymebook.exchange.notes.folder:MAX_NOTE_BYTES", "MB"),
        ("Decisions in one note", "rhymebook.exchange.notes.folder:MAX_DECISIONS", ""),
        ("Rows of a list of clients", "rhymebook.exchange.client_list:MAX_CLIENTS", ""),
    ],
    "Exports and downloads": [
        ("A JSON export, written or read", "rhymebook.exchange.json_file:MAX_JSON_BYTES", "MB"),
        ("An attachment in it", "rhymebook.exchange.json_file:MAX_ATTACHMENT_BYTES", "MB"),
        ("An evidence bundle, before compression", "rhymebook.evidence.bundle:MAX_BUNDLE_BYTES", "MB"),
        ("A reply from the BLS", "rhymebook.market.download.bls:MAX_BYTES", "MB"),
        ("The Federal Reserve's file", "rhymebook.market.download.fed:MAX_BYTES", "MB"),
        ("The Federal Reserve's file, unpacked", "rhymebook.market.download.fed:MAX_XML_BYTES", "MB"),
        ("Shiller's page (his workbook is a table)", "rhymebook.market.download.shiller:MAX_PAGE_BYTES", "MB"),
        ("Silence during a download", "rhymebook.market.download.web:TIMEOUT_SECONDS", "seconds"),
        ("The time for a download's body", "rhymebook.market.download.web:PATIENCE", "times that"),
    ],
    "Typed text and assistants": [
        ("A description for `like` or `report`", "rhymebook.recall.situation:MAX_CHARACTERS", "characters"),
        ("The depth of a fall", "rhymebook.market.study:GREATEST_DEPTH", "percent"),
        ("An amount to replay", "rhymebook.market.mix:MOST_MONEY", ""),
        ("A search", "rhymebook.search.terms:MAX_CHARACTERS", "characters"),
        ("A reason for accepting an edit made by hand", "rhymebook.evidence.verify:MAX_REASON", "characters"),
        ("An assistant's proposal", "rhymebook.assistant.inbox:MAX_CHARACTERS", "characters"),
        ("Nesting of a proposal", "rhymebook.assistant.proposals:MAX_DEPTH", "levels"),
        ("Proposals in the inbox", "rhymebook.assistant.inbox:MAX_WAITING", ""),
        ("Rows in a list for an assistant", "rhymebook.assistant.answers:MAX_ROWS", ""),
        ("Records in one `fetch`", "rhymebook.assistant.answers:MAX_RECORDS", ""),
    ],
    "Cut short or split, never refused": [
        ("Warnings about one record, and unknown keys checked in it", "rhymebook.storage.yaml_read:MOST_REMARKS", ""),
        ("Text of an untagged decision from which tags are read", "rhymebook.index.rows:MOST_TAGGED", "characters"),
        ("Fills in one draft; more go into another", "rhymebook.exchange.trades:MAX_FILLS", ""),
        ("Warnings of one kind about a price file", "rhymebook.market.stored_series:MAX_FLAGS", ""),
        ("Errors listed for one audit chain", "rhymebook.evidence.chains:MOST_PROBLEMS", ""),
        ("Lines of a file that `audit verify` compares", "rhymebook.evidence.verify_words:MOST_LINES_COMPARED", ""),
        ("Lines shown of one difference", "rhymebook.evidence.verify_words:MOST_LINES_SHOWN", ""),
        ("Newest decisions that `patterns suggest` compares", "rhymebook.journal.suggestions:MAX_CALLS", ""),
        ("Lessons of one call that it compares", "rhymebook.journal.suggestions:MOST_LESSONS", ""),
        ("Text of a decision from which its action is read", "rhymebook.journal.positions:MOST_READ", "characters"),
        ("Calls that `calls` prints without `--limit`", "rhymebook.cli.journal:SHOWN", ""),
        ("Open calls, and open actions, in a committee pack", "rhymebook.reports.committee_pack:MOST_ROWS", ""),
        (
            "Symbols from the journal in one fetch, the latest first",
            "rhymebook.market.download.listings:MAX_SYMBOLS",
            "",
        ),
        ("An assistant's briefing", "rhymebook.assistant.briefing:MAX_CHARACTERS", "characters"),
        ("One page of a fetched record", "rhymebook.assistant.answers:MAX_RECORD_CHARACTERS", "characters"),
    ],
    "On a page of the app": [
        ("A list, before its button for more", "rhymebook.ui.widgets.common:PAGE_SIZE", "items"),
        ("A preview", "rhymebook.ui.widgets.common:MOST_ROWS", "rows"),
        ("A select box; for another record, type its id", "rhymebook.ui.choices:MOST", "choices"),
        (
            "A journal in which Evidence, Tidy up and Suggestions run without being asked",
            "rhymebook.ui.widgets.surveys:LARGE",
            "decisions",
        ),
    ],
}

FORMS = {
    Form.TEXT: "a line",
    Form.PROSE: "text",
    Form.ID: "an id",
    Form.NUMBER: "a number",
    Form.FLAG: "yes or no",
    Form.DAY: "a date",
    Form.MOMENT: "a date, perhaps with a time",
    Form.TEXTS: "a list of texts",
    Form.LABELS: "a list of labels",
    Form.LINKS: "a list of links",
    Form.NUMBERS: "a list of numbers",
    Form.TABLE: "names, each with a text",
    Form.SECTIONS: "a list of entries",
    Form.ANY: "anything",
}
COMMON_OPTIONS = ("--dir", "--json")


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def page(title: str, *blocks: str) -> str:
    return "\n\n".join([NOTICE, f"# {title}", *blocks]) + "\n"


def option_row(parameter: Any, context: typer.Context) -> tuple[str, str]:
    """As `--help` gives it, less the names of Python's types."""
    usage, meaning = parameter.get_help_record(context)
    is_option = parameter.param_type_name == "option"
    usage = re.sub(r" <([^|]*)>$", lambda found: placeholder(found[1]) * is_option, usage)
    meaning = re.sub(r"(; )?[\d<=]*x[<>=\d]+(?=\]$)", "", meaning).removesuffix("[]")
    return f"`{usage.removeprefix(' / ')}`", " ".join(meaning.split())


def placeholder(type_name: str) -> str:
    return {"int": " N", "float": " N", "path": " PATH"}.get(type_name.split()[0], " TEXT")


def commands_page() -> str:
    sections, without_json = [], []
    order = ["rhymebook", *" ".join(MODULES.values()).split()]
    for full_name, command in sorted(commands(), key=lambda found: order.index(found[0].split()[:2][-1])):
        name = full_name.removeprefix("rhymebook ")
        own = [parameter for parameter in command.params if not set(parameter.opts) & set(COMMON_OPTIONS)]
        rows = [option_row(parameter, typer.Context(command)) for parameter in own]
        sections += [f"## {name}", command.help, *([table(("Takes", "Meaning"), rows)] if rows else [])]
        if name != full_name and not any("--json" in parameter.opts for parameter in command.params):
            without_json.append(f"`{name}`")
    return page(
        "Commands",
        "Each follows the word `rhymebook`. All take `--dir`, the [workspace's folder](files.md#the-folder), and "
        f"`--help`. They take [`--json`](scripting.md#json) too, except {', '.join(without_json)}.",
        *sections,
    )


def holds(shape: Shape) -> str:
    return ", ".join(f"`{choice}`" for choice in shape.choices) or FORMS[shape.form]


def meaning_of(shape: Shape) -> str:
    return f"{shape.title}. {shape.description}" if shape.description else shape.title


def field_rows(section: Shape, prefix: str = "") -> Iterator[tuple[str, str, str]]:
    for path, shape in section.leaves():
        name = prefix + ".".join(path)
        yield f"`{name}`" + " (required)" * shape.required, holds(shape), meaning_of(shape)
        yield from field_rows(shape, f"{name}[].")


def fields_page() -> str:
    sections = []
    for model in (*KINDS.values(), Translation):
        rows = field_rows(shape_of(model))
        sections += [f"## {model.__name__}", str(model.__doc__), table(("Field", "Holds", "Meaning"), rows)]
    return page(
        "Fields",
        "The fields of each kind of [record](files.md#a-record). `a.b` is `b` under `a`, and `a[].b` is `b` in each "
        "entry of the list `a`. A field within a section or an entry is required only where that is present. "
        "An episode also needs `narrative.trigger` and `narrative.decision`, unless it is a draft. For an editor, the "
        "same stands as JSON Schema in [`schemas/`](../../schemas).",
        f"[Freezing](files.md#how-a-file-is-written) covers an episode's {', '.join(f'`{name}`' for name in FROZEN)}.",
        *sections,
    )


def settings_page() -> str:
    rows = []
    for path, shape in shape_of(Settings).leaves():
        value = Settings().model_dump(mode="json")
        for name in path:
            value = value[name]
        default = "" if value in (None, []) else f"`{str(value).lower() if isinstance(value, bool) else value}`"
        choices = f": {holds(shape)}" if shape.choices else ""
        rows.append((f"`{'.'.join(path)}`", default, (meaning_of(shape) or path[-1].capitalize()) + choices))
    return page(
        "Settings",
        "These stand in the workspace's `rhymebook.yaml`. The Settings page edits all but `format` and `team`.",
        table(("Key", "Default", "Meaning"), rows),
        "A workspace of a newer `format` than the program knows is refused. Without `language`, the browser's or the "
        "system's is used. With `suitability.valid_months: 0`, assessments never expire.",
    )


def amount(place: str, unit: str) -> str:
    limit = resolve_name(place)
    number = limit() if callable(limit) else limit
    return f"{number / MB if unit == 'MB' else number:,.10g} {unit}".strip()


def limits_page() -> str:
    sections = []
    for heading, limits in LIMITS.items():
        rows = [(what, amount(place, unit)) for what, place, unit in limits]
        sections += [f"## {heading}", table(("What", "At most"), rows)]
    return page(
        "Limits",
        "What goes beyond a limit is refused with a message that names it, and nothing is written. The number of "
        "records and the length of the audit log have no limit. A megabyte is 2²⁰ bytes. An export or a bundle near "
        "its limit can need several times its size in memory.",
        *sections,
    )


def series_page() -> str:
    frequencies = {True: "monthly", False: "daily", None: "either"}
    rows = [(f"`{name}`", series.label, frequencies[series.monthly]) for name, series in STANDARD.items()]
    return page(
        "Standard series",
        "Rhymebook looks for [market data](market-data.md) under these names.",
        table(("Name", "Holds", "Frequency"), rows),
    )


def pages() -> dict[str, str]:
    """Each generated page's text, by its file's name."""
    return {
        "commands.md": commands_page(),
        "fields.md": fields_page(),
        "settings.md": settings_page(),
        "limits.md": limits_page(),
        "series.md": series_page(),
    }


if __name__ == "__main__":
    for file_name, text in pages().items():
        (REFERENCE / file_name).write_text(text, "utf-8")

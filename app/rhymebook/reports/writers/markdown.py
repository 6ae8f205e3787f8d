"""The Markdown writer. It has no chart: the table beside each chart holds the figures."""

import re

from rhymebook.reports.document import Block, Bullets, Document, Heading, Item, NewPage, Paragraph, Table

# What CommonMark, GitHub or Obsidian would take for markup: anywhere, and at the start of a line.
_MARKUP = re.compile(r"[\\`*_\[\]<>|$~#]|&(?=#?\w+;)|(?<=[=%])[=%]")
_OPENING = re.compile(r"^(?=[-+=](?![\d.]))|^\d+(?=[.)](?: |$))")
_BACKSLASH = r"\\\g<0>"


def escaped(text: str, line_break: str = "  \n") -> str:
    r"""
    >>> print(escaped("$5 to $8, *x* <b>"))
    \$5 to \$8, \*x\* \<b\>
    """
    return line_break.join(_escaped_line(line.strip()) for line in text.splitlines() if line.strip())


def _escaped_line(line: str) -> str:
    return _OPENING.sub(r"\g<0>\\", _MARKUP.sub(_BACKSLASH, line))


def write(document: Document) -> bytes:
    parts = [f"# {escaped(document.title)}", escaped(document.subtitle), *map(_block, document.blocks)]
    return ("\n\n".join(part for part in parts if part) + "\n").encode()


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * level} {_MARKUP.sub(_BACKSLASH, ' '.join(text.split()))}"
        case NewPage(title, subtitle):
            return f"---\n\n# {escaped(title)}\n\n{escaped(subtitle)}"
        case Paragraph(text, "quote"):
            return "> " + escaped(text, "  \n> ")
        case Paragraph(text):
            return escaped(text)
        case Bullets(items, numbered):
            return "\n".join(
                f"{f'{number}.' if numbered else '-'} {_item(item)}" for number, item in enumerate(items, 1)
            )
        case Table(header, rows):
            rule = ["---:" if block.is_figure(column) else "---" for column in range(len(header))]
            head, *body = ([escaped(cell, " ") for cell in row] for row in (header, *rows))
            return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, rule, *body))
    return ""


def _item(item: Item) -> str:
    text = escaped(item.text, "  \n   ")
    return f"**{escaped(item.lead, ' ')}** {text}" if item.lead else text

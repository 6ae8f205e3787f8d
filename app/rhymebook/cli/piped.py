"""Text that is piped or pasted into a command."""

import sys

from rhymebook.cli.output import say
from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.storage.encoding import BOM, decode, with_lf


def piped_text(most_characters: int, too_long: RhymebookError) -> str:
    """Standard input as text. No more is read than so many characters could take up."""
    if sys.stdin and sys.stdin.isatty():
        say(_("Paste the text, then press Ctrl+D on a new line (on Windows, Ctrl+Z and Enter)."))
    most = 4 * (most_characters + 1)  # bytes, with a BOM
    data = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
    if len(data) > most:
        raise too_long
    text = with_lf(decode(data)[0].removeprefix(BOM)).strip()
    if "\0" in text or text.startswith("%PDF-"):
        raise refusal("not-text", _("Standard input is not plain text."), _("Save the note as text, or paste it."))
    if not text:
        raise refusal("no-text", _("Standard input is empty."), _("Pipe the text in, or give it in place of -."))
    return text

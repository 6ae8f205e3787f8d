"""A client's yearly letter, to read and to send."""

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.client import Client
from rhymebook.reports.client_brief import is_restricted
from rhymebook.reports.client_letter import letter, years
from rhymebook.reports.writers import render
from rhymebook.storage.records import Stored
from rhymebook.ui import draw, inputs
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import documents


def show(book: Book, stored: Stored[Client]) -> None:
    client = stored.record
    if is_restricted(book, client):
        draw.alert(_("This client is restricted, so nothing about them is exported."), "warn")
        return
    advised = {year: str(year) for year in years(book, client)}
    if not advised:
        draw.alert(_("No decision names this client yet. Log one, and it appears here."))
        return
    year = inputs.segments(draft(f"letter:{client.id}"), "year", _("Year"), advised, max(advised), required=True)
    content = letter(book, stored.path, year if year in advised else None)
    draw.note(
        _("It quotes each decision as you wrote it, and nothing else of the journal. Read it before you send it.")
    )
    documents.downloads(f"letter_{client.id}_{year}", lambda suffix: render(content, suffix))
    documents.show(content)

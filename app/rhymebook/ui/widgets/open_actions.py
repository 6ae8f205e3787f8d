"""The actions that meetings have left open."""

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal import meetings
from rhymebook.ui import draw, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common
from rhymebook.ui.widgets.common import joined


def open_actions(book: Book, *, except_of: str | None = None) -> None:
    found = [item for item in kept(meetings.open_actions, book) if item.review_id != except_of]
    if found:
        draw.heading(_("Open actions"))
    for item in common.each(found, draft("actions")):
        action = item.action
        with draw.row(border=True):
            late = draw.chips([_("Overdue")] if action.due and action.due < book.today() else [], "warn")
            draw.html(draw.paragraph(action.text), draw.paragraph(late + joined(action.owner, action.due), "note"))
            if write_button(_("Mark as done"), key=f"done:{item.review_id}:{item.number}", icon=":material/check:"):
                meetings.complete_action(book, item)
                session.done(_("Saved."))

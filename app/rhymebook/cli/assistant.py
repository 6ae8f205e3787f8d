"""Commands for an AI assistant, and for deciding on what it proposes."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rhymebook.cli.framework import (
    Folder,
    Json,
    Reason,
    app,
    book_option,
    command,
    has_subcommand,
    pairs,
    stay_running,
    use_folder,
)
from rhymebook.cli.output import reply, say, show, table
from rhymebook.errors import RhymebookError
from rhymebook.i18n import _
from rhymebook.index.book import Book

if TYPE_CHECKING:
    from rhymebook.assistant.approval import Preview

group = typer.Typer(rich_markup_mode=None)
app.add_typer(group, name="inbox")

ProposalId = Annotated[str, typer.Argument(metavar="PROPOSAL", help="Its id, such as PR_3F9A1C.")]


@command("mcp")
def serve_assistant(book: Book) -> None:
    """Serve the journal to an AI assistant, over standard input and output."""
    from rhymebook.assistant.mcp_server import server_for

    stay_running()
    server_for(book).run("stdio")


@command("brief")
def brief(book: Book, as_json: Json = False) -> None:
    """Print the briefing that an assistant gets, for a MEMORY.md."""
    from rhymebook.assistant.briefing import briefing
    from rhymebook.assistant.screened_book import screened

    text = briefing(seen := screened(book))
    if as_json:
        reply({"briefing": text, "unreadable": len(seen.catalog.unreadable)})
    else:
        show(text)


@group.callback(invoke_without_command=True)
def inbox_command(context: typer.Context, as_json: Json = False, folder: Folder = None) -> None:
    """See, approve or reject what assistants have proposed. Without a command, lists it, oldest first."""
    use_folder(folder)
    if not has_subcommand(context, options_given=as_json):
        _list(book_option(), as_json)


def _list(book: Book, as_json: bool) -> None:
    from rhymebook.assistant import approval, inbox, proposal_words

    found = inbox.waiting(book)
    with book.steady():
        previews = [approval.preview(book, proposal) for proposal in found.proposals]
    for problem in found.damaged.values():
        say(str(problem))
    if as_json:
        reply({"proposals": list(map(_described, previews)), "unreadable": len(found.damaged)})
        return
    rows = [
        (
            p.proposal.id,
            p.proposal.at.date(),
            p.proposal.by,
            proposal_words.action(p.proposal),
            p.title,
            proposal_words.state(p),
        )
        for p in previews
    ]
    table([_("Id"), _("Date"), _("By"), _("What"), _("Title"), _("Note")], rows)
    say(_("To see one: rhymebook inbox show ID") if rows else _("No proposals are waiting."))


def _described(preview: "Preview") -> dict[str, Any]:
    proposal = preview.proposal
    facts = {name: getattr(proposal, name) for name in ("id", "action", "kind", "target", "by", "at", "reason")}
    return facts | {"title": preview.title, "stale": preview.stale}


@command("show", group)
def show_proposal(book: Book, name: ProposalId, as_json: Json = False) -> None:
    """Show the difference that a proposal makes, field by field."""
    from rhymebook.assistant import approval, inbox, proposal_words

    preview = approval.preview(book, inbox.load(book, name))
    if as_json:
        problems = [problem.as_json() for problem in preview.problems]
        reply(_described(preview) | {"differences": list(map(asdict, preview.differences)), "problems": problems})
    else:
        show(*proposal_words.lines(preview))


@command("approve", group)
def approve(
    book: Book,
    name: ProposalId,
    assignments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FIELD=VALUE]...", help="Your own values, in place of the proposed ones."),
    ] = None,
    skip: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="Leave this proposed field out. Repeatable.")
    ] = None,
    reason: Reason = None,
    even_if_changed: Annotated[
        bool, typer.Option("--even-if-changed", help="Apply it although the record has changed since.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Apply a proposal, as it stands or with your edits."""
    from rhymebook.assistant import approval, inbox, proposal_words

    edits = pairs(assignments)
    preview = approval.preview(book, approval.edited(inbox.load(book, name), edits, skip or (), reason))
    if preview.problems:
        raise RhymebookError(*preview.problems)
    record_id = approval.approve(book, preview.proposal, over=preview.version if even_if_changed else None)
    if as_json:
        reply({"id": record_id})
    say("\n".join(proposal_words.lines(preview)))
    if preview.proposal.action == "delete":
        say(_("Deleted. To undo it: rhymebook restore {id}", id=record_id))
    else:
        say(_("Saved as {id}", id=record_id))


@command("reject", group)
def reject(book: Book, name: ProposalId, as_json: Json = False) -> None:
    """Discard a proposal. Nothing of its text is kept."""
    from rhymebook.assistant import inbox

    inbox.remove(book, name)
    say(_("Rejected."))
    if as_json:
        reply({"id": name})

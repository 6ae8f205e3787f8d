"""Commands for the audit log, the evidence bundle and purge."""

import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rhymebook.cli.framework import Clients, Json, Name, Output, Since, Until, command, day, subcommands
from rhymebook.cli.output import reply, save, say, show, table, unreadable
from rhymebook.errors import refusal
from rhymebook.i18n import _, ngettext
from rhymebook.index.book import Book

if TYPE_CHECKING:
    from rhymebook.evidence.purge import Plan
    from rhymebook.evidence.verify import Verification

audit = subcommands("audit", "Check the journal against its log, and gather evidence.")


@command("verify", audit)
def verify_log(
    book: Book,
    heads: Annotated[
        list[str] | None,
        typer.Option("--head", metavar="HASH", help="A head kept earlier, which must still be in a chain. Repeatable."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Check each chain, and every record against the log. Exits 1 on a broken chain; edits by hand are listed."""
    from rhymebook.evidence import verify, verify_words

    result = verify.verify(book, heads or ())
    left_out = unreadable(book)
    if as_json:
        reply({**_verification_json(book, result), "unreadable": left_out})
    else:
        _show_verification(book, result)
        say(verify_words.summary(result))
        say(_("To accept a change: rhymebook audit accept ID --reason WHY") if result.changed else "")
    raise typer.Exit(int(not result.is_whole))


def _verification_json(book: Book, result: "Verification") -> dict[str, Any]:
    from rhymebook.evidence.verify_words import difference

    return {
        "chains": [{"device": c.device, "entries": len(c.entries), "head": c.head} for c in result.chains],
        "checked": result.checked,
        "problems": [problem.as_json() for problem in result.problems],
        "findings": [
            {
                "id": f.id,
                "path": f.path and book.relative(f.path),
                "status": f.status,
                "difference": difference(book, f),
            }
            for f in result.findings
        ],
    }


def _show_verification(book: Book, result: "Verification") -> None:
    """The heads come last, where they are still on the screen after a long list."""
    from rhymebook.evidence import verify_words

    for finding in (*result.unlogged, *result.changed):
        path = book.relative(finding.path) if finding.path else ""
        names = "  ".join(filter(None, dict.fromkeys((finding.id, path))))
        details = [f"    {line}" for line in verify_words.difference(book, finding).splitlines()]
        show(f"{_(verify_words.STATUSES[finding.status])}: {names}", *details)
    for problem in result.problems:
        show(f"{_('error') if problem.is_error else _('warning')}: {problem}")
    for chain in result.chains:  # On one line however narrow the terminal, so that the hash can be copied.
        label = ngettext(
            "Head of {device}, {count} entry:",
            "Head of {device}, {count} entries:",
            len(chain.entries),
            device=chain.device,
        )
        show(f"{label} {chain.head or ''}")


@command("accept", audit)
def accept_change(
    book: Book,
    reason: Annotated[str, typer.Option(help="Why the change was made. It is kept in the history folder.")],
    names: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Ids or paths.")] = None,
    unlogged: Annotated[bool, typer.Option("--unlogged", help="Take in all files that the log has not seen.")] = False,
    as_json: Json = False,
) -> None:
    """Accept changes made outside Rhymebook, with a reason."""
    from rhymebook.evidence import verify
    from rhymebook.evidence.verify import findings_named

    if not (names or unlogged):
        raise typer.BadParameter("name a record, or give --unlogged.", param_hint="ID")
    result = verify.verify(book)
    named = [finding for name in names or () for finding in findings_named(book, result, name)]
    findings = list(dict.fromkeys(named + result.unlogged * unlogged))
    verify.accept(book, findings, reason)
    say(ngettext("Accepted {count} file.", "Accepted {count} files.", len(findings)))
    if as_json:
        reply({"accepted": list(dict.fromkeys(finding.id for finding in findings))})


@command("bundle", audit)
def bundle(
    book: Book,
    output: Output,
    clients: Clients = None,
    since: Since = None,
    until: Until = None,
    as_json: Json = False,
) -> None:
    """Write a .zip of a client's or a period's records, versions and log entries. Exits 1 if the log is broken."""
    from rhymebook.evidence.bundle import extracts_in_words, make_bundle, withheld_in_words
    from rhymebook.evidence.scope import Scope

    if output.suffix.lower() != ".zip":
        raise refusal("bad-format", _("A bundle is a zip file."), _("End its name in .zip."), path=output)
    result = make_bundle(book, Scope(clients or (), day(since, "--since"), day(until, "--until")))
    save(output, result.data)
    say(withheld_in_words(result.withheld))
    say(extracts_in_words(len(result.extracts)))
    say("" if result.is_whole else _("The audit log is broken, and the bundle's index says so."))
    left_out = unreadable(book)
    if as_json:
        reply({"path": output, "records": result.records, "withheld": result.withheld, "unreadable": left_out})
    raise typer.Exit(int(not result.is_whole))


@command("purge")
def purge_record(
    book: Book,
    name: Name,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")] = False,
    as_json: Json = False,
) -> None:
    """Remove a record for good, with its versions and attachments. Lists them first; exits 1 unless confirmed."""
    from rhymebook.evidence import purge
    from rhymebook.evidence.purge import plan_purge

    plan = plan_purge(book, name)
    if not as_json:
        _show_plan(book, plan)
    confirmed = yes or (not as_json and _is_confirmed(plan.id))
    if confirmed:
        plan = purge.purge(book, plan)
        say(_("Purged {id}. Backups, exports and git's history still hold it.", id=plan.id))
    else:
        say(_("Nothing was changed. To confirm without being asked, add --yes."))
    if as_json:
        mentions = [{"id": mention.id, "path": book.relative(mention.path)} for mention in plan.mentions]
        reply({"id": plan.id, "purged": confirmed, "files": list(map(book.relative, plan.files)), "mentions": mentions})
    raise typer.Exit(int(not confirmed))


def _show_plan(book: Book, plan: "Plan") -> None:
    from rhymebook.evidence.purge import files_table, mentions_table

    files, mentions = files_table(book, plan), mentions_table(book, plan)
    show(_("Purging {id} removes these files for good, and its rows in the index:", id=plan.id))
    table(files.header, files.rows)
    if mentions.rows:
        show("", _("These mention it, and are left as they are:"))
        table(mentions.header, mentions.rows)


def _is_confirmed(record_id: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    question = _("This cannot be undone. Type {id} to go on", id=record_id)
    return str(typer.prompt(question, default="", show_default=False, err=True)).strip() == record_id

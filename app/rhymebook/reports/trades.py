"""An import of trades, and a realised return, in words and tables for the page and the terminal alike."""

from rhymebook.exchange.accounts import Account
from rhymebook.exchange.brokers.fills import UNREADABLE
from rhymebook.exchange.trades import TradeImport
from rhymebook.i18n import _, listed, ngettext, sentences
from rhymebook.journal.realised_returns import Realised
from rhymebook.model.fills import figure, price_in_words
from rhymebook.reports import phrases
from rhymebook.reports.document import Table


def trades_in_words(result: TradeImport) -> str:
    statement, drafts, changed = result.statement, len(result.drafts), len(result.revised)
    unread = sum(row.code == UNREADABLE for row in statement.skipped)
    return sentences(
        ngettext("{count} new draft.", "{count} new drafts.", drafts) if drafts else _("No new drafts."),
        _("Fills imported before: {known} of {fills}.", known=result.known, fills=len(statement.fills))
        if result.known
        else "",
        _("Rows skipped: {count}.", count=len(statement.skipped)) if statement.skipped else "",
        _("Earlier imports brought up to date: {count}.", count=changed) if changed else "",
        _("Rows that may be trades but could not be read: {count}.", count=unread) if unread else "",
        _("Nothing has been written yet.") if result.dry_run else "",
    )


def trade_tables(result: TradeImport) -> list[Table]:
    """The new drafts, the decisions that change, and the rows that were skipped."""
    revised = [[str(one.stored.record.day), one.title, one.in_words] for one in result.revised]
    skipped = sorted(result.statement.skipped, key=lambda row: row.code != UNREADABLE)
    several = len({row.sheet for row in skipped} | {fill.sheet for fill in result.statement.fills}) > 1
    lines = [[f"{row.sheet} {row.line}" if several else str(row.line), row.reason] for row in skipped]
    return [
        _drafts(result),
        Table([_("Date"), _("Imported before"), _("What changes")], revised),
        Table([_("Line"), _("Why it was skipped")], lines),
    ]


def _drafts(result: TradeImport) -> Table:
    """Without a column that no draft fills."""
    drafts = result.drafts
    returns = [draft.realised.percent if draft.realised else None for draft in drafts]
    words = {
        _("Date"): [str(draft.episode.day) for draft in drafts],
        _("Draft"): [draft.episode.heading for draft in drafts],
        _("Clients"): [listed(draft.episode.clients) for draft in drafts],
    }
    figures = {
        _("Fills"): [str(len(draft.fills)) for draft in drafts],
        _("Realised"): ["" if percent is None else phrases.change(percent) for percent in returns],
    }
    columns = {name: cells for name, cells in (words | figures).items() if any(cells)}
    return Table(list(columns), list(zip(*columns.values(), strict=True)), len(columns.keys() & words))


def whose_account(account: Account) -> str:
    """The question that asks for an account's client."""
    if not account.printed:
        return ngettext("Whose is this fill?", "Whose are these {count} fills?", account.fills)
    return ngettext(
        "Whose is the account {account}, with {count} fill?",
        "Whose is the account {account}, with {count} fills?",
        account.fills,
        account=account.label,
    )


def untied_note(result: TradeImport) -> str:
    """For a terminal: the accounts whose drafts have no client."""
    labels = [account.label for account in result.accounts if account.printed and not account.clients]
    if not labels:
        return ""
    hint = _("To give the drafts a client, import again with --client ID, or --account NUMBER=ID for each account.")
    return sentences(_("Accounts with no client: {accounts}.", accounts=listed(labels[:20])), hint)


def realised_in_words(found: Realised) -> str:
    closing = found.closings[-1]
    prices = _(
        "{quantity} bought at {bought} and sold at {sold} by {date}",
        quantity=figure(found.quantity),
        bought=price_in_words(found.bought_at, closing.purchase.currency),
        sold=price_in_words(found.sold_at, closing.sale.currency),
        date=phrases.full_date(closing.sale.day),
    )
    if found.percent is None:
        return sentences(_("{text}.", text=prices), found.remark)
    change = phrases.change(found.percent)
    told = _("Realised {change}, before fees and dividends: {prices}.", change=change, prices=prices)
    return sentences(told, found.remark)

"""Importing a broker's file: the preview, whose each account is, and the button."""

from functools import partial
from pathlib import Path

import streamlit as st

from rhymebook.exchange.accounts import account_key, is_whole_number
from rhymebook.exchange.brokers.layouts import ROLES
from rhymebook.exchange.known_fills import digest
from rhymebook.exchange.trades import TradeImport, import_trades
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.client import Client
from rhymebook.reports.trades import trade_tables, trades_in_words, whose_account
from rhymebook.ui import choices, draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import Draft, draft
from rhymebook.ui.widgets import common, uploads


def show(book: Book, page: Draft) -> None:
    draw.text(_("Each order becomes a draft that waits for its why. Account numbers and names are not kept."))
    if not (file := inputs.upload(page, "trades", _("Your broker's export of trades"))):
        return
    form, meanings = draft(f"trades:{file.id}"), choices.translated(ROLES)
    owners: dict[str, list[str]] = form.typed.setdefault("owners", {})
    read = partial(import_trades, book, Path(file.name), file.data, owners=owners)
    found, answers = uploads.answered(form, partial(read, dry_run=True), meanings)
    if not found:
        if owners:  # They may be what was refused, as when another column is chosen for the account.
            form.forget(*(name for name in form.typed if name.startswith("owner")))
            st.rerun()
        return
    for message in (trades_in_words(found), *found.notes):
        draw.alert(message)
    _ask_whose(book, form, found, owners)
    for table in trade_tables(found):
        common.table(table)
    with st.expander(_("Columns")):
        uploads.columns(form, meanings, found.statement.headers, found.statement.columns)
    label = _("Add the drafts") if found.drafts or not found.has_news else _("Save")
    if write_button(label, type="primary", icon=":material/check:", disabled=not found.has_news):
        session.tell(trades_in_words(read(**answers)))
        page.clear()
        navigation.go("today")


def _ask_whose(book: Book, form: Draft, found: TradeImport, owners: dict[str, list[str]]) -> None:
    """A box of clients for each account. A new choice goes into `owners`, and the file is read again."""
    clients = choices.records(book, Client.kind)
    if not clients:
        return
    for account in common.each(found.accounts, form):
        name = f"owner:{digest(account_key(account.printed))}"
        tip = _("It stays theirs for later files.") if is_whole_number(account.printed) else None
        options = {"placeholder": _("No client"), "help": tip, "accept_new_options": len(clients) == choices.MOST}
        chosen = inputs.several(form, name, draw.label(whose_account(account)), clients, account.known, **options)
        if name in form.typed and owners.get(account.printed) != chosen:
            owners[account.printed] = chosen
            st.rerun()

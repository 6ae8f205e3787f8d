"""Market series in words and tables."""

from collections.abc import Sequence
from datetime import date

from rhymebook.i18n import _, listed, ngettext, sentences
from rhymebook.market.base_rates import INDEX_NAMES, index_name
from rhymebook.market.download import Fetched
from rhymebook.market.download.listings import SERVICES, Listing, Wanted
from rhymebook.market.highs import FRESH, FromHigh
from rhymebook.market.import_prices import STANDARD, Preview
from rhymebook.market.series import Points
from rhymebook.market.series_history import ENDINGS, Earlier
from rhymebook.market.stored_series import Summary
from rhymebook.reports import phrases
from rhymebook.reports.document import Table

_NAMED = 8  # of the instruments that have no symbol


def series_label(name: str) -> str:
    """What a standard series holds; empty for any other."""
    return _(STANDARD[name].label) if name in STANDARD else ""


def series_table(summaries: Sequence[Summary]) -> Table:
    rows = [
        [
            s.name,
            series_label(s.name) or _("Your own"),
            str(s.first[0]),
            str(s.last[0]),
            f"{s.last[1]:g}",
            str(s.rows),
        ]
        for s in summaries
    ]
    return Table([_("Name"), _("What it holds"), _("From"), _("To"), _("Latest"), _("Rows")], rows, 2)


def preview_in_words(preview: Preview) -> str:
    summary = preview.summary
    return _(
        "Column “{column}”: {rows} rows, {first} to {last}. New: {new}. Changed: {changed}. The same: {same}.",
        column=preview.column,
        rows=summary.rows,
        first=summary.first[0],
        last=summary.last[0],
        **preview.merge.as_json(),
    )


def earlier_in_words(earlier: Earlier) -> str:
    summary = earlier.summary
    if summary:
        values = {"first": summary.first[0], "last": summary.last[0], "value": summary.last[1]}
        span = ngettext(
            "{count} row, {first} to {last}, ending at {value:g}",
            "{count} rows, {first} to {last}, ending at {value:g}",
            summary.rows,
            **values,
        )
    else:
        span = _("not readable as a series")
    return f"{earlier.name} · {span} · {_(ENDINGS[earlier.op])} {earlier.until:%Y-%m-%d %H:%M}"


def listing_name(listing: Listing) -> str:
    return index_name(listing.series) if listing.series in INDEX_NAMES else listing.symbol


def listings_table(listings: Sequence[Listing]) -> Table:
    rows = [
        [each.symbol, _(SERVICES[each.service]), series_label(each.series) or each.named, each.series]
        for each in listings
    ]
    return Table([_("Symbol"), _("Sent to"), _("Stands for"), _("Stored as")], rows)


def left_out(wanted: Wanted) -> str:
    """Which of the journal's instruments a fetch would pass over, and why."""
    names = listed(wanted.unlisted[:_NAMED])
    if len(wanted.unlisted) > _NAMED:
        names = _("{names} and {count} more", names=names, count=len(wanted.unlisted) - _NAMED)
    return sentences(
        names and _("These have no symbol in their name, and are left out: {names}.", names=names),
        _("{count} that only older decisions name are left out.", count=wanted.beyond_limit)
        if wanted.beyond_limit
        else "",
    )


def fetched_in_words(fetched: Fetched) -> str:
    merges = [merge for _summary, merge in fetched.series]
    counts = {"new": sum(merge.new for merge in merges), "changed": sum(merge.changed for merge in merges)}
    return _("Series fetched: {count}. New values: {new}. Changed: {changed}.", count=len(merges), **counts)


def fall_in_words(fall: FromHigh) -> str:
    values = {"index": index_name(fall.index), "date": phrases.full_date(fall.day)}
    if fall.peak == fall.day:
        return _("The {index} closed at its highest in a year on {date}.", **values)
    return _(
        "The {index} is {depth} below its high of {peak}, at the close of {date}.",
        depth=phrases.level(fall.depth),
        peak=phrases.full_date(fall.peak),
        **values,
    )


def why_no_fall(index: str, closes: Points | None, today: date) -> str:
    name = index_name(index)
    if closes and today - closes.days[-1] > FRESH:
        last = phrases.full_date(closes.days[-1])
        return _(
            "Your closes of the {index} end on {date}, too long ago to say where it stands.", index=name, date=last
        )
    return _("With a year of the {index}'s closes, this line shows how far it is below its high.", index=name)

"""Commands that ask what period this is like."""

from dataclasses import replace
from typing import Annotated, Literal

import typer

from rhymebook import i18n
from rhymebook.cli.framework import AsOf, Json, Output, Tags, command, day, pairs
from rhymebook.cli.output import reply, save, say, unreadable
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.recall.query import Query

FromData = Annotated[bool, typer.Option("--from-data", help="Take today's numbers from the imported series.")]


def query_options(
    text: Annotated[
        str, typer.Argument(metavar="[TEXT]", help="The market in a few sentences, in English or Chinese.")
    ] = "",
    tags: Tags = None,
    record: Annotated[str | None, typer.Option(metavar="ID", help="Take the situation from this record.")] = None,
    as_of: AsOf = None,
    top: Annotated[int, typer.Option(min=1, help="How many analogues.")] = 5,
    method: Annotated[Literal["weighted", "classic"], typer.Option(help="How to score.")] = "weighted",
    min_age: Annotated[int | None, typer.Option(min=0, help="In months: 12 for events, 0 for episodes.")] = None,
    kind: Annotated[
        str | None, typer.Option("--type", help="Only events of this type, or episodes of this regime.")
    ] = None,
    region: Annotated[str | None, typer.Option(help="Only events of this region, such as US or CN.")] = None,
    among: Annotated[Literal["events", "episodes"], typer.Option("--in", help="Where to look.")] = "events",
    now: Annotated[
        list[str] | None,
        typer.Option(metavar="FIGURE=VALUE", help="Today in numbers, such as inflation=3.1. Repeatable."),
    ] = None,
    market: Annotated[str, typer.Option(help="The region whose numbers those are.")] = "US",
    sort: Annotated[Literal["score", "distance"], typer.Option(help="The order of the analogues found.")] = "score",
) -> Query:
    if not (text.strip() or tags or record or now):
        raise typer.BadParameter("describe the market, or give --tag, --record or --now.")
    return Query(
        text,
        tags or (),
        record=record,
        as_of=day(as_of, "--as-of"),
        top=top,
        method=method,
        min_age=min_age,
        type=kind,
        region=region,
        among=among,
        conditions=pairs(now),
        market=market.upper(),
        sort=sort,
    )


def _prepared(book: Book, query: Query, from_data: bool, language: str | None = None) -> Query:
    from rhymebook.recall.situation import language_for

    i18n.set_language(language or language_for(book, query))
    if not from_data:
        return query
    from rhymebook.market.today import known_conditions
    from rhymebook.reports import phrases

    readings = known_conditions(book, query.market, query.as_of)
    say("" if readings else _("No series of this market has been imported."))
    for field, reading in readings.items():
        say(f"{field} {reading.value} · {phrases.provenance(reading.series, reading.day, stale=reading.stale)}")
    return replace(query, conditions={**{field: found.value for field, found in readings.items()}, **query.conditions})


@command("like", query=query_options)
def like_command(book: Book, query: Query, from_data: FromData = False, as_json: Json = False) -> None:
    """Find the periods of market history, or the past decisions, that a situation is like."""
    from rhymebook.recall.ranking import like

    with book.steady():
        recall = like(book, _prepared(book, query, from_data))
        unreadable(book)
        if as_json:
            reply(recall.as_json())
        else:
            from rhymebook.cli.analogues import show_recall

            show_recall(book, recall)


@command("report", query=query_options)
def report(
    book: Book,
    query: Query,
    output: Output,
    from_data: FromData = False,
    lang: Annotated[
        Literal["en", "zh"] | None, typer.Option(help="By default the workspace's, else the text's.")
    ] = None,
    audience: Annotated[
        Literal["desk", "client"], typer.Option(help="The full report, or a one-page handout.")
    ] = "desk",
    differences: Annotated[
        list[str] | None, typer.Option("--difference", metavar="TEXT", help="A key difference of your own. Repeatable.")
    ] = None,
    attach: Annotated[str | None, typer.Option(metavar="ID", help="Also keep the report with this decision.")] = None,
    as_json: Json = False,
) -> None:
    """Write the historical-comparison report as .md, .html or .docx."""
    from rhymebook.reports.comparison import comparison
    from rhymebook.reports.saving import save_report
    from rhymebook.reports.writers import render

    query = _prepared(book, query, from_data, lang)
    document = comparison(book, query, audience=audience, own_differences=differences or ())
    data = render(document, output.suffix)
    if attach:
        save_report(book, document, attach)
    save(output, data)
    left_out = unreadable(book)
    if as_json:
        reply({"path": output, "unreadable": left_out})

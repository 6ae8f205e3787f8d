"""Commands that ask what period this is like."""

from typing import Annotated, Literal

import typer

from rhymebook import i18n
from rhymebook.cli.framework import AsOf, Json, Output, Tags, command, day, pairs
from rhymebook.cli.output import reply, save, say, unreadable
from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.values import split_labels
from rhymebook.recall.query import Query


def query_options(
    text: Annotated[
        str,
        typer.Argument(
            metavar="[TEXT]", help="The market in a few sentences, in English or Chinese; - reads standard input."
        ),
    ] = "",
    tags: Tags = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="TAG", help="Drop a tag that was read from the text. Repeatable.")
    ] = None,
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
    from_data: Annotated[bool, typer.Option("--from-data", help="Take the day's numbers from the series.")] = False,
    mix: Annotated[str | None, typer.Option(help="Replay this portfolio, such as stocks=60,bonds=40.")] = None,
    client: Annotated[str | None, typer.Option(metavar="ID", help="Replay this client's allocation.")] = None,
    amount: Annotated[str | None, typer.Option(metavar="N", help="What the portfolio is worth today.")] = None,
) -> Query:
    if text == "-":
        text = _piped_text()
    if not (text.strip() or tags or record or now or from_data):
        raise typer.BadParameter("describe the market, or give --tag, --record, --now or --from-data.")
    return Query(
        text,
        tags or (),
        without=split_labels(without or []),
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
        from_data=from_data,
        mix=mix,
        client=client,
        amount=amount,
    )


def _piped_text() -> str:
    """Standard input as a description."""
    from rhymebook.cli.importing import piped_text
    from rhymebook.recall.situation import MAX_CHARACTERS

    cause = _("The description is longer than {count:,} characters.", count=MAX_CHARACTERS)
    return piped_text(MAX_CHARACTERS, refusal("too-long", cause, _("A few sentences work best.")))


def _prepared(book: Book, query: Query, language: str | None = None) -> Query:
    from rhymebook.recall.corrections import struck_in_vain
    from rhymebook.recall.situation import language_for

    i18n.set_language(language or language_for(book, query))
    if query.from_data:
        _name_sources(book, query)
    for label in struck_in_vain(book, query):
        say(_("“{name}” was not read from the description, so leaving it out changes nothing.", name=label))
    return query


def _name_sources(book: Book, query: Query) -> None:
    from rhymebook.market.today import known_conditions

    for field, reading in known_conditions(book, query.market, query.as_of).items():
        if field not in query.conditions:
            say(f"{field} {reading.value} · {reading.series}, {reading.day}")


@command("like", query=query_options)
def like_command(book: Book, query: Query, as_json: Json = False) -> None:
    """Find the periods of market history, or the past decisions, that a situation is like."""
    from rhymebook.recall.rank import like

    with book.steady():
        recall = like(book, _prepared(book, query))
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
    from rhymebook.reports.comparison import comparison, save_report
    from rhymebook.reports.writers import render

    query = _prepared(book, query, lang)
    document = comparison(book, query, audience=audience, own_differences=differences or ())
    data = render(document, output.suffix)
    if attach:
        save_report(book, document, attach)
    save(output, data)
    left_out = unreadable(book)
    if as_json:
        reply({"path": output, "unreadable": left_out})

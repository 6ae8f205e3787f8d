"""The documents on a fall: the study, and a call sheet, which has a page for the advisor and a page to send."""

from datetime import date

from rhymebook.clients.risk import risk_on
from rhymebook.clients.timeline import Advice, timeline, withheld
from rhymebook.i18n import _, sentences
from rhymebook.index.book import Book
from rhymebook.journal.calls import call_of
from rhymebook.market.base_rates import index_name
from rhymebook.market.mix import Replays
from rhymebook.market.study import Study
from rhymebook.model.actions import action_of
from rhymebook.model.client import Client
from rhymebook.reports import calls, client_words, falls, phrases, replays
from rhymebook.reports.client_brief import clipped
from rhymebook.reports.document import Block, Document, Heading, NewPage, Paragraph, Table, bullets

EARLIER = 3  # pieces of advice, so that the advisor's page is one page whatever the history
_CELL, _NAME = 150, 50  # letters; a Chinese character takes two


def study_document(book: Book, study: Study, replayed: Replays | None) -> Document:
    """Every case, for the desk."""
    blocks: list[Block] = [Paragraph(falls.answer(study), "lead")]
    if study.cases:
        blocks += [Paragraph(falls.on_the_way(study)), *_present(falls.chart(study), falls.odds_table(study))]
        blocks += [Heading(_("Every case")), *_present(falls.cases_table(study), falls.events_table(study))]
    if replayed and replays.answer(replayed):
        blocks += [Heading(_("The portfolio")), *replays.through_falls(replayed), replays.periods_table(replayed)]
    notes = sentences(falls.no_forecast(), falls.method(study), falls.unstudied(study), _replay_method(replayed))
    title = _("Falls of {depth:g}% in the {index}", depth=study.depth, index=index_name(study.index))
    return Document(title, _subtitle(book, study), [*blocks, Paragraph(notes, "note"), *_disclaimer(book)])


def call_sheet(book: Book, client: Client, study: Study, replayed: Replays | None) -> Document:
    """The advisor's page, and then the `page_to_send`."""
    with book.steady():
        earlier = _earlier(book, client, study.past_day)
        level = client_words.level(risk_on(book, client, study.as_of).in_force)
        second = page_to_send(book, study, replayed)
    blocks = [
        Paragraph(falls.answer(study), "lead"),
        *_present(Paragraph(falls.on_the_way(study)), falls.odds_table(study)),
        Heading(_("Their portfolio")),
        *(
            replays.through_falls(replayed)
            if replayed
            else [Paragraph(_("Give this client an allocation, to see their own portfolio here."))]
        ),
        Heading(_("This client in earlier falls")),
        *earlier,
        Paragraph(sentences(falls.no_forecast(), falls.unstudied(study), _("The method is on the next page.")), "note"),
        NewPage(second.title, second.subtitle),
        *second.blocks,
    ]
    facts = [
        _("For the advisor only"),
        client.id,
        phrases.labelled(_("Risk level"), level),
        phrases.full_date(study.as_of),
    ]
    return Document(_("Call sheet: {name}", name=clipped(client.name, _NAME)), " · ".join(facts), blocks, compact=True)


def page_to_send(book: Book, study: Study, replayed: Replays | None) -> Document:
    """For the client. It is given no record, so it can hold nothing of the journal's."""
    blocks: list[Block] = [Paragraph(sentences(falls.how_often(study), _opening(study)), "lead")]
    if study.after(falls.YEAR):
        points = [falls.further(study), falls.a_year_on(study), falls.recovery(study)]
        blocks += [Heading(_("What shares did next")), *bullets([point for point in points if point])]
    if replayed and replays.answer(replayed):
        blocks += [
            Heading(_("What that meant for a portfolio like yours")),
            *bullets(replays.story(replayed)),
            *_present(replays.chart(replayed)),
            Heading(_("Holding on, rebalancing or selling")),
            *_present(Paragraph(_on_selling(replayed)), replays.choices_table(replayed)),
        ]
    else:
        blocks += _present(falls.chart(study), falls.odds_table(study))
    drawing = _("If you draw on your savings during a fall, they take longer to recover.")
    closing = _("What is right for you depends on when you will need the money, and on how large a loss you can bear.")
    terms = _("The median is the middle case: half did better, and half did worse.")
    blocks += [
        Heading(_("Please keep in mind")),
        Paragraph(sentences(falls.no_forecast(), drawing, closing)),
        Paragraph(sentences(terms, falls.source(study), _replay_method(replayed)), "note"),
        *_disclaimer(book),
    ]
    title = _("After a fall of {depth:g}%: what happened the other times", depth=study.depth)
    return Document(title, _subtitle(book, study), blocks, compact=True)


def check_exportable(book: Book, client: Client) -> None:
    book.catalog.require_exportable(client, _("Read the call sheet on their page, or change their status."))


def _opening(study: Study) -> str:
    if len(study.cases) < 2:
        return ""
    return _("This page counts them all, the worst included, from the day on which each fall reached that depth.")


def _on_selling(replayed: Replays) -> str:
    six = replayed.against_holding("sell_6")
    if not six or "stocks" not in replayed.allocation.weights:
        return ""
    return _(
        "Selling the shares and buying them back six months later beat holding on in {higher} of {count} cases. "
        "Selling protects you if the fall goes on, and costs you if the recovery comes first. Rebalancing means going "
        "back to your agreed mix, which after a fall means buying shares.",
        **phrases.spread(six),
    )


def _earlier(book: Book, client: Client, as_of: date | None) -> list[Block]:
    whole = timeline(book, client, as_of, restricted=book.catalog.hides(client))
    advice = [given for given in whole if given.in_a_fall]
    left_out = client_words.left_out([given for given in withheld(book, client, as_of) if given.in_a_fall])
    shown = client_words.discreetly(book, client)
    if not advice:
        return [Paragraph(left_out or _("No decision for this client was made in a fall."))]
    rows, chosen = [], sorted(advice, key=_is_telling, reverse=True)[:EARLIER]
    for given in (given for given in advice if given in chosen):
        episode = given.episode
        added = call_of(book, episode, as_of).value_added
        day = str(episode.day) if added is None else f"{episode.day}\n{calls.points(added)}"
        did = [client_words.response(given), episode.outcome.result or ""]
        cells = [episode.narrative.trigger, episode.narrative.decision, " · ".join(filter(None, did))]
        cells.append(" ".join(episode.reflection.lessons) or _("None yet"))
        rows.append([day, *(clipped(shown(cell or ""), _CELL) for cell in cells)])
    counted = client_words.conduct(advice)
    if len(advice) > EARLIER:
        counted = phrases.with_aside(counted, _("{count} are shown: sales, refusals and lessons first", count=EARLIER))
    header = [_("Date, value added"), _("What they said or faced"), _("Advice"), _("What the client did"), _("Lesson")]
    return [Paragraph(sentences(phrases.sentence(counted), left_out), "note"), Table(header, rows)]


def _is_telling(given: Advice) -> bool:
    episode = given.episode
    went_another_way = episode.outcome.client_action in ("declined", "partly")
    return went_another_way or action_of(episode.action) == "sell" or bool(episode.reflection.lessons)


def _present(*blocks: Block | None) -> list[Block]:
    """The blocks that have something in them."""
    return [block for block in blocks if block and getattr(block, "rows", True) and getattr(block, "text", True)]


def _replay_method(replayed: Replays | None) -> str:
    return replays.method(replayed) if replayed and replayed.periods else ""


def _subtitle(book: Book, study: Study) -> str:
    return " · ".join(filter(None, [book.settings.firm, _("As of {date}", date=phrases.full_date(study.as_of))]))


def _disclaimer(book: Book) -> list[Block]:
    return [Paragraph(book.settings.disclaimer, "note")] if book.settings.disclaimer else []

"""The minutes of a review meeting."""

from collections import Counter

from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.journal.calls import call_of
from rhymebook.journal.meetings import REASONS, as_known_then, case_for
from rhymebook.model.episode import Episode
from rhymebook.model.outcomes import BOX_MEANINGS, BOXES
from rhymebook.model.review import Case, Review
from rhymebook.reports import phrases
from rhymebook.reports.calls import result
from rhymebook.reports.document import Block, Bullets, Document, Heading, Item, Paragraph, Table
from rhymebook.reports.insights import boxes_table


def minutes(book: Book, review_id: str) -> Document:
    """A case that the meeting has not revealed shows nothing of its outcome here either."""
    with book.steady():
        stored = book.load_as(Review, review_id)
        review = stored.record
        blocks: list[Block] = [Paragraph(phrases.labelled(_("Attendees"), listed(review.attendees)))] * bool(
            review.attendees
        )
        boxes = Counter(case.box for case in review.cases if case.box)
        blocks += [boxes_table({str(box): count for box, count in boxes.items()})] if boxes else []
        blocks.append(Heading(_("Cases")))
        for number, link in enumerate(review.episodes, 1):
            if book.catalog.is_restricted(link):
                blocks.append(Heading(f"{number}. {phrases.choice('restricted')}", 3))
                continue
            row = book.catalog.find(link)
            episodes = book.records(Episode, [row]) if row else []
            title = phrases.dated(as_known_then(episodes[0])) if episodes else link
            blocks += [Heading(f"{number}. {title}", 3), Bullets(_case(book, case_for(review, link), episodes))]
    if review.actions:
        blocks += [Heading(_("Actions")), _actions(review)]
    if stored.body:
        blocks += [Heading(_("Notes")), Paragraph(stored.body)]
    subtitle = phrases.full_date(review.day)
    if review.since and review.until:
        period = _(
            "decisions of {since} to {until}",
            since=phrases.full_date(review.since),
            until=phrases.full_date(review.until),
        )
        subtitle += f" · {period}"
    return Document(_("Minutes of the review meeting"), subtitle, blocks)


def _case(book: Book, case: Case, found: list[Episode]) -> list[Item]:
    parts = [(_("Decision"), as_known_then(episode).narrative.decision) for episode in found]
    parts.append((_("Grades"), listed(f"{vote.by} {vote.grade}" for vote in case.grades)))
    if case.revealed_at:
        parts.append((_("Why it was chosen"), case.reason and _(REASONS.get(case.reason, case.reason))))
        parts += [(_("Outcome"), phrases.outcome_in_words(episode)) for episode in found]
        marked = [call for call in (call_of(book, episode) for episode in found) if call.value_added is not None]
        parts += [(_("Against the alternative"), result(call)) for call in marked]
        parts.append((_("Verdict"), case.box and phrases.with_aside(_(BOXES[case.box]), _(BOX_MEANINGS[case.box]))))
    parts += [(_("Lesson"), lesson) for lesson in case.lessons]
    items = [Item(text, phrases.labelled(label)) for label, text in parts if text]
    return items if case.revealed_at else [*items, Item(_("The meeting did not reach this case's outcome."))]


def _actions(review: Review) -> Table:
    rows = [
        [
            action.text,
            action.owner or _("not given"),
            action.due.isoformat() if action.due else _("not given"),
            _("Done on {date}", date=action.done_on) if action.done_on else _("Not done yet"),
        ]
        for action in review.actions
    ]
    return Table([_("What will be done"), _("Owner"), _("Due"), _("Status")], rows)

"""Habits in words: what was found, the line at the moment of decision, and the pattern that a habit becomes."""

from typing import Any, NamedTuple

from rhymebook.i18n import N_, _, sentences
from rhymebook.index.book import Book
from rhymebook.journal.calls import Call
from rhymebook.journal.habits import BANDS, Habit, Intent, reminders, was_right
from rhymebook.reports import calls as words
from rhymebook.reports import phrases

METHOD = N_(
    "Habits are found from what was done. A move is large when the instrument's change over a month, or over three, is "
    "among the largest tenth in its history. A habit is shown only if chance would show it in fewer than one journal "
    "in a hundred, allowing for every author and habit that was tried."
)
NONE_FOUND = N_("No habit stands out from chance.")


class _Words(NamedTuple):
    name: str
    finding: str
    reminder: str
    rule: str
    trigger: str
    step: str


_WORDS = {
    "sells_after_falls": _Words(
        N_("Selling after falls"),
        N_(
            "{author} sells after falls: {cases} of {among} sales followed a large fall, where chance gives about "
            "{usual}."
        ),
        N_("You sold after a fall like this {count} times. Holding did better in {lost}."),
        N_("Wait before selling into a fall"),
        N_("You want to sell something that has just fallen sharply."),
        N_("Write down what has changed besides the price. If nothing has, wait a week."),
    ),
    "buys_after_rises": _Words(
        N_("Buying after rises"),
        N_(
            "{author} buys after rises: {cases} of {among} purchases followed a large rise, where chance gives about "
            "{usual}."
        ),
        N_("You bought after a rise like this {count} times. Not buying did better in {lost}."),
        N_("Wait before buying into a rise"),
        N_("You want to buy something that has just risen sharply."),
        N_("Write down the size limit and the exit before buying."),
    ),
    "sells_after_rises": _Words(
        N_("Selling winners early"),
        N_(
            "{author} sells winners early: {cases} of {among} sales followed a large rise, where chance gives about "
            "{usual}."
        ),
        N_("You sold after a rise like this {count} times. Holding did better in {lost}."),
        N_("A gain alone is no reason to sell"),
        N_("You want to take a profit on something that has just risen sharply."),
        N_("Sell only what is above the target weight."),
    ),
    "buys_after_falls": _Words(
        N_("Buying falls early"),
        N_(
            "{author} buys falls early: {cases} of {among} purchases followed a large fall, where chance gives about "
            "{usual}."
        ),
        N_("You bought after a fall like this {count} times. Not buying did better in {lost}."),
        N_("A lower price alone is no reason to buy"),
        N_("You want to buy something because it has just fallen sharply."),
        N_("Buy in steps on fixed dates, and only up to the target weight."),
    ),
    "overconfident": _Words(
        N_("Overconfidence"),
        N_(
            "{author} is overconfident: in {cases} forecasts given {said} on average, they were right {right} times "
            "({rate})."
        ),
        "",
        N_("Check a high probability against your record"),
        N_("You are about to state a forecast with high confidence."),
        N_("Write down the likeliest way to be wrong, and then state the probability again."),
    ),
    "underconfident": _Words(
        N_("Underconfidence"),
        N_(
            "{author} is underconfident: in {cases} forecasts given {said} on average, they were right {right} times "
            "({rate})."
        ),
        "",
        N_("Say how sure you really are"),
        N_("You are about to state a probability close to a coin toss."),
        N_("Look at how often such forecasts have been right, and state the probability again."),
    ),
    "costly_switches": _Words(
        N_("Switching to no purpose"),
        N_("{author} loses by switching: what was sold did better in {lost} of {cases} switches."),
        N_("You switched {count} times. What you sold did better in {lost}."),
        N_("A switch must beat doing nothing"),
        N_("You want to switch from one holding to another."),
        N_("Write down what you know that the price of each does not."),
    ),
}


def name(habit: Habit) -> str:
    return _(_WORDS[habit.id].name)


def finding(habit: Habit) -> str:
    """What the author does, with its count."""
    cases, right = len(habit.cases), sum(map(was_right, habit.cases))
    return _(
        _WORDS[habit.id].finding,
        author=words.author_name(habit.author),
        cases=cases,
        among=habit.among,
        usual=max(1, round(habit.expected * habit.among)),
        said=phrases.share(habit.expected),
        right=right,
        rate=phrases.share(right / cases),
        lost=_lost(habit.cases),
    )


def cost(habit: Habit) -> str:
    if habit.cost is None:
        return _("None of these calls is marked, so its cost is not known.")
    values = {"points": f"{abs(habit.cost):.1f}", "count": len(habit.values), "lost": _lost(habit.cases)}
    if habit.cost > 0:
        return _("Those calls cost {points} points on average; {lost} of {count} lost to their alternative.", **values)
    return _("Those calls have not cost so far: {count} of them added {points} points on average.", **values)


def chance(habit: Habit) -> str:
    journals = next((count for count in (1_000_000, 100_000, 10_000, 1_000) if habit.chance < 1 / count), 100)
    return _("Chance alone would show this in fewer than 1 journal in {count}.", count=f"{journals:,}")


def told(habit: Habit) -> str:
    return sentences(finding(habit), cost(habit), chance(habit))


def lines_for(book: Book, intent: Intent) -> list[str]:
    """What the author's own record says of a decision like this one. Mostly it is nothing."""
    lines = []
    for habit, cases in reminders(book, intent):
        if habit.id not in BANDS:
            lines.append(_(_WORDS[habit.id].reminder, count=len(cases), lost=_lost(cases)))
            continue
        said, right = intent.probability or 0, sum(map(was_right, cases))
        happened = right if said > 0.5 else len(cases) - right
        values = {"said": phrases.share(said), "tenths": round(10 * happened / len(cases)), "count": len(cases)}
        lines.append(_("When you say {said}, it happens {tenths} times in 10 ({count} forecasts).", **values))
    return lines


def as_pattern(habit: Habit) -> dict[str, Any]:
    """The fields of the pattern that guards against it."""
    own = _WORDS[habit.id]
    source = sentences(finding(habit), cost(habit))
    return {"name": _(own.rule), "trigger": _(own.trigger), "steps": [_(own.step)], "source": source}


def _lost(cases: list[Call]) -> int:
    return sum((call.value_added or 0) < 0 for call in cases)

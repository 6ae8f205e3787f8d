"""Insights in words and tables, for the page, the terminal and the committee's pack alike."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rhymebook.i18n import _, language, ngettext, sentences
from rhymebook.journal import stats
from rhymebook.journal.habits import BANDS, Habit
from rhymebook.journal.stats import CROSSED, ENOUGH, SURE, Bin, Insights, Results, Share, differ, grouped
from rhymebook.model.outcomes import BOX_MEANINGS, BOXES, SOUND_GRADE
from rhymebook.reports import calls as words
from rhymebook.reports import habits as habit_words
from rhymebook.reports import phrases
from rhymebook.reports.calls import NO_FIGURE, counted, signed
from rhymebook.reports.document import Table
from rhymebook.tags import Vocabulary

FINDINGS = 3


def findings(found: Insights, habits: Sequence[Habit]) -> list[str]:
    """The three things most worth knowing: what the calls added, then whatever stands out most from chance."""
    return list(islice(filter(None, _findings(found, habits)), FINDINGS))


def habits_among(found: Insights, habits: Sequence[Habit]) -> list[Habit]:
    """Those with a case among these calls."""
    ids = {call.id for call in found.calls}
    return [habit for habit in habits if any(call.id in ids for call in habit.cases)]


def _findings(found: Insights, habits: Sequence[Habit]) -> Iterator[str]:
    yield added(found.overall) or _went_well(found.overall)
    for habit in habits[: FINDINGS - 1]:
        yield sentences(habit_words.finding(habit), "" if habit.id in BANDS else habit_words.cost(habit))
    yield from (_spread(grouped(found.calls, by), by) for by in ("author", "action"))
    yield _worst_bin(found)
    yield _process(found)
    yield _sizing(found)
    years = list(found.by_year_due.values())
    yield year_against_year(found) if len(years) == 2 and differ(years[0], years[1]) else ""
    yield words.missing_prices(found.calls) if 2 * found.overall.marked < found.overall.calls else ""
    yield hits(found.overall)
    yield forecasts_in_words(found) if found.overall.forecasts else ""
    yield _luck(found.boxes)


def too_few(count: int) -> str:
    return _("That is too few to tell skill from luck.") if count < ENOUGH else ""


def added(results: Results) -> str:
    """What the marked calls added, and whether luck could have done it. Empty where none is marked."""
    if results.value_added is None:
        return ""
    size = f"{abs(results.value_added):.1f}"
    if results.value_added >= 0:
        mean = ngettext(
            "The {count} marked call beat its alternative by {size} points.",
            "The {count} marked calls beat their alternatives by {size} points on average.",
            results.marked,
            size=size,
        )
    else:
        mean = ngettext(
            "The {count} marked call trailed its alternative by {size} points.",
            "The {count} marked calls trailed their alternatives by {size} points on average.",
            results.marked,
            size=size,
        )
    if results.margin is None:
        at_once = _("They ran at much the same time, so one move of the market may explain that.")
        return sentences(mean, too_few(results.marked) or at_once)
    margin = f"{results.margin:.1f}"
    if abs(results.value_added) > results.margin:
        return sentences(mean, _("That is beyond the margin of error, ±{margin}.", margin=margin))
    return sentences(mean, _("That is within the margin of error, ±{margin}, so it may be luck.", margin=margin))


def hits(results: Results) -> str:
    """The hit rate and the payoff ratio."""
    if results.marked < 2:
        return ""
    rate = _("{hits} of {count} calls added value.", hits=results.hit_rate.hits, count=results.marked)
    if results.payoff_ratio is None:
        return rate
    return sentences(rate, _("The average gain was {ratio:.1f} times the average loss.", ratio=results.payoff_ratio))


def weighted(results: Results) -> str:
    if results.weighted is None:
        return ""
    return ngettext(
        "{count} call gives its size as a share of the portfolio. Weighted by that, it comes to {value}.",
        "{count} calls give their size as a share of the portfolio. Weighted by that, they come to {value} in all.",
        results.sized,
        value=words.points(results.weighted),
    )


def _went_well(results: Results) -> str:
    well = results.went_well
    if not well.count:
        return _("No call can be judged yet. That takes its prices, or a rating when you settle it.")
    return sentences(
        _("Settled calls that went well: {hits} of {count}.", hits=well.hits, count=well.count), too_few(well.count)
    )


def _spread(groups: dict[str, Results], by: str) -> str:
    telling = sorted((results.value_added or 0, name) for name, results in groups.items() if results.margin is not None)
    if len(telling) < 2:
        return ""
    (low, worst), (high, best) = telling[0], telling[-1]
    # The best and the worst of many lie apart by chance alone.
    if not differ(groups[best], groups[worst], among=len(telling)):
        return ""
    best_name, worst_name = map(phrases.choice, (best, worst)) if by == "action" else (best, worst)
    return _(
        "{best} did best, at {high} a call over {many}; {worst} did worst, at {low} over {few}.",
        best=best_name,
        high=words.points(high),
        many=counted(groups[best].marked),
        worst=worst_name,
        low=words.points(low),
        few=counted(groups[worst].marked),
    )


def _process(found: Insights) -> str:
    """Grades are often given once the result is known, so this is no proof that process pays."""
    graded = [call for call in found.calls if call.facts.process_grade]
    sound = stats.results([call for call in graded if (call.facts.process_grade or 0) >= SOUND_GRADE])
    weak = stats.results([call for call in graded if (call.facts.process_grade or 0) < SOUND_GRADE])
    if not differ(sound, weak):
        return ""
    return _(
        "Calls whose process was graded sound added {sound} on average ({many}), and the others {weak} ({few}).",
        sound=words.points(sound.value_added or 0),
        many=counted(sound.marked),
        weak=words.points(weak.value_added or 0),
        few=counted(weak.marked),
    )


def _sizing(found: Insights) -> str:
    sized = stats.results([call for call in found.calls if call.facts.share])
    if sized.sized < ENOUGH or not (sized.weighted or 0) < 0 < (sized.value_added or 0):
        return ""
    return _(
        "The bigger calls were the worse ones: {count} calls added {mean} on average, but {total} in all once "
        "weighted by size.",
        count=sized.sized,
        mean=words.points(sized.value_added or 0),
        total=words.points(sized.weighted or 0),
    )


def _worst_bin(found: Insights) -> str:
    off = [
        part
        for part in found.calibration
        if part.came_true.count >= ENOUGH and not part.came_true.low <= part.mean_probability <= part.came_true.high
    ]
    worst = max(off, key=lambda part: abs(part.mean_probability - (part.came_true.rate or 0)), default=None)
    return _said(worst) if worst else ""


def _said(part: Bin) -> str:
    values = {"said": phrases.share(part.mean_probability), "hits": part.came_true.hits, "count": part.came_true.count}
    return _("Of {count} forecasts given about {said}, {hits} came true.", **values)


def _luck(boxes: dict[str, int]) -> str:
    good = boxes["lucky"] + boxes["earned"]
    return (
        _("Good outcomes that came from a weak process: {lucky} of {count}.", lucky=boxes["lucky"], count=good)
        if boxes["lucky"]
        else ""
    )


def forecasts_in_words(found: Insights) -> str:
    """What became of the commonest forecast, and then the score."""
    overall = found.overall
    if overall.brier is None or found.base_rate_brier is None:
        return _("No forecast has been settled yet.")
    commonest = max(found.calibration, key=lambda part: part.came_true.count)
    score = ngettext(
        "The Brier score is {brier:.3f} over {count} forecast; lower is better.",
        "The Brier score is {brier:.3f} over {count} forecasts; lower is better.",
        overall.forecasts,
        brier=overall.brier,
    )
    base = _("Always stating the base rate would have scored {base:.3f}.", base=found.base_rate_brier)
    said = _worst_bin(found) or (_said(commonest) if 2 * commonest.came_true.count >= ENOUGH else "")
    return sentences(said, score, base, too_few(overall.forecasts), _late(overall))


def _late(results: Results) -> str:
    if not results.late_forecasts:
        return ""
    late = ngettext(
        "{count} forecast was written down after its review date.",
        "{count} forecasts were written down after their review date.",
        results.late_forecasts,
    )
    rest = results.brier_in_time
    return sentences(late, "" if rest is None else _("The others score {brier:.3f}.", brier=rest))


def compared(one: Results, other: Results) -> str:
    """Whether a gap in value added means anything."""
    if min(one.marked, other.marked) < ENOUGH:
        return _("There are too few calls to tell the two apart.")
    return _("The gap is more than luck would give.") if differ(one, other) else _("Luck alone could give that gap.")


def year_against_year(found: Insights) -> str:
    marked = {year: results for year, results in found.by_year_due.items() if results.value_added is not None}
    if len(marked) < 2:
        return ""
    (last_year, last), (year, this) = marked.items()
    change = _(
        "Calls that fell due in {year} added {now} on average, against {then} in {last_year}.",
        year=year,
        now=words.points(this.value_added or 0),
        then=words.points(last.value_added or 0),
        last_year=last_year,
    )
    return sentences(change, compared(this, last))


def conviction(found: Insights) -> str:
    """Whether the surer calls were better, and whether they were bigger."""
    surer, other = found.by_confidence.get("surer"), found.by_confidence.get("less_sure")
    if not (surer and other and surer.marked and other.marked):
        return ""
    values = {"surer": words.points(surer.value_added or 0), "other": words.points(other.value_added or 0)}
    better = _("The surer calls added {surer} on average, and the others {other}.", **values)
    bigger = ""
    if surer.mean_size and other.mean_size:
        bigger = _(
            "Where a size is given, the surer took {surer} of the portfolio ({many}), and the others {other} ({few}).",
            surer=phrases.share(surer.mean_size),
            many=counted(surer.sized),
            other=phrases.share(other.mean_size),
            few=counted(other.sized),
        )
    return sentences(better, compared(surer, other), bigger)


def _with_interval(share: Share) -> str:
    if share.rate is None:
        return phrases.share(None)
    return phrases.with_aside(phrases.share(share.rate), f"{share.low:.0%}–{share.high:.0%}")


def calibration_table(found: Insights) -> Table:
    rows = [
        [f"{part.start:.0%}–{part.end:.0%}", str(part.came_true.count), _with_interval(part.came_true)]
        for part in found.calibration
    ]
    return Table([_("Probability given"), _("Forecasts"), _("Came true (95% interval)")], rows, 1)


def boxes_table(boxes: dict[str, int]) -> Table:
    rows = [[_(name), _(BOX_MEANINGS[box]), str(boxes.get(box, 0))] for box, name in BOXES.items()]
    return Table([_("Verdict"), _("Meaning"), _("Cases")], rows, 2)


def advice_table(found: Insights) -> Table:
    return results_table(_("What the client did"), {phrases.choice(k): v for k, v in found.by_client_action.items()})


def confidence_table(found: Insights) -> Table:
    sure = phrases.share(SURE)
    names = {"surer": _("{sure} or more", sure=sure), "less_sure": _("Under {sure}", sure=sure)}
    return results_table(_("How sure"), {names[key]: results for key, results in found.by_confidence.items()})


def years_table(found: Insights) -> Table:
    return results_table(_("Fell due in"), found.by_year_due)


def groups_table(groups: dict[str, Results], by: Sequence[str], vocabulary: Vocabulary) -> Table:
    def name(grouping: str, key: str) -> str:
        if grouping == "tag":
            return vocabulary.label(key, language())
        return phrases.choice(key) if grouping in ("regime", "action") else key

    by = list(dict.fromkeys(by))
    named = {CROSSED.join(map(name, by, key.split(CROSSED, len(by) - 1))): results for key, results in groups.items()}
    return results_table(CROSSED.join(map(grouping_name, by)), named)


def grouping_name(by: str) -> str:
    names = {"regime": _("Regime"), "tag": _("Tag"), "author": _("Author"), "action": _("Action")}
    return (names | {"quarter": _("Quarter"), "year": _("Year")})[by]


def results_table(title: str, groups: dict[str, Results]) -> Table:
    """Each figure has its own count, since a call may be marked and not settled, or settled and not marked."""

    def of(share: Share) -> str:
        return _("{hits} of {count}", hits=share.hits, count=share.count) if share.count else NO_FIGURE

    def sample(results: Results) -> str:
        if results.margin is not None:
            return f"±{results.margin:.1f}"
        if results.marked >= ENOUGH:
            return _("too close in time to tell")
        return _("too few to tell") if results.marked or results.too_few else NO_FIGURE

    rows = [
        [
            name,
            str(results.calls),
            signed(results.value_added),
            sample(results),
            of(results.hit_rate),
            NO_FIGURE if results.payoff_ratio is None else f"{results.payoff_ratio:.1f}",
            of(results.went_well),
            NO_FIGURE if results.brier is None else phrases.with_aside(f"{results.brier:.2f}", str(results.forecasts)),
        ]
        for name, results in groups.items()
    ]
    figures = [_("Value added, points"), _("Margin of error"), _("Hits"), _("Payoff ratio")]
    return Table([title, _("Calls made"), *figures, _("Went well"), _("Brier score (forecasts)")], rows, 1)


def legend() -> str:
    return _(
        "Value added is the mean of the marked calls, and a hit is one that added value. The payoff ratio is the "
        "average gain over the average loss. “Went well” counts settled calls, by their rating where they have one. A"
        " figure from fewer than {count} calls is too few to tell.",
        count=ENOUGH,
    )

"""Whether a decision went well, and how its process compares with that."""

from rhymebook.i18n import N_
from rhymebook.model.actions import action_of
from rhymebook.model.episode import Episode

SOUND_GRADE = 4

BOXES = {
    "earned": N_("Earned"),
    "unlucky": N_("Unlucky"),
    "lucky": N_("Lucky"),
    "deserved_loss": N_("Deserved loss"),
}
BOX_MEANINGS = {
    "earned": N_("Sound process, good outcome"),
    "unlucky": N_("Sound process, bad outcome"),
    "lucky": N_("Weak process, good outcome"),
    "deserved_loss": N_("Weak process, bad outcome"),
}


def excess_return(episode: Episode) -> float | None:
    """The typed return less the benchmark. That is the instrument's own, so a sale reverses its sign."""
    own, benchmark = episode.outcome.return_pct, episode.outcome.benchmark_pct
    if own is None or benchmark is None:
        return None
    return benchmark - own if action_of(episode.action) == "sell" else own - benchmark


def went_well(
    rating: str | None,
    value_added: float | None,
    excess: float | None,
    probability: float | None,
    came_true: bool | None,
) -> bool | None:
    """By the first of these that says. A forecast is right when the side given more than 50% happened.

    >>> went_well("mixed", -2.0, 5.0, None, None), went_well(None, None, None, 0.05, False)
    (False, True)
    """
    if rating in ("good", "bad"):
        return rating == "good"
    for figure in (value_added, excess):
        if figure is not None:
            return figure >= 0
    if came_true is None or probability == 0.5:
        return None
    return came_true == (probability is None or probability > 0.5)


def box_for(grade: int | None, well: bool | None) -> str | None:
    if grade is None or well is None:
        return None
    if grade >= SOUND_GRADE:
        return "earned" if well else "unlucky"
    return "lucky" if well else "deserved_loss"

"""Process against outcome: the four boxes."""

from rhymebook.i18n import N_
from rhymebook.model.episode import SOUND_GRADE, Episode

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
    """The return less the benchmark, or the return itself where there is none."""
    outcome = episode.outcome
    return None if outcome.return_pct is None else outcome.return_pct - (outcome.benchmark_pct or 0)


def went_well(episode: Episode) -> bool | None:
    """By the rating; where that is mixed or absent, by the excess return, then by the forecast."""
    outcome = episode.outcome
    if outcome.rating in ("good", "bad"):
        return outcome.rating == "good"
    excess = excess_return(episode)
    return outcome.forecast_correct if excess is None else excess >= 0


def box_for(grade: int | None, well: bool | None) -> str | None:
    if grade is None or well is None:
        return None
    if grade >= SOUND_GRADE:
        return "earned" if well else "unlucky"
    return "lucky" if well else "deserved_loss"


def box_of(episode: Episode) -> str | None:
    return box_for(episode.reflection.process_grade, went_well(episode)) if episode.settled else None

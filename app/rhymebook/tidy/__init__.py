"""Keeping the journal healthy. Looking changes nothing; an action links or archives, and can be undone."""

from rhymebook.tidy.actions import Result, apply, undo
from rhymebook.tidy.collisions import renumber
from rhymebook.tidy.findings import KINDS, Finding, Remedy, Verb
from rhymebook.tidy.inspection import OLD_AFTER_YEARS, chosen, difference, named, survey
from rhymebook.tidy.run_log import Run, runs

__all__ = [
    "KINDS",
    "OLD_AFTER_YEARS",
    "Finding",
    "Remedy",
    "Result",
    "Run",
    "Verb",
    "apply",
    "chosen",
    "difference",
    "named",
    "renumber",
    "runs",
    "survey",
    "undo",
]

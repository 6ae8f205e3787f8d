"""A refusal that the user can lift by choosing."""

from dataclasses import dataclass

from rhymebook.model.problem import Problem


@dataclass(frozen=True)
class Choice:
    value: str | bool
    label: str


@dataclass(frozen=True, kw_only=True)
class Question(Problem):
    """Call again with the argument named `option` set to the value of one of the `choices`."""

    option: str
    choices: tuple[Choice, ...]

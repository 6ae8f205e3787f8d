"""Who is acting, when the app is served to a team. Without sign-in there is only the person at this computer."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fnmatch import fnmatchcase
from typing import NamedTuple

from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.model.settings import Team


class Member(NamedTuple):
    email: str
    may_write: bool


# Once a process serves a team, a thread that has no member may not write.
_serving_a_team = False
_member: ContextVar[Member | None] = ContextVar("member", default=None)


def member_for(email: str, team: Team) -> Member | None:
    """The allow-list's answer. An entry is an address, or a pattern such as *@example.com; an address comes first."""
    address = email.casefold()  # No wider folding: an address that only looks like a listed one is another.
    for fits in (str.__eq__, fnmatchcase):
        for entries, may_write in ((team.readers, False), (team.writers, True)):
            if address and any(fits(address, entry.casefold()) for entry in entries):
                return Member(address, may_write)
    return None


def serve_a_team() -> None:
    global _serving_a_team
    _serving_a_team = True


def is_serving_a_team() -> bool:
    return _serving_a_team


@contextmanager
def acting_as(member: Member | None) -> Iterator[None]:
    token = _member.set(member)
    try:
        yield
    finally:
        _member.reset(token)


def signed_in_name() -> str | None:
    return member.email if (member := _member.get()) else None


def may_write() -> bool:
    return member.may_write if (member := _member.get()) else not _serving_a_team


def require_writer() -> None:
    if not may_write():
        cause = _("You may read this journal, but not change it.")
        raise refusal("read-only", cause, _("Ask to be added to the writers in its settings."))

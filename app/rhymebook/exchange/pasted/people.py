"""Which client a text means. Part of a name counts only where it is plainly a person's, and one client's alone."""

import re
from collections.abc import Iterator

from rhymebook.index.visibility import Roster
from rhymebook.names import Mention, parts_of
from rhymebook.names.forms import TITLES
from rhymebook.text import composed

_ADDRESS = re.compile(r"<[^<>]*>|[(（\[][^()（）\[\]]*[)）\]]|[\"“”]")
_BEFORE_A_PERSON = re.compile(
    rf"(?:^|\b(?:{'|'.join(TITLES)}|hi|hello|dear|morning|told|asked|advised|called|rang|met|saw|client"
    r"|(?:spoke|talked) (?:to|with)|(?:call|meeting|lunch|chat) (?:with|from)|w(?=/)|for|re))[\W\d]*$",
    re.IGNORECASE,
)
_ANOTHER_NAME = re.compile(r" [A-Z][a-z]|['’]s (?:office|son|daughter|wife|husband)")
_COMPARED = re.compile(
    r"(?:\b(?:like|unlike|as with|as for|referred by)|像|不像|类似)\W*(?:\w{2,4}\.? )?$", re.IGNORECASE
)
_TOGETHER = r"(?:[\s,，、&/+和与及跟]|and|\b(?:mrs?|ms|dr)\.?)*"
_ALL_OF_THEM = re.compile(r"\b(?:both|them|each|same|they)\b|[他她]们|两位|都|同样", re.IGNORECASE)


def client_named(roster: Roster, name: str) -> str | None:
    """The id of the client whom a name, a sender or a speaker stands for. Mary Hart is not the client Zoë Hart."""
    whole, name = name, composed(_ADDRESS.sub(" ", name).strip()) or name
    if client := roster.client_called(whole) or roster.client_called(name):
        return client
    mentions = list(roster.names.mentions(name))
    owners = {owner for mention in mentions for owner in mention.named}
    if not owners and len(mentions) == 1 and len(mentions[0].owners) == 1:
        known = [part for p in roster.people if p.id in mentions[0].owners for n in p.names for part in parts_of(n)]
        others = parts_of(name[: mentions[0].start] + " " + name[mentions[0].end :])
        if all(any(part.startswith(other) for part in known) for other in others):  # as Dan begins Daniel
            owners = set(mentions[0].owners)
    return owners.pop() if len(owners) == 1 else None


def clients_in(roster: Roster, text: str) -> Iterator[tuple[str, str]]:
    """Each client of whom prose speaks, with the words that name them."""
    text = composed(text)
    for mention in roster.names.mentions(text):
        owner, *others = mention.named or mention.owners
        before = text[max(0, mention.start - 30) : mention.start]
        if not others and not _COMPARED.search(before) and (mention.named or _is_a_person(text, mention)):
            yield owner, text[mention.start : mention.end]


def advised_among(named: list[tuple[str, str]], text: str, advice: str) -> list[tuple[str, str]]:
    """Of several clients in a note, one may only be spoken of. They count if named together, or in the advice."""
    named = list(dict.fromkeys(named))
    anyone = "|".join(re.escape(words) for _client, words in named)
    lists = re.findall(rf"(?:(?:{anyone}){_TOGETHER})+", text, re.IGNORECASE)
    clients = {client for client, _words in named}
    are_together = any({client for client, words in named if words in each} == clients for each in set(lists))
    return named if are_together or _ALL_OF_THEM.search(advice) else [each for each in named if each[1] in advice]


def _is_a_person(text: str, mention: Mention) -> bool:
    if not text[mention.start].isascii() and not text[mention.start].isupper():
        return True
    before = text[max(0, mention.start - 40) : mention.start].rpartition("\n")[2]
    is_an_owner = re.match(r"['’]s (?:[A-Z]{2,5}\b|portfolio|account|holding|position)", text[mention.end :])
    return bool(is_an_owner or _BEFORE_A_PERSON.search(before)) and not _ANOTHER_NAME.match(text, mention.end)

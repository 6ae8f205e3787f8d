"""What tells who a person is, found in text: their name in any of its forms, and their numbers and addresses."""

from rhymebook.names.contacts import without_contacts
from rhymebook.names.finder import Mention, Names, holds, without_strangers
from rhymebook.names.forms import WITHHELD, parts_of

__all__ = ["WITHHELD", "Mention", "Names", "holds", "parts_of", "without_contacts", "without_strangers"]

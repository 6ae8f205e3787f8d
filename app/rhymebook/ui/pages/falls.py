"""Market falls."""

from rhymebook.i18n import _
from rhymebook.ui import draw

draw.title(_("Market falls"))

"""Streamlit's own frame around the pages: our style, our words for its English, and its manners on a phone."""

import json
from pathlib import Path

import streamlit as st

from rhymebook.i18n import N_, _, language
from rhymebook.reports.writers.html import fragment_style

_HERE = Path(__file__).parent
_DIALOG = "section:has(> h2[slot=title])"
_NOT_ANSWERING = N_("Rhymebook is not answering. If it has been stopped, start it again.")

# Where Streamlit speaks for itself, and what it says there. Users' words appear in none of these places.
_ITS_WORDS = {
    "[data-testid=stMainMenuPopover]": [N_("System"), N_("Light"), N_("Dark"), N_("Print")],
    "[data-testid=stStatusWidget]": [N_("Stop"), N_("Stopping..."), N_("Connecting")],
    "[role=option][data-key=__creatable__]": [N_("Add: {text}")],
    "[role=listbox][data-empty]": [N_("No results")],
    "[role=spinbutton][data-placeholder]": [N_("yyyy"), N_("mm"), N_("dd")],
    "[data-testid=stFileUploaderDropzone] :not([data-testid=stFileChipName], :has(*))": [
        N_("Upload"),
        N_("Upload directories"),
        N_("Drag and drop directories here"),
        N_("{text} per file"),
        N_("Drag and drop a file here"),
        N_("Drag and drop files here"),
    ],
    "[data-testid=stTooltipContent], [data-testid=stTooltipErrorContent]": [
        N_("Fullscreen"),
        N_("Close fullscreen"),
        N_("File must be {text} or smaller."),
    ],
    _DIALOG: [N_("Connection error"), N_("Page not found")],
}
# What it says amiss in any language.
_CORRECTIONS = {
    "Streamlit server is not responding. Are you connected to the internet?": _NOT_ANSWERING,
    "Is Streamlit still running?{text}": _NOT_ANSWERING,
    "Connection timed out.": _NOT_ANSWERING,
    "streamlit run yourscript.py": "rhymebook",
    "The page that you have requested does not seem to exist.{text}": N_("There is no such page, so Today is shown."),
}


def style() -> None:
    st.html(_HERE / "style.css")
    st.html(f"<style>{fragment_style()}</style>")


def script() -> None:
    words = [(place, text, _(text)) for place, texts in _ITS_WORDS.items() for text in texts]
    words += [(_DIALOG, theirs, _(ours)) for theirs, ours in _CORRECTIONS.items()]
    options = json.dumps({"language": language(), "words": words})
    code = (_HERE / "chrome.js").read_text("utf-8")
    st.html(f"<script>{code}\nrhymebook.speak({options});</script>", unsafe_allow_javascript=True)


def browser_locale() -> str:
    """As it was when the tab was opened: the script replaces it, for the date picker's sake."""
    return str(st.session_state.setdefault("locale", st.context.locale or "en"))

"""The script that Streamlit runs on every click: the frame around each page."""

from pathlib import Path

import streamlit as st

from rhymebook.errors import RhymebookError
from rhymebook.storage import team_roles
from rhymebook.ui import buttons, chrome, draw, navigation, session, sign_in

ICON = Path(__file__).parents[1] / "icon.svg"

st.set_page_config(page_title="Rhymebook", page_icon=str(ICON), layout="wide")
chrome.style()
session.choose_language()
book = session.book()
with book.steady(), buttons.counting_clicks():
    chrome.script()
    page = navigation.current_page()
    try:
        member = sign_in.admit() if team_roles.is_serving_a_team() else None
        with team_roles.acting_as(member):
            navigation.sidebar(page)
            sign_in.badge(member)
            session.show_notices(book)
            navigation.show(page)
    except RhymebookError as error:
        draw.problems(error.problems)

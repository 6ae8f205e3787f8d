"""The button that writes. A reader is shown none, and however often one is clicked, it acts once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st

from rhymebook.storage.team_roles import may_write


def write_button(label: str, key: str = "", **options: Any) -> bool:
    """As `st.button`, for one that changes a file. A click gives it a new key, so a second on the old one is void."""
    if not may_write():
        return False
    clicks, name = _clicks(), key or f"{label}:{options.get('type')}:{options.get('icon')}"
    clicked = st.button(label, key=f"{name}#{clicks[name]}", **options)
    clicks[name] += clicked
    return clicked


@contextmanager
def counting_clicks() -> Iterator[None]:
    """Around a run. One that ends with no rerun leaves its buttons on the page, so they keep their keys."""
    before = _clicks().copy()
    yield
    st.session_state["clicks"] = before


def _clicks() -> Counter[str]:
    clicks: Counter[str] = st.session_state.setdefault("clicks", Counter())
    return clicks

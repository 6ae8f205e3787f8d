"""The door, when the app serves a team. What a member may write is enforced where writes are committed."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

import streamlit as st

from rhymebook.errors import RhymebookError
from rhymebook.i18n import _
from rhymebook.storage.config import device_folder
from rhymebook.storage.files import replace_file
from rhymebook.storage.team_roles import Member, member_for
from rhymebook.ui import draw, session

Claims = Mapping[str, Any]

_ended: set[Path] = set()  # as well as on the disk, which may refuse


def member_now(claims: Claims) -> Member | None:
    """The member whom a sign-in stands for at this moment. Nobody is one while the settings cannot be read."""
    with suppress(RhymebookError):
        return _member(claims)
    return None


def _member(claims: Claims) -> Member | None:
    if not (_is_live(claims) and _is_verified(claims)):
        return None
    return member_for(str(claims.get("email") or ""), session.own_book().settings.team)


def _is_verified(claims: Claims) -> bool:
    """Some providers let anyone claim an address. Microsoft Entra vouches for one with `xms_edov` alone."""
    return str(claims.get("xms_edov", claims.get("email_verified"))).lower() in ("true", "1")


def _is_live(claims: Claims) -> bool:
    return bool(claims.get("is_logged_in")) and not (_mark(claims) in _ended or _mark(claims).exists())


def end(claims: Claims) -> None:
    """End a sign-in for every tab and every copy of its cookie. Streamlit would only delete the cookie."""
    if _is_live(claims):
        _ended.add(_mark(claims))
        with suppress(RhymebookError):
            replace_file(_mark(claims), b"")


def _mark(claims: Claims) -> Path:
    name = ascii([claims.get(claim) for claim in ("iss", "sub", "iat", "nonce")])
    return device_folder() / "signed-out" / hashlib.sha256(name.encode()).hexdigest()[:32]


def admit() -> Member:
    """The signed-in member. For anyone else the page stops here, before any record is drawn."""
    claims = st.user.to_dict()
    if not _is_live(claims):
        draw.title("Rhymebook", _("Sign in to open this journal."))
        st.button(_("Sign in"), type="primary", icon=":material/login:", on_click=st.login)
        st.stop()
    member = _member(claims)
    if member is None:
        _turn_away(claims)
    return member


def _turn_away(claims: Claims) -> NoReturn:
    draw.title("Rhymebook")
    email = str(claims.get("email") or claims.get("name") or claims.get("sub"))
    if _is_verified(claims):
        draw.alert(_("{email} is not allowed into this journal. Ask whoever runs it to add you.", email=email), "bad")
    else:
        draw.alert(_("{email} is not allowed in: the provider has not verified this address.", email=email), "bad")
        draw.note(_("For whoever runs this journal: the ID token needs email_verified, or from Microsoft, xms_edov."))
    st.button(_("Sign out"), on_click=_sign_out)
    st.stop()


def badge(member: Member | None) -> None:
    if member:
        with st.sidebar:
            draw.html(
                draw.paragraph(member.email, "note"), draw.chips([] if member.may_write else [_("Read only")], "warn")
            )
            st.button(_("Sign out"), type="tertiary", icon=":material/logout:", on_click=_sign_out)
        st.html(f'<span class="rb-standing" title="{standing(member)}"></span>')  # for chrome.js


def standing(member: Member | None) -> str:
    """What an open tab asks for every few seconds. It loads itself again when the answer is no longer the same."""
    return "" if member is None else "writer" if member.may_write else "reader"


def _sign_out() -> None:
    end(st.user.to_dict())
    st.logout()

"""Market data: the stored series, and the ways to add to them, rename them and get earlier values back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from rhymebook.errors import RhymebookError
from rhymebook.i18n import _, sentences
from rhymebook.journal.series_renaming import rename_series
from rhymebook.market.base_rates import INDEX_NAMES
from rhymebook.market.import_prices import STANDARD, Preview, preview_import, save_import
from rhymebook.market.instruments import series_of
from rhymebook.market.series import folder_of
from rhymebook.market.series_history import delete_series, earlier_values, restore_series
from rhymebook.market.stored_series import list_series
from rhymebook.reports.series import earlier_in_words, preview_in_words, series_label, series_table
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import charts, draw, inputs, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import Draft, draft
from rhymebook.ui.widgets import common, fetching, uploads

ANOTHER = "*"  # No series can have this name.
VERSIONS = 8  # shown at first; each is read for its dates

book, page = session.book(), draft("data").for_writing()


def labelled(names: list[str]) -> dict[str, str]:
    return {name: common.joined(series_label(name), name) for name in names}


def which_series(file_name: str) -> str:
    """A new name has a box of its own: a list that took new names would take half of a known one on Enter."""
    names = labelled([*STANDARD, *folder_of(book).names()]) | {ANOTHER: _("Another series")}
    likely = series_of(Path(file_name).stem, [*INDEX_NAMES, *folder_of(book).names()])
    name = inputs.one(page, "name", _("Which series is it?"), names, likely)
    if name != ANOTHER:
        return name or ""
    hint = _("Name it as your decisions name the instrument, such as AAPL or 600519.")
    return inputs.line(page, "new_name", _("Its name"), help=hint, placeholder="AAPL").strip()


def upload() -> None:
    left, right = st.columns(2)
    with left:
        file = inputs.upload(page, "file", _("A CSV or Excel file, as you downloaded it"))
    with right:
        name = which_series(file.name if file else "")
    if file and not name:
        draw.alert(_("Say which series it is, to see a preview."))
    elif file:
        form = draft(f"data:{file.id}:{name}")
        found, _answers = uploads.answered(form, partial(preview_import, book, Path(file.name), name, data=file.data))
        if found:
            confirm(form, found)


def confirm(form: Draft, found: Preview) -> None:
    draw.alert(preview_in_words(found))
    charts.series(found.values)
    draw.problems(found.warnings)
    answers = form.typed["answers"]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        columns = {choice.value: choice.label for choice in found.other_columns}
        if columns and (
            other := st.selectbox(_("Use another column"), columns, None, columns.__getitem__, placeholder=_("Choose"))
        ):
            answers["column"] = other
            st.rerun()
        for option, label in (("keep_zeros", _("Keep zeros")), ("replace", _("Replace the stored rows"))):
            if inputs.toggle(form, option, label) != answers.get(option, False):
                answers[option] = form.typed[option]
                st.rerun()
    merging = _("Merge it all the same") if found.merge.clashes else _("Import")
    if write_button(_("Replace") if found.replace else merging, type="primary", icon=":material/check:"):
        save_import(book, found, force=True)
        page.clear()
        session.done(_("Saved."))


def manage() -> None:
    form, names = draft("series").for_writing(), folder_of(book).names()
    left, right = st.columns(2)
    with left:
        name = inputs.one(form, "name", _("Series"), labelled(names))
    if name in names:
        with right:
            new_name = inputs.line(form, "new_name", _("New name")).strip()
        form.show_other_problems()
        with st.container(horizontal=True):
            if write_button(_("Rename"), icon=":material/edit:"):
                with form.saving():
                    new_name, warnings = rename_series(book, name, new_name)
                causes = (warning.cause for warning in warnings)
                session.done(sentences(_("Renamed to {name}.", name=new_name), *causes))
            if write_button(_("Delete"), icon=":material/delete:"):
                with form.saving():
                    delete_series(book, name)
                session.done(_("Deleted. Its values are kept, and can be restored."))
    earlier()


def earlier() -> None:
    draw.heading(_("Earlier values"), 3)
    versions = earlier_values(book)
    draw.note(_("Whatever an import, a fetch or a deletion takes away is kept here."))
    for version in common.each(versions, draft("data:versions"), size=VERSIONS):
        with draw.row(border=True):
            draw.text(earlier_in_words(version))
            if write_button(_("Restore"), key=f"restore:{version.name}:{version.version}", icon=":material/undo:"):
                try:
                    restore_series(book, version.name, version.version)
                except RhymebookError as error:
                    draw.problems(error.problems)
                else:
                    session.done(_("Restored {name}.", name=version.name))


draw.title(
    _("Market data"),
    _("With prices here, your calls are marked, and today's numbers and your benchmarks fill themselves in."),
)
stored = st.container()
if may_write():
    views: dict[str, tuple[str, Callable[[], None]]] = {
        "import": (_("Import a file"), upload),
        "prices": (_("Fetch prices"), partial(fetching.prices, book)),
        "economy": (_("Fetch US figures"), partial(fetching.economy, book)),
        "manage": (_("Rename, delete or restore"), manage),
    }
    view = draft("data:view")
    if "view" in st.query_params:
        view.fill({"mode": st.query_params.pop("view")})
    views[common.modes(view, {key: name for key, (name, _view) in views.items()})][1]()
with stored:
    summaries, problems = list_series(book)
    with common.page(summaries, draft("data:list")) as shown:
        common.table(series_table(shown), len(shown))
    draw.problems(problems)
    if not summaries:
        draw.alert(_("No series yet. Begin with the index that you follow. Everything else works without them."))

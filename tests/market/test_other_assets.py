"""Bonds, oil and gold after an event; and the figures of the user's own events."""

from datetime import date

from making import daily, event, put_series
from rhymebook.journal.edit import edit
from rhymebook.model.as_of import event_as_of
from rhymebook.model.event import Event
from rhymebook.reports import other_assets

SHARES = daily({"2030-01-01": 100, "2030-02-28": 100, "2030-06-01": 80, "2030-08-31": 80, "2033-01-01": 120})
YIELDS = daily({"2030-01-01": 2.5, "2030-02-28": 2.5, "2030-05-10": 3.4, "2031-03-01": 3, "2033-01-01": 9})


def test_a_yield_is_told_in_levels_and_a_price_in_percent_and_a_past_day_sees_no_later(book):
    put_series(book, "cn_10y", YIELDS)
    put_series(book, "wti", SHARES)
    rout = event(book, "ME_ROUT", "2030-03-01", ["bond_rout", "oil_slump"], region="CN")
    assert other_assets.lines(rout) == [
        "China ten-year yield · from 2.50%, as high as 3.40% in May 2030, a year on 3.00%",
        "WTI oil · down as much as 20.0% by June 2030, a year on −11.5%",
    ]
    then = event_as_of(rout, date(2030, 4, 15))
    assert other_assets.lines(then)[0] == "China ten-year yield · from 2.50%, so far 2.91%"
    assert other_assets.blocks([then])[0].rows[0][2:] == ["2.50%", "not yet known", "not yet known"]


def test_a_months_average_counts_from_its_last_day(book):
    put_series(book, "gold", {"2030-01-01": 100, "2030-02-01": 110, "2030-03-01": 165, "2030-04-01": 220})
    [move] = event(book, "ME_GOLD", "2030-03-15", "gold_rally").other_assets
    assert (move.path, move.furthest, move.furthest_on) == ([0, 50], 100, date(2030, 4, 30))


def test_the_librarys_bond_routs_and_oil_shocks_show_what_those_did(library_book):
    events = library_book.records(Event)
    routs = [each for each in events if "bond_rout" in each.tags and each.region == "CN"]
    assert [(each.other_assets[0].series, each.other_assets[0].furthest > 0) for each in routs] == [
        ("cn_10y", True)
    ] * 3
    shocks = [each for each in events if {"oil_spike", "oil_slump"} & set(each.tags) and each.day.year > 1987]
    assert all("brent" in [move.series for move in each.other_assets] for each in shocks)


def test_figures_follow_the_date_and_go_when_no_series_spans_it(book):
    put_series(book, "csi300", SHARES)
    put_series(book, "cn_10y", YIELDS)
    first = event(book, "ME_MINE", "2030-03-01", "bond_rout", region="CN")
    assert (first.aftermath.index, first.aftermath.path[3], first.conditions.ten_year_yield) == ("csi300", -20, 2.5)
    moved = edit(book, "ME_MINE", {"timestamp": "2030-06-02"}).record
    assert (moved.aftermath.path[2], moved.other_assets[0].start_yield) == (0, 3.37)
    assert edit(book, "ME_MINE", {"aftermath.own_fall": -7}).record.aftermath.own_fall == -7
    early = edit(book, "ME_MINE", {"timestamp": "1900-01-02"}).record
    assert (early.aftermath.as_json(), early.conditions.as_json()) == ({"index": "csi300"}, {})
    assert other_assets.lines(early) == []
    assert edit(book, "ME_MINE", {"region": "HK"}).record.aftermath.index is None


def test_the_page_measures_an_event_when_it_can_and_again_when_its_date_changes(book, visit):
    event(book, "ME_MINE", "2030-03-01", "bond_rout", region="CN")
    tab = visit("record?id=ME_MINE")
    assert "add closes of the Shanghai Composite" in tab.text
    put_series(book, "sse_composite", SHARES)
    put_series(book, "cn_10y", YIELDS)
    text = tab.open("record?id=ME_MINE").click("Update the figures").text
    assert ("−20.0%" in text, "From 2.50%, as high as 3.40%" in text) == (True, True)
    text = tab.click("Edit").date("Date", "2030-06-02").click("Save").click("Read").text
    assert ("From 3.37%" in text, "Update the figures" in text) == (True, False)

"""A fall of an index that has no figures is answered with another, and the answer says so."""

import pytest


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("ChiNext fell 30%", "ChiNext"),
        ("创业板指跌了30%", "创业板指"),
        ("The Russell 2000 is down 22%", "Russell 2000"),
        ("The Nasdaq 100 has fallen 15%", "Nasdaq 100"),
        ("The CSI 300 fell 30%", None),
        ("A-shares fell 30%", None),
    ],
)
def test_another_index_is_named_as_such(book, run, text, asked):
    answer = " ".join(run("like", text).stdout.split())
    is_told = "another index" in answer or "另一个指数" in answer  # A question is answered in its own language.
    assert is_told == bool(asked)
    assert answer.startswith((f"There are no figures for {asked}.", f"没有{asked}的数据。")) == bool(asked)

import pytest

from rhymebook import RhymebookError
from rhymebook.model.values import parse_number


@pytest.mark.parametrize(("typed", "number"), [("1,250", 1250), ("-12,500.5%", -12500.5), ("０．５", 0.5), (".5", 0.5)])
def test_a_number_as_typed(typed, number):
    assert parse_number(typed) == number


@pytest.mark.parametrize("typed", ["0,125", "-0,500", "1,25", "1.250,5"])
def test_a_decimal_comma_is_refused_rather_than_taken_for_thousands(typed):
    with pytest.raises(RhymebookError, match="with a point for decimals"):
        parse_number(typed)

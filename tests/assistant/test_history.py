import pytest

from rhymebook.assistant.mcp_server import TOOLS


@pytest.mark.parametrize("tool", [tool.__name__ for tool in TOOLS])
def test_every_tool_refuses_an_argument_that_it_lacks(ask, tool):
    assert "has no argument asOf" in ask.error(tool, asOf="2020-01-01")


def test_falls_and_the_nearest_months_reach_the_assistant_as_of_a_day(ask):
    told = ask("falls", depth=20, index="sp500", mix="60/40", as_of="2009-01-30")
    assert all(words in told for words in ("2008-07-09", "60% shares and 40% bonds", "not a forecast"))
    assert "2020" not in told
    assert "Every fall of 17%" in ask("like", text="Stocks are down 17%")
    assert "In a test" in ask("like", numbers={"inflation": 8, "unemployment": 4})

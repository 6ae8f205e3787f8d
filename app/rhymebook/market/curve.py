"""The yield curve."""

from collections.abc import Mapping


def curve(figures: Mapping[str, float], market: str) -> float | None:
    """The ten-year yield less the policy rate. China's is the loan prime rate, a lending rate, which gives no curve."""
    if market == "CN" or not {"ten_year_yield", "policy_rate"} <= figures.keys():
        return None
    return figures["ten_year_yield"] - figures["policy_rate"]

"""The four market regimes, and which one a person's words mean."""

import re

from rhymebook.i18n import N_

REGIMES = {"bull": N_("Bull market"), "bear": N_("Bear market"), "range": N_("Range-bound"), "crisis": N_("Crisis")}

# In order: 震荡下行 is a bear market that swings, not a range.
_WORDS = {
    "crisis": re.compile(r"\b(crisis|crash|panic|meltdown)|危机|股灾|恐慌|崩盘"),
    "bear": re.compile(r"\b(bear|downtrend|falling|declin)|熊|下行|下跌"),
    "bull": re.compile(r"\b(bull|uptrend|rising|rally)|牛|上行|上涨"),
    "range": re.compile(r"\b(range|sideways|choppy|flat)|震荡|盘整|横盘|箱体"),
}


def regime_of(text: str | None) -> str | None:
    """
    >>> regime_of("牛市末期"), regime_of("Bear-market rally"), regime_of("题材轮动")
    ('bull', 'bear', None)
    """
    return next((regime for regime, words in _WORDS.items() if words.search((text or "").lower())), None)

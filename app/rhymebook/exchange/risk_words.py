"""Risk levels in words. Firms give one word different steps, so a list's words are read together."""

import re
from collections.abc import Iterable

from rhymebook.text import letters_of

# Scales in use, from C1 to C5.
_SCALES = (
    "保守 谨慎 稳健 积极 激进",
    "保守 相对保守 稳健 相对积极 积极",
    "保守 稳健 平衡 成长 进取",
    "保守|谨慎 稳健 平衡 进取|积极 激进",
    "安益 保守 稳健 积极 激进",
    "低 中低|较低 中|中等 中高|较高 高",
    "conservative moderatelyconservative moderate|balanced moderatelyaggressive|growth aggressive",
    "conservative moderate balanced growth aggressive",
    "veryconservative conservative moderate|balanced aggressive veryaggressive|speculative",
    "defensive conservative|cautious balanced growth|adventurous highgrowth|aggressive",
    "low lowmedium|mediumlow|lowtomedium medium|moderate mediumhigh|mediumtohigh high",
    "verylow low medium|moderate high veryhigh",
)
# A scale with one of these at an end is known by it. Without that, "conservative" is the lowest step.
_TELLING = {"安益", "veryconservative", "veryaggressive", "speculative", "defensive", "cautious", "adventurous"}
_TELLING |= {"highgrowth", "verylow", "veryhigh"}
_STEPS = [{word: step for step, words in enumerate(scale.split(), 1) for word in words.split("|")} for scale in _SCALES]


def levels_of(cells: Iterable[str]) -> dict[str, list[str]]:
    """For each cell, the levels that it has on the scales which hold all of these words.

    >>> levels_of(["保守型", "稳健型"]), levels_of(["稳健型", "平衡型"])
    ({'保守型': ['C1'], '稳健型': ['C2', 'C3']}, {'稳健型': ['C2'], '平衡型': ['C3']})
    """
    words = {cell: re.sub("(型|风险|risk)$", "", letters_of(cell)) for cell in cells}
    known = {word for word in words.values() if any(word in steps for steps in _STEPS)}
    fitting = [steps for steps in _STEPS if _fits(known, steps)]
    return {cell: sorted({f"C{steps[word]}" for steps in fitting if word in steps}) for cell, word in words.items()}


def _fits(words: set[str], steps: dict[str, int]) -> bool:
    has_a_step_for_each = len({steps[word] for word in words if word in steps}) == len(words)
    return has_a_step_for_each and bool(words & _TELLING or _TELLING.isdisjoint(steps))

"""Small numbers as words, in either language."""

ENGLISH = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
DIGITS = {digit: value for value, digit in enumerate("一二三四五六七八九", 1)} | {"两": 2}
COUNTS = {word: value for value, word in enumerate(ENGLISH, 1)} | {"a": 1, "half a": 0.5, "半": 0.5}
COUNT = "|".join(["[二三四五六七八九]?十[一二三四五六七八九]?", *COUNTS, *DIGITS])  # a pattern for all of these


def count_of(word: str) -> float:
    """The number that digits or a word stand for.

    >>> count_of("three"), count_of("十二"), count_of("1.5")
    (3, 12, 1.5)
    """
    tens, ten, ones = word.partition("十")
    if ten:
        return 10 * DIGITS.get(tens, 1) + DIGITS.get(ones, 0)
    return COUNTS.get(word) or DIGITS.get(word) or float(word)

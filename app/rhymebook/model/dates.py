"""Dates as people write them. A date is the date as written: it never moves between time zones."""

import calendar
import re
from datetime import UTC, date, datetime, time, timedelta, timezone

from rhymebook.errors import BadValueError, bad_value
from rhymebook.i18n import _
from rhymebook.text import narrow

_MONTHS = "January February March April May June July August September October November December"
MONTHS = _MONTHS.split()
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
# Patterns for others to build on, without regard to case.
MONTH = f"(?:{'|'.join(f'{name}|{name[:3]}' for name in MONTHS).lower()}|sept)"
WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"

_MONTH_NUMBERS = {name[:size].lower(): n for n, name in enumerate(MONTHS, 1) for size in (3, 4, 9)}
_HAN_DIGITS = str.maketrans("〇零○一二三四五六七八九", "000123456789")

_ISO = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d.*)?")
# The year before each era's first: Taiwan's, and Japan's in full and by their initials.
_ERAS = {"民國": 1911, "民国": 1911, "令和": 2018, "平成": 1988, "昭和": 1925, "r": 2018, "h": 1988, "s": 1925}
_ERA = re.compile(rf"(?:中[華华])?({'|'.join(_ERAS)}) ?(\d{{1,3}}|元)(?= ?[-/.年] ?\d)")
_ZONE_IN_BRACKETS = re.compile(r"\(((?:gmt|utc) ?[-+][\d:]+|[a-z]{1,3}t|utc)\)$")
_WEEKDAY = re.compile(rf"\(?(\b{WEEKDAY}[a-z]*\b\.?|(星期|周|礼拜)[一二三四五六日天])\)?,?")
_GAP = r"[\s,./-]*"
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?P<y>\d{4})\s*[-/.年 ]\s*(?P<m>\d\d?)\s*[-/.月 ]\s*(?P<d>\d\d?)(?!\d)\s*[日号]?",
        r"(?P<y>\d{4})(?P<m>\d\d)(?P<d>\d\d)(?!\d)",
        rf"(?P<y>\d{{4}}){_GAP}(?P<m>[a-z]{{3,9}}){_GAP}(?P<d>\d\d?)(?!\d)",
        rf"(?P<d>\d\d?)(st|nd|rd|th)?( of)?{_GAP}(?P<m>[a-z]{{3,9}}){_GAP}(?P<y>\d{{4}})",
        rf"(?P<m>[a-z]{{3,9}}){_GAP}(?P<d>\d\d?)(st|nd|rd|th)?[\s,./-]+(?P<y>\d{{4}})",
        r"(?P<a>\d\d?)[-/.] ?(?P<b>\d\d?)[-/.] ?(?P<y>\d{4})",
    )
]
_HOURS = {
    **dict.fromkeys(("a", "凌晨"), range(12)),
    **dict.fromkeys(("早上", "上午"), range(13)),
    "中午": range(10, 15),
    **dict.fromkeys(("p", "下午"), range(12, 24)),
    "晚上": range(17, 24),
}
PART_OF_DAY = "|".join(word for word in _HOURS if not word.isascii())
_TIME = re.compile(
    rf"(t|at|,)?\s*(?P<half>{PART_OF_DAY})?\s*(?P<h>\d\d?)"
    r"([:时点]((?P<m>\d\d?)[:分]?((?P<s>\d\d?)(\.\d+)?秒?)?)?|(?=\s*[ap]\.?m))"
    r"\s*((?P<ampm>[ap])\.?m\.?)?\s*(?P<zone>[a-z]{1,4})?\s*((?P<sign>[+-])(?P<zh>\d\d?):?(?P<zm>\d\d)?)?"
)


def parse_moment(text: str, *, day_first: bool | None = None) -> date:
    """A date, or a datetime when a time is given. 03/04/2022 is refused unless `day_first` settles it.

    >>> parse_moment("2022年3月16日"), parse_moment("March 16th, 2022 2:30 pm")
    (datetime.date(2022, 3, 16), datetime.datetime(2022, 3, 16, 14, 30))
    """
    if iso := _ISO.fullmatch(text):
        try:
            return datetime.fromisoformat(text) if iso[1] else date.fromisoformat(text)
        except ValueError:
            pass  # The general reading below names the fault.
    text_in_digits = text[:100].replace("点半", "点30分").replace("北京时间", "+08:00")
    plain = _with_arabic_digits(_WEEKDAY.sub(" ", narrow(text_in_digits).lower())).strip()
    plain = _ZONE_IN_BRACKETS.sub(r"\1", plain)
    if era := _ERA.match(plain):
        plain = f"{_ERAS[era[1]] + int(era[2].replace('元', '1'))}{plain[era.end() :]}"
    found = next((match for pattern in _DATES if (match := pattern.match(plain))), None)
    if not found:
        raise _not_a_date(text)
    rest = plain[found.end() :].strip(" .")
    clock = _TIME.fullmatch(rest)
    if rest and not clock:
        raise _not_a_date(text)
    month, day = _month_and_day(found.groupdict(), text, day_first)
    try:
        written = date(int(found["y"]), month, day)
        return datetime.combine(written, _time(clock)) if clock else written
    except ValueError:
        cause = _("“{value}” is not a day or time that exists.", value=text)
        raise bad_value("impossible-date", cause, _("Check the month, the day and the hour.")) from None


def _with_arabic_digits(text: str) -> str:
    def tens(match: re.Match[str]) -> str:
        return (match[1] or "1") + (match[2] or "0")

    return re.sub(r"(\d)?十(\d)?", tens, text.translate(_HAN_DIGITS))


def _month_and_day(parts: dict[str, str], text: str, day_first: bool | None) -> tuple[int, int]:
    if "m" in parts:
        if not parts["m"].isdigit() and parts["m"] not in _MONTH_NUMBERS:
            raise _not_a_date(text)
        return _MONTH_NUMBERS.get(parts["m"]) or int(parts["m"]), int(parts["d"])
    first, second = int(parts["a"]), int(parts["b"])
    if day_first is None and first != second and max(first, second) <= 12:
        raise bad_value(
            "ambiguous-date",
            _("“{value}” could be day first or month first.", value=text),
            _(
                "Write {one} or {other}.",
                one=f"{parts['y']}-{first:02}-{second:02}",
                other=f"{parts['y']}-{second:02}-{first:02}",
            ),
        )
    return (second, first) if (first > 12 if day_first is None else day_first) else (first, second)


def _time(clock: re.Match[str]) -> time:
    hour = hour_of(clock)
    # Other abbreviations name no one zone (CST is China or Chicago), so the time stays as written.
    zone = UTC if clock["zone"] in ("z", "utc", "gmt") else None
    if clock["sign"]:
        offset = timedelta(hours=int(clock["zh"]), minutes=int(clock["zm"] or 0))
        zone = timezone(-offset if clock["sign"] == "-" else offset)
        if clock["sign"] == "-" and offset > timedelta(hours=12):  # No zone lies there: 14:00-15:00 is a span.
            raise ValueError(offset)
    return time(hour, int(clock["m"] or 0), int(clock["s"] or 0), tzinfo=zone)


def hour_of(clock: re.Match[str]) -> int:
    """From its groups `h`, `ampm` and `half`. 晚上12点 is refused, since it could be either end of the day."""
    parts = clock.groupdict()
    written, part_of_day = int(parts["h"]), (parts.get("ampm") or parts.get("half") or "").lower()
    if not part_of_day:
        return written
    # People mean noon by 上午12:30. Programs, which print a space or seconds, mean 12:30 AM.
    if re.search(r"上午(?:\s12[:：]|12[:：]\d\d[:：])", clock[0]):
        part_of_day = "a"
    for hour in (written, (written + 12) % 24):
        if hour in _HOURS[part_of_day] and (hour == written or written <= 12):
            return hour
    raise ValueError(written)


def _not_a_date(text: str) -> BadValueError:
    cause = _("“{value}” is not a full date.", value=text[:60])
    return bad_value("bad-date", cause, _("Write year, month and day, as in 2024-08-15."))


def day_of(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def instant(moment: date, like: datetime) -> datetime:
    """`moment` as a point in time; what it leaves unsaid is midnight, in the zone of `like`."""
    full = moment if isinstance(moment, datetime) else datetime.combine(moment, time())
    return full if full.tzinfo else full.replace(tzinfo=like.tzinfo)


def add_months(day: date, months: int) -> date:
    """Calendar months later, or the month's last day where it is shorter.

    >>> add_months(date(2024, 1, 31), 1)
    datetime.date(2024, 2, 29)
    """
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    if not date.min.year <= year <= date.max.year:
        return date.min if months < 0 else date.max
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def range_end(time_range: str) -> date | None:
    """The last day of a range such as "2022-03 至 2023-07"; `date.max` while it goes on.

    >>> range_end("2022-03 to 2023-07"), range_end("1973–74")
    (datetime.date(2023, 7, 31), datetime.date(1974, 12, 31))
    """
    if re.search(r"present|ongoing|now|至今|持续|[-–—至]\s*$", time_range, re.IGNORECASE):
        return date.max
    ends = list(re.finditer(r"([12]\d{3})(?:\s*([-–/.年])\s*(\d\d?)(?!\d))?", time_range))
    if not ends:
        return None
    last = ends[-1]
    year, month = int(last[1]), int(last[3] or 12)
    years_on = (month - year) % 100
    if not 1 <= month <= 12 or (last[2] == "–" and years_on <= 20):  # 1973-74, 2007–09
        year, month = year + years_on, 12
    elif last[3] and (later := re.findall(r"(?<!\d)(1[0-2]|0?[1-9])月", time_range[last.end() :])):  # 2022年3月至7月
        year, month = year + (int(later[-1]) < month), int(later[-1])
    return date(year, month, calendar.monthrange(year, month)[1])

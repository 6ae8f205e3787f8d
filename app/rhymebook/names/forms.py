"""The forms that a name takes in notes: whole, in part, with a title, or familiar."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rhymebook.text import HAN, composed, fold_script, narrow_in_place, simplified

WITHHELD = "[withheld]"


def words(text: str) -> list[str]:
    return text.split()


# A word of an alphabet, a number, or one character of a script that has no spaces. Chinese punctuation counts too,
# so that a name is not found across the end of a clause.
UNIT = re.compile(r"[A-Za-zÀ-ÖØ-öø-ԯḀ-ỿＡ-Ｚａ-ｚ]+|\d+|[^\W_][ﾞﾟ]?|[。，、；！？]")
TITLES = ("mr", "mrs", "ms", "miss", "mx", "dr", "prof", "professor", "sir", "madam", "aunt", "auntie", "uncle")
CHINESE_TITLES = words("""
    先生 女士 小姐 太太 夫人 阿姨 叔叔 伯伯 奶奶 爷爷 婆婆 大爷 大妈 大叔 大姐 大哥 老师 老板 经理 医生
    大夫 教授 律师 主任
""")
_FAMILIAR_BEFORE, _FAMILIAR_AFTER = "老小阿", "总董姐哥叔姨嫂婶伯工老"
CANTONESE_TITLES = "太生"  # as in 陈太; far more often they begin another word
SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁卢姚沈钟姜崔谭陆范汪廖石"
    "金韦贾夏付邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾龚邵万覃武钱戴严莫孔向常汤康易乔赖文施洪辛柯庄"
    "傅萧欧温邢聂倪俞阮翁"
)
_DOUBLE_SURNAMES = words("""
    欧阳 司马 上官 诸葛 东方 皇甫 尉迟 公孙 慕容 令狐 司徒 长孙 宇文 夏侯 端木 南宫 西门
""")
_CHINESE_FIRM = re.compile("客户|公司|集团|基金|信托|银行|家族|账户")
_SPOUSE = "妻子?|丈夫|配偶|夫人|太太|爱人|先生"
_AROUND_A_CHINESE_NAME = re.compile(
    rf"^(?:客户|{_SPOUSE})|(?<=..)(?:{'|'.join(CHINESE_TITLES)}|博士|董事长|[院行校局]长|总(?:经理|监)?"
    r"|夫[妇婦妻]|[母父][子女]|一家|家[族庭].*|(?:的.{0,8})?账户)$"
)
_IN_BRACKETS = re.compile(r"[(\[【]([^()\[\]【】]*)[)\]】]")
# Alone, these words of a name are no one's.
_NO_NAME = words("""
    the and of for van von der den de del da di du la le al el bin jr sr ii iii he an so to do in on
    at me my we no family trust estate fund foundation capital partners holdings group ltd llc inc
    co corp plc ira client
""")

Spelling = tuple[str, ...]


@lru_cache(maxsize=65536)
def folded(unit: str) -> str:
    return fold_script(unit)


def units_of(name: str) -> Spelling:
    return tuple(map(folded, UNIT.findall(composed(name))))


def names_within(name: str) -> list[str]:
    """The names in a field that holds more than one, or more than a name.

    >>> names_within("张伟、李娜夫妇（高净值）"), names_within("王秀英 (Helen Wang)"), names_within("Ann Lee")
    (['张伟', '李娜'], ['王秀英', 'Helen Wang'], [])
    """
    text = simplified(narrow_in_place(composed(name)))
    text = re.sub(rf"(?<![{HAN}])([{HAN}]|{'|'.join(_DOUBLE_SURNAMES)})\s+(?=[{HAN}])", r"\1", text)  # 王 秀英
    main, asides = _IN_BRACKETS.sub(" ", text), _IN_BRACKETS.findall(text)
    if re.search(r"(?:公司|集团)\s*$", main):
        return []
    chinese, in_words = _chinese_names(main), _names_in_words(main)
    surnames = {_parts(piece)[0] for piece in chinese}
    # Brackets hold a town, a remark or whoever referred them, unless it is a spouse or another form of the name.
    for aside in asides:
        found = _chinese_names(aside)
        is_theirs = found == [aside.strip()] and (not chinese or _parts(found[0])[0] in surnames)
        chinese += found if is_theirs or re.match(_SPOUSE, aside) else []
        in_words = in_words or _names_in_words(aside)
    return [piece for piece in dict.fromkeys(chinese + in_words) if units_of(piece) != units_of(name)]


def _chinese_names(text: str) -> list[str]:
    """Beside one that begins with a common surname, any other is a town or a label, unless the two are listed."""
    surname = f"[{SURNAMES}]"
    text = re.sub(rf"(?<=[{HAN}]{{2}})[和与及](?=[{HAN}]{{2}})", "、", text)
    runs = [_AROUND_A_CHINESE_NAME.sub("", run) for run in re.findall(f"[{HAN}]+", text)]
    pairs = [re.fullmatch(f"({surname}..?)({surname}..?)", run) if len(run) > 4 else None for run in runs]
    pieces = [each for run, pair in zip(runs, pairs, strict=True) for each in (pair.groups() if pair else [run])]
    pieces = list(filter(_chinese, pieces))
    usual = [piece for piece in pieces if piece.startswith((*SURNAMES, *_DOUBLE_SURNAMES))]
    if re.search(rf"[{HAN}] ?[、,/&+] ?[{HAN}]", text):
        return pieces
    return usual or ([] if re.search(rf"\d[{HAN}]", text) else pieces[-1:])


def _names_in_words(text: str) -> list[str]:
    """What follows a dash or a figure is a label, such as that of an account."""
    pieces = re.split(rf"[{HAN}/|、;]", text)
    names = (re.split(r" [-–—] |\b\d", piece.strip(" -–—"))[0].strip() for piece in pieces)
    return [name for name in names if len(_parts(name)) > 1]


def whole_spellings(name: str) -> Iterator[Spelling]:
    """As written; and for a name in words, also run together and with the surname first."""
    units = units_of(name)
    if units:
        yield units
    if len(units) > 1 and all(len(unit) > 1 and unit.isalpha() for unit in units):
        yield ("".join(units),)
        yield (units[-1], *units[:-1])


def parts_of(name: str) -> list[str]:
    """The surname and given names, by which namesakes are known. An id has none.

    >>> parts_of("Dr Ann van Lee"), parts_of("欧阳秀英"), parts_of("老王"), parts_of("C001_K7")
    (['ann', 'lee'], ['欧阳', '秀英'], ['王'], [])
    """
    return list(dict.fromkeys(part for each in (name, *names_within(name)) for part in _parts(each)))


def _parts(name: str) -> list[str]:
    if re.search(r"\d", name):
        return []
    if chinese := _chinese(name):
        return [part for part in chinese if part]
    return [word for word in _words(name) if word not in _NO_NAME]


def short_spellings(name: str) -> Iterator[tuple[Spelling, bool]]:
    """Each shorter form, and whether it often lies within other words, as 小周 does in 小周期."""
    if re.search(r"\d", name):
        return
    if chinese := _chinese(name):
        surname, given = chinese
        yield from ((tuple(surname + title), False) for title in CHINESE_TITLES)
        yield from ((tuple(given), False) for given in [given] if len(given) > 1)
        yield from ((tuple(surname), True) for surname in [surname] if len(surname) > 1 and surname[0] not in "东西")
        for part in filter(None, (surname, given[-1:])):
            yield from ((tuple(before + part), True) for before in _FAMILIAR_BEFORE)
        yield from ((tuple(surname + after), True) for after in _FAMILIAR_AFTER + CANTONESE_TITLES)
        yield from ((tuple(given[-1] + after), True) for after in "姐哥叔姨" if given)
    else:
        yield from (((title, word), False) for word in _words(name) if word in _NO_NAME for title in TITLES)
        yield from (((word,), False) for word in _parts(name))
        for units in map(units_of, name.split()):  # O'Driscoll and Smith-Jones are one word each.
            yield from ((spelling, False) for spelling in (units, ("".join(units),)) if len(units) > 1)


def family_spellings(name: str) -> Iterator[Spelling]:
    """A surname as it follows "the".

    >>> list(family_spellings("Ann O'Hart")), list(family_spellings("Jones, Al"))
    ([('o', 'harts')], [('joneses',)])
    """
    parts = _parts(name)
    surnames = [units for units in map(units_of, name.partition(",")[0].split()) if units and units[-1] in parts]
    if surnames and (surname := surnames[-1])[-1].isascii():
        ending = "es" if surname[-1].endswith(("s", "x", "z", "ch", "sh")) else "s"
        yield (*surname[:-1], surname[-1] + ending)


def _words(name: str) -> list[str]:
    return [unit for unit in units_of(name) if len(unit) > 1 and unit not in TITLES]


def _chinese(name: str) -> tuple[str, str] | None:
    """The surname and the given name, which an alias such as 王阿姨 lacks."""
    name = "".join(units_of(name))
    if not re.fullmatch(f"[{HAN}]{{2,4}}", name) or _CHINESE_FIRM.search(name):
        return None
    if name[0] in _FAMILIAR_BEFORE:
        return (name[1], "") if len(name) == 2 else None
    size = 2 if name[:2] in _DOUBLE_SURNAMES and len(name) > 2 else 1
    surname, given = name[:size], name[size:]
    if given in CHINESE_TITLES or given in _FAMILIAR_AFTER:
        return surname, ""
    return (surname, given) if len(given) <= 2 else None

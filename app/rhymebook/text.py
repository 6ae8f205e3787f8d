"""Text without the differences that a reader ignores: case, width, accents and script. And its size on a line."""

import re
import unicodedata

HAN = "\u3400-\u9fff"  # Chinese characters, for a class in a pattern

_ACCENT = re.compile("[\u0300-\u036f\u0591-\u05bd\u064b-\u065f]")  # of alphabets, Hebrew and Arabic
# The traditional characters that are usual in names, titles, dates and risk levels, each with its simplified form.
_TRADITIONAL = """
    亞亚 來来 侖仑 俠侠 個个 倫伦 偉伟 傑杰 傳传 僅仅 儀仪 儉俭 優优 儲储 兒儿 兩两 凱凯 剛刚 劉刘 勁劲 勝胜 勳勋
    勵励 區区 吳吴 呂吕 啓启 啟启 喬乔 單单 嚴严 國国 園园 圓圆 堅坚 塗涂 壇坛 壽寿 夢梦 奮奋 妝妆 婁娄 媽妈 嫺娴
    嫻娴 嬋婵 嬌娇 嬰婴 嬸婶 孫孙 學学 宮宫 寧宁 寶宝 將将 對对 崗岗 崢峥 嵐岚 嶺岭 帥帅 師师 廣广 張张 強强 彥彦
    後后 從从 恆恒 悅悦 愛爱 愷恺 慶庆 憲宪 憶忆 應应 懷怀 揚扬 時时 晉晋 晝昼 暉晖 曉晓 書书 會会 東东 棟栋 楊杨
    楓枫 業业 極极 榮荣 樂乐 樓楼 標标 樹树 樺桦 權权 歐欧 歸归 淵渊 湯汤 溫温 漢汉 漣涟 潔洁 潤润 澤泽 濤涛 濱滨
    為为 煒炜 煥焕 燁烨 燦灿 爲为 爺爷 爾尔 獻献 瑋玮 瑤瑶 瑩莹 璦瑷 環环 瓊琼 瓏珑 畢毕 發发 盧卢 眾众 祿禄 禎祯
    禮礼 積积 穎颖 穩稳 競竞 範范 簡简 紀纪 紅红 純纯 紹绍 經经 綠绿 維维 綱纲 綺绮 緒绪 緣缘 緯纬 總总 繆缪 繡绣
    繼继 羅罗 義义 聖圣 聞闻 聯联 聰聪 聲声 聶聂 臨临 與与 興兴 舉举 莊庄 華华 萬万 葉叶 葦苇 蓮莲 蔣蒋 蔭荫 蕭萧
    藍蓝 藝艺 蘇苏 蘊蕴 蘭兰 號号 螢萤 衆众 衛卫 親亲 觀观 許许 詠咏 詩诗 語语 誠诚 誼谊 諸诸 謙谦 謝谢 謹谨 譚谭
    譽誉 豐丰 豔艳 貝贝 貞贞 財财 貴贵 費费 貽贻 賀贺 資资 賈贾 賓宾 賢贤 賴赖 贊赞 趙赵 躍跃 軍军 軒轩 較较 輝辉
    連连 進进 遊游 運运 達达 遠远 遲迟 選选 邁迈 鄉乡 鄒邹 鄧邓 鄭郑 鄰邻 鄺邝 醫医 鈞钧 鈴铃 銀银 銘铭 銳锐 鋒锋
    鋼钢 錄录 錢钱 錦锦 鍾钟 鎮镇 鐵铁 鑑鉴 長长 門门 閆闫 開开 閻阎 闆板 關关 陳陈 陸陆 陽阳 險险 雋隽 雲云 靂雳
    靜静 韋韦 韓韩 韜韬 韻韵 項项 順顺 頌颂 領领 顏颜 顧顾 顯显 風风 飄飘 飛飞 饒饶 馬马 馮冯 馳驰 駱骆 駿骏 騰腾
    驊骅 魯鲁 鳳凤 鳴鸣 鴻鸿 鵬鹏 鶯莺 鶴鹤 鸞鸾 麗丽 黃黄 齊齐 齡龄 龍龙 龐庞 龔龚
"""
_SIMPLIFIED = {ord(pair[0]): pair[1] for pair in _TRADITIONAL.split()}


def composed(text: str) -> str:
    """Each letter and its accents as one character, whichever way a system stored them."""
    return unicodedata.normalize("NFC", text)


def narrow(text: str) -> str:
    """Full-width and other variant forms as plain ones.

    >>> narrow("Ｒ３，５％")
    'R3,5%'
    """
    return unicodedata.normalize("NFKC", text)


def narrow_in_place(text: str) -> str:
    """As `narrow`, but a character for a character, so that offsets hold."""
    if text.isascii():
        return text
    return "".join(new if len(new) == 1 else old for old, new in zip(text, map(narrow, text), strict=True))


def fold(text: str) -> str:
    """The text without differences of case, width or outer space."""
    return narrow(text).casefold().strip()


def fold_spaces(text: str) -> str:
    """As `fold`, and with each run of white space as one space."""
    return " ".join(fold(text).split())


def fold_accents(text: str) -> str:
    """The text without differences of case, width or accents.

    >>> fold_accents("Ｚoë KÖP")
    'zoe kop'
    """
    if text.isascii():
        return text.lower()
    return composed(_ACCENT.sub("", unicodedata.normalize("NFKD", narrow(text).casefold())))


def simplified(text: str) -> str:
    return text.translate(_SIMPLIFIED)


def any_case(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def width(text: str) -> int:
    """How wide the text is in a fixed font, where a Chinese character takes two columns."""
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def first_line(text: str, width: int = 90) -> str:
    """Cut at a space where one is near, so that no word is left in half.

    >>> first_line("Move the cash into bonds", 22), first_line("把现金分三批换成债券", 7)
    ('Move the cash into…', '把现金分三批…')
    """
    line = text.strip().partition("\n")[0]
    if len(line) <= width:
        return line
    space = line.rfind(" ", width * 3 // 4, width)
    return line[: space if space > 0 else width - 1].rstrip() + "…"

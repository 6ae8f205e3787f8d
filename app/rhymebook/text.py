"""Text without the differences that a reader ignores: case, width, accents and script. And its size on a line."""

import re
import unicodedata

HAN = "\u3400-\u9fff"  # Chinese characters, for a class in a pattern

_ACCENT = re.compile("[\u0300-\u036f\u0591-\u05bd\u064b-\u065f]")  # of alphabets, Hebrew and Arabic
# The traditional characters that are usual in names, dates and the headers of tables, each with its simplified form.
_TRADITIONAL = """
    並并 亞亚 佔占 來来 侖仑 俠侠 倉仓 個个 倫伦 偉伟 傑杰 備备 傭佣 傳传 債债 僅仅 僞伪 價价 儀仪 儉俭 優优 儲储 兌兑
    兒儿 內内 兩两 冊册 凍冻 凱凯 別别 刪删 剛刚 創创 劃划 劉刘 劵券 勁劲 動动 務务 勝胜 勳勋 勵励 匯汇 區区 參参 吳吴
    呂吕 員员 問问 啓启 啟启 喬乔 單单 嚴严 國国 園园 圓圆 堅坚 報报 場场 塗涂 壇坛 壽寿 夢梦 奮奋 妝妆 婁娄 媽妈 嫺娴
    嫻娴 嬋婵 嬌娇 嬰婴 嬸婶 孫孙 學学 宮宫 實实 寧宁 寶宝 將将 對对 崗岗 崢峥 嵐岚 嶺岭 帐账 帥帅 師师 帳账 幣币 廢废
    廣广 張张 強强 彥彦 後后 從从 復复 恆恒 悅悦 愛爱 愷恺 態态 慶庆 憲宪 憶忆 應应 懷怀 戶户 揚扬 換换 據据 敗败 數数
    斷断 時时 晉晋 晝昼 暉晖 暫暂 暱昵 曉晓 書书 會会 東东 條条 棟栋 楊杨 楓枫 業业 極极 榮荣 樂乐 樓楼 標标 樹树 樺桦
    機机 權权 歐欧 歸归 決决 淨净 淵渊 測测 湯汤 準准 溫温 漢汉 漣涟 漲涨 潔洁 潤润 澤泽 濤涛 濱滨 為为 無无 煒炜 煥焕
    燁烨 燦灿 爲为 爺爷 爾尔 狀状 獻献 現现 瑋玮 瑤瑶 瑩莹 璦瑷 環环 瓊琼 瓏珑 產产 畢毕 異异 當当 發发 盤盘 盧卢 眾众
    確确 碼码 祿禄 禎祯 禮礼 稅税 種种 稱称 積积 穎颖 穩稳 競竞 筆笔 範范 簡简 簽签 籤签 紀纪 約约 紅红 純纯 級级 細细
    紹绍 終终 結结 統统 經经 綠绿 維维 綱纲 綺绮 緒绪 緣缘 編编 緯纬 總总 繆缪 繡绣 繳缴 繼继 續续 羅罗 義义 聖圣 聞闻
    聯联 聰聪 聲声 聶聂 臨临 與与 興兴 舉举 莊庄 華华 萬万 葉叶 葦苇 蓮莲 蔣蒋 蔭荫 蕭萧 藍蓝 藝艺 蘇苏 蘊蕴 蘭兰 處处
    號号 螢萤 衆众 衛卫 規规 親亲 觀观 觸触 訂订 計计 訓训 託托 記记 訪访 許许 訴诉 註注 評评 詞词 詠咏 詩诗 誌志 認认
    語语 誠诚 誤误 說说 誼谊 諸诸 謂谓 謙谦 謝谢 謹谨 證证 譚谭 議议 譽誉 變变 豐丰 豔艳 貝贝 貞贞 財财 貨货 貴贵 買买
    費费 貽贻 賀贺 資资 賈贾 賓宾 賢贤 賣卖 質质 賬账 賴赖 購购 贊赞 贖赎 趙赵 躍跃 軍军 軒轩 較较 輝辉 輯辑 轉转 連连
    進进 遊游 運运 過过 達达 遠远 遲迟 選选 邁迈 還还 邏逻 鄉乡 鄒邹 鄧邓 鄭郑 鄰邻 鄺邝 醫医 鈞钧 鈴铃 銀银 銘铭 銳锐
    銷销 鋒锋 鋼钢 錄录 錢钱 錦锦 錯错 鍵键 鍾钟 鎮镇 鐵铁 鑑鉴 長长 門门 閆闫 開开 間间 閻阎 闆板 關关 陳陈 陸陆 陽阳
    階阶 際际 險险 雋隽 雲云 靂雳 靜静 韋韦 韓韩 韜韬 韻韵 項项 順顺 頌颂 預预 領领 題题 額额 顏颜 類类 顧顾 顯显 風风
    飄飘 飛飞 饋馈 饒饶 馬马 馮冯 馳驰 駱骆 駿骏 騰腾 驊骅 驗验 魯鲁 鳳凤 鳴鸣 鴻鸿 鵬鹏 鶯莺 鶴鹤 鸞鸾 麗丽 麼么 黃黄
    點点 齊齐 齡龄 龍龙 龐庞 龔龚
"""
_SIMPLIFIED = {ord(pair[0]): pair[1] for pair in _TRADITIONAL.split()}
_IN_STORED_KEYS = str.maketrans(
    "證劵碼號數價買賣時間稱類別狀態幣種單編業務發標誌額備註動託記錄決結訓經驗觸籤簽機復盤測題貨帳賬轉購還銷廢敗過紅東淨帐",
    "证券码号数价买卖时间称类别状态币种单编业务发标志额备注动托记录决结训经验触签签机复盘测题货账账转购还销废败过红东净账",
)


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


def fold_name(name: str) -> str:
    """What every spelling of one person's name or id shares. A sign stays a sign, so that it is still found in prose.

    >>> fold_name(" Ｃ００１"), fold_name("Jose\u0301  Ruiz") == fold_name("JOSÉ RUIZ"), fold_name("Acme™")
    ('c001', True, 'acme™')
    """
    return " ".join(composed(narrow_in_place(name).casefold()).split())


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


def fold_script(text: str) -> str:
    """As `fold_accents`, and in simplified characters.

    >>> fold_script("Köp 證券")
    'kop 证券'
    """
    return fold_accents(simplified(text))


def letters_of(text: str) -> str:
    """As `fold_script`, and without spaces or punctuation."""
    return re.sub(r"[\W_]", "", fold_script(text))


def fold_for_stored_key(text: str) -> str:
    """As `fold_script`, with a table that must never change: stored ids and accounts' fingerprints were made by it."""
    return fold_accents(text.translate(_IN_STORED_KEYS))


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

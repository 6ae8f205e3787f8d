"""Names and contacts in prose. All the people and numbers are invented."""

import time

import pytest

from rhymebook.names import Names, without_contacts, without_strangers

CLIENTS = {
    "C1": ["Marguerite Okafor"],
    "C2": ["王秀英"],
    "C3": ["高峰"],
    "C4": ["James Price"],
    "C5": ["May He"],
    "C6": ["周建国"],
    "C7": ["Pacific Growth Partners"],
    "C9": ["金鑫", "张伟", "白云"],
    "C10": ["Siobhán O'Driscoll", "陳麗"],
    "C11": ["Ada Nakamura-Reyes", "钱淑芬"],
    "C8": ["أحمد", "ガク"],
}
NAMES = Names((name, owner) for owner, names in CLIENTS.items() for name in names)


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Mrs Okafor rang; Marguerite wants out", "Mrs C1 rang; C1 wants out"),
        ("sell it all for okafor", "sell it all for C1"),
        ("王阿姨来电，秀英姐想清仓，老王不同意", "C2来电，C2想清仓，C2不同意"),
        ("今天给王总打电话，英姐也在", "今天给C2打电话，C2也在"),
        ("高峰来电：通胀高峰已过，建议高峰持有", "C3来电：通胀高峰已过，建议C3持有"),
        ("高峰", "C3"),
        ("The Okafors, the Prices and the O’Driscolls rang", "The C1, the C4 and the C10 rang"),
        ("Ms O'Driscoll (ODriscoll) met Mr Nakamura-Reyes", "Ms C10 (C10) met Mr C11"),
        ("陈丽和張偉，錢總，钱太来电", "C10和C9，C11，C11来电"),
        ("Price rang. I told Mr Price, and met Price's son", "C4 rang. I told Mr C4, and met C4's son"),
        ("Mr He and May asked", "C5 and C5 asked"),
        ("小周想买，建国说不", "C6想买，C6说不"),
        ("احمد, أَحْمَد, ｶﾞｸ", "C8, C8, C8"),
    ],
)
def test_a_client_is_found_by_any_form_of_their_name(text, masked):
    assert NAMES.masked(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "通胀高峰已过，利率高峰在明年",
        "高峰期的估值",
        "通胀«高峰»已过",
        "Price action is weak, and the oil price fell",
        "Bought the Total Price Return ETF as the Price index fell",
        "基金经理主张伟大复兴，买入白云机场",
        "He may sell in May",
        "Prices fell, and the prices of Oil Prices Weekly",
        "钱太多了，估值高太多",
        "小周期见底，这是建国以来的第一次",
        "Growth is slowing, and our partners expect less growth",
    ],
)
def test_a_word_that_is_also_a_name_stays_a_word(text):
    assert NAMES.masked(text) == text


@pytest.mark.parametrize(
    ("name", "forms", "no_forms"),
    [
        ("周明（周老师）", "周明来电 周总", ""),
        ("张伟、李娜夫妇", "张伟来电 李娜不同意", "夫妇"),
        ("张伟和李娜", "张伟来电 李娜不同意", ""),
        ("孙丽华(VIP)", "孙丽华 丽华", ""),
        ("刘强先生", "刘强来电 老刘", "先生"),
        ("郑国平（高净值，北京）", "郑国平", "高净值客户 建议北京"),
        ("马建军家族信托", "马建军 建军来电", "家族信托"),
        ("王秀英2", "王秀英 王阿姨", ""),
        ("David Li 李大伟", "李总 大伟 老李 David", ""),
        ("赵志强 / John Zhao", "志强 老赵 JohnZhao", ""),
        ("Helen Wang (覃 秀英)", "秀英阿姨 覃总", ""),
        ("欧阳晓燕", "欧阳说要卖", ""),
        ("The Henderson Family Trust", "the\u00a0Hendersons", "family trust"),
        ("孙志刚博士（余额宝）", "孙志刚来电", "转入余额宝"),
        ("孙志刚（介绍人：王丽）", "孙志刚", "王丽 王总"),
        ("深圳-孙志刚", "孙志刚", "深圳"),
        ("刘建军、卓晓燕", "刘建军 卓晓燕", ""),
        ("刘建军（妻子陈美玲）", "刘建军 陈美玲", ""),
        ("刘建军陈美玲夫妇", "刘建军 陈美玲", ""),
        ("卓志刚 13800138000", "卓志刚", ""),
        ("Tom Becker 401k", "Becker", ""),
        ("中国（上海）贸易有限公司", "中国（上海）贸易有限公司", "中国 上海"),
        ("老王（王建国）", "王建国 建国来电", ""),
        ("周老师（周明）", "周明来电", ""),
        ("稳健1号", "稳健1号", "建议稳健"),
    ],
)
def test_a_field_that_holds_more_than_a_name_gives_each_name_in_it(name, forms, no_forms):
    names, texts = Names([(name, "C1")]), [*forms.split(" "), *no_forms.split()]
    assert [text for text in texts if names.are_in(text)] == forms.split(" ")


@pytest.mark.parametrize("label", ["微信号", "微信", "微信：", "WeChat ", "WeChat ID: "])
def test_a_wechat_id_is_a_contact(label):
    assert without_contacts(f"{label}chenjg1968") == f"{label}[withheld]"
    assert without_contacts(text := "微信 Tencent and WeChat users, QQQ-heavy 2024") == text


def test_someone_with_a_title_needs_no_file():
    text = "Dr. Ines O'Brien-Hale and 赵阿姨 asked the 基金经理 about Mr Market and 市场先生"
    assert without_strangers(text) == "Dr. [withheld] and [withheld] asked the 基金经理 about Mr Market and 市场先生"


@pytest.mark.parametrize(
    "contact",
    [
        "415-555-0134",
        "(415) 555-0134",
        "+44 7700 900123",
        "+86 138 0013 8000",
        "020 7946 0958",
        "13800138000",
        "138-0013-8000",
        "１３８００１３８０００",
        "010-12345678",
        "jo.bloggs+ira@mail.example.com",
        "078-05-1120",
        "11010519491231002X",
        "A123456(3)",
        "GB82 WEST 1234 5698 7654 32",
        "6222 0212 3456 7890 123",
        "U1234567",
        "Z12-345678",
        "S1234567D",
        "06 12 34 56 78",
        "xy.guo@例子.cn",
    ],
)
def test_a_contact_is_withheld_wherever_it_stands(contact):
    assert without_contacts(f"Use {contact}. 请用{contact}，谢谢") == "Use [withheld]. 请用[withheld]，谢谢"


@pytest.mark.parametrize(
    ("text", "contact"),
    [
        ("请打13912345678手机", "13912345678"),
        ("13912345678点击拨打", "13912345678"),
        ("邮箱 晓燕@qq.com", "晓燕@qq.com"),
        ("account 5XY-12345", "5XY-12345"),
        ("call her on 555-0134", "555-0134"),
        ("電話：9123 4567", "9123 4567"),
    ],
)
def test_the_words_beside_a_contact_do_not_disguise_it(text, contact):
    assert without_contacts(text) == text.replace(contact, "[withheld]")


@pytest.mark.parametrize(
    "label", ["account ", "Acct #", "account no. ", "phone: ", "资金账号：", "账号是", "card ending in ", "尾号"]
)
def test_a_short_number_is_known_by_its_label(label):
    assert without_contacts(f"{label}55501, then") == f"{label}[withheld], then"


@pytest.mark.parametrize(
    "text",
    [
        "On 2024-03-15 14:30 or 20240315, buy 600519, 0700.HK and US0378331005 at 4500-4800",
        "$150000000, 150000000元, 1,250,000,000 and 0.123456789",
        "账户50000元; take into account 2024 earnings; the year ending 2023; 2019 2020 2021 2022",
        "市值15000000000元; a call on 600519; sell the call at 4500; 买入@12.5元",
        "EP_2024_03_15_001 and AAPL250117C00150000, bought 100@240.5",
        "Bought ETF-510300 and LOF-161725",
    ],
)
def test_dates_amounts_and_codes_are_no_contacts(text):
    assert without_contacts(text) == text


def test_a_run_of_labels_is_read_quickly():
    text, start = "号码" * 10_000 + "。123", time.process_time()
    assert without_contacts(text) == text
    assert time.process_time() - start < 2

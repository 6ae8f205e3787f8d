"""Brokers' headers, and finding the tables of trades in a file that may hold other tables too.

Where a file has several headers for one thing, the earliest in the list serves.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property

from rhymebook.i18n import N_
from rhymebook.tables import Row, Table, is_date
from rhymebook.tables.headers import Columns, chosen_places, could_be_header, labels, spellings
from rhymebook.text import fold_script, simplified

_FILLED = """
    成交数量 成交股数 成交量 已成交数量 已成数量 成交份额 确认份额 已成交 fillqty fillquantity filledqty
    filledquantity filled qtyfilled quantityfilled executedqty executedquantity execqty dealtqty dealqty 約定数量 cumqty
"""
FILLED = set(simplified(_FILLED).split())
_TIMES = """
    成交时间 交易时间 发生时间 时间 filltime filledtime executiontime exectime executedtime tradetime transactiontime
    dealtime time tijd uhrzeit zeit heure hora ora
"""
_PLACED = """
    下单时间 委托日期 委托时间 订单时间 创建时间 ordertime orderdate placedtime timeplaced submittedat createtime
    createdat placed placedon dateplaced submitted entered timeentered
"""

_SYNONYMS = {
    "date": f"""
        成交日期 交易日期 成交日 交易日 tradedate tradesdate activitytradedate tradedatetime executiondate execdate
        filldate dealdate dateexecuted executedat transactiondate activitydate transdate rundate 发生日期 业务日期
        日期 datetime dateandtime date timestamp handelsdag affarsdag handelstag ausfuhrungsdatum schlusstag
        geschaftstag datum
        fecha data dato dateoperation datedoperation dataoperazione fechaoperacion 約定日 {_TIMES} buchungstag
        确认日期 清算日期 交收日期 交割日期 结算日期 settlementdate settledate datedetransaction
        transactiedatum 国内約定日
    """,
    "time": _TIMES + " datetime",
    "placed": _PLACED,
    "symbol": """
        证券代码 股票代码 基金代码 合约代码 产品代码 标的代码 商品代码 证券编号 股份代号 股票代号 证券代号 代码 代号
        代码名称 名称代码 symbol ticker tickersymbol stocksymbol instrumentsymbol symbolcusip symbolcusipno
        securitysymbol stockcode securitycode instrumentcode symbole simbolo epic instrument isin instrumentisin
        securityisin isincode codeisin wkn cusip sedol stock security contract code 股票 证券 标的
        銘柄コード ティッカー 股号 商品代号
    """,
    "name": """
        证券名称 股票名称 基金名称 合约名称 产品名称 证券简称 股票简称 基金简称 股份名称 名称 securityname stockname
        instrumentname investmentname fundname securitydescription product produkt produit producto prodotto
        bezeichnung wertpapier vardepapper vardepapperbeskrivning verdipapir titolo assetname
        銘柄名 銘柄 ファンド名 股名 商品名称
    """,
    "side": """
        买卖标志 买卖方向 买卖 买卖类别 买卖类型 买卖别 方向 交易方向 委托方向 成交方向 操作 业务名称 业务类型
        业务标志 业务类别 交易类别 交易类型 委托类别 成交类型 操作类型 摘要 摘要名称 类型 类别 side buysell bs
        buyorsell direction action transcode transactioncode transactiontype transtype activitytype activity
        transaction tradetype tradeaction subtype transactionsubcode type event operation typ transaktion
        transaktionstyp typavtransaktion transaksjonstype buchungsinformation kaufverkauf sens tipo operazione
        operacion segno transactie transactietype typemutatie typedetransaction tipooperazione
        transaktionsart geschaftsart umsatzart buchungsart 売买区分 取引 取引区分 交易别 交易種类
    """,
    "quantity": f"""
        {_FILLED} 发生数量 交易数量 数量 股数 份额 数量面值 quantity qty quantityno qtyno shares noofshares
        numberofshares noshares units sharequantity totalvolume volume size anzahl stuck stuckzahl menge nominal
        stucknom stucknominale nominalstuck
        aantal antal antall quantite cantidad numero quantita quantidade liczba assetquantity
    """,
    "price": """
        成交价格 成交均价 成交价 成交单价 平均成交价 成交净值 交易价格 均价 fillprice filledprice avgfillprice
        avgfilledprice averagefillprice filledavgprice executionprice executedprice execprice dealprice tradeprice
        tprice avgprice averageprice 价格 单价 price priceshare pricepershare shareprice unitprice priceperunit
        ausfuhrungskurs kurs preis koers cours prix precio prezzo preco cena assetprice unitcost 約定単価 単価 确认净值
    """,
    "at_price": "filledavgprice 已成交均价 event",
    "amount": """
        发生金额 清算金额 变动金额 proceeds netamount netcash amount localvalue value total betrag bedrag belopp
        montant 成交金额 fillamount trademoney importe importo lokalewaarde wertinlokalwahrung totalamount
        transactionamount bookedamount cashflow netvalue totalvalue waarde wert importoeuro 确认金额 交易金额 金额
        净收付 受渡金额
    """,
    "gross": """
        成交金额 成交价金 fillamount trademoney grossamount principal principalamount consideration kurswert proceeds
    """,
    "fees": """
        fee fees commission commissions feescomm commfee charges costs tax taxes stampduty kosten belasting gebuhr
        gebuhren provision steuern courtage frais commissioni 手续费 手續費 佣金 印花税 过户费 交易税 手数料
    """,
    "debit": "debit debits moneyout paidout 支出金额",
    "credit": "credit credits moneyin paidin 收入金额",
    "ordered": "委托数量 委托股数 订单数量 orderqty orderquantity orderedqty totalqty totalquantity",
    "currency": """
        currencypriceshare pricecurrency instrumentcurrency instrumentvaluta tradecurrency currencyprimary currency
        ccy 币种 货币 wahrung devise divisa
    """,
    "order": f"""
        合同编号 委托编号 合同序号 委托序号 合同号 委托号 订单编号 订单号 委托书号 orderid iborderid orderno
        ordernumber orderreference {_PLACED}
    """,
    "account": """
        资金账号 资金账户 客户号 账号 账户 accountnumber accountno accountid clientaccountid account accountname acct
        depot depotnummer konto compte cuenta 股东账号 股东账户 股东代码 证券账号 证券账户 portefeuille
        portfolio clientid clientname client customer 客户编号 客户姓名 客户名称 客户
    """,
    "status": """
        交易状态 订单状态 委托状态 成交状态 状态说明 状态 status orderstatus tradestatus transactionstatus state statut
        estado stato 确认状态 确认结果 处理状态 处理结果
    """,
    "description": """
        description transactiondescription description1 details 说明 transactiondetails narrative particulars
        omschrijving opmerking beschreibung buchungstext descrizione descripcion descricao libelle
    """,
    "remark": "备注 comment comments memo note notes remark remarks notiz kommentar komentarz",
    "cancelling": "cancelindicator cancelflag cancelind reversal reversalflag 冲正标志",
    "voided": "makuleringsdatum makuleringsdato cancelled canceled void voided",
    "flags": "notescodes code codes",
    "level": "datadiscriminator levelofdetail",
    "asset": "assetcategory assetclass assettype instrumenttype securitytype",
    "expiry": "exp expiry expirationdate expiration expirydate 到期日",
    "strike": "strike strikeprice exerciseprice 行权价 行使价",
    "right": "putcall callorput type callput optiontype right 期权类型",
}
SYNONYMS = {
    role: {word: rank for rank, word in enumerate(simplified(words).split())} for role, words in _SYNONYMS.items()
}

# Headers that only these layouts have: they settle what a short file leaves open.
MONTH_FIRST = {"rundate", "transcode", "feescomm", "securitytype", "placedtime", "poseffect", "principalamount"}
DAY_FIRST = {"localvalue", "lokalewaarde", "datum", "buchungstag", "fecha", "quantite", "quantita", "sedol"}
SIGNED = {"datadiscriminator", "tprice", "accruedinterestintrade", "localvalue", "lokalewaarde", "wertinlokalwahrung"}

_TITLE_CELLS = 4
_TITLE = re.compile(
    r"(?:\baccount(?: ?(?:number|no\.?|id|#))?|账[号户])[\s:]+(?P<number>[a-z*.-]{0,9}\d{3}[a-z\d-]*)(?![/.]\d)"
)
_PRICE_LIKE = re.compile("price|kurs(?!wert)|koers(?!waarde)|cours|prix|pre[czi]+[os]|[价価]|净值")

ROLES = {
    "date": N_("Date"),
    "symbol": N_("Symbol"),
    "side": N_("Buy or sell"),
    "quantity": N_("Quantity"),
    "price": N_("Price"),
    "amount": N_("Amount"),
    "description": N_("Description"),
    "time": N_("Time"),
    "name": N_("Name of the security"),
    "currency": N_("Currency"),
    "order": N_("Order number"),
    "status": N_("Order status"),
    "account": N_("Account"),
}
_STAND_INS = {"date": "placed", "symbol": "name", "quantity": "at_price", "price": "at_price"}
_OTHER_HEADER = 3  # known words that make a row the header of some other table


def account_in_title(row: Row) -> str:
    """
    >>> account_in_title(Row(1, ["资金账号:100200", "姓名:某某"])), account_in_title(Row(1, ["Account", "U123"]))
    ('100200', 'u123')
    >>> account_in_title(Row(1, ["2025-03-03", "Transfer to account 4455", "500"]))
    ''
    """
    cells = [cell for cell in row.cells if cell]
    found = len(cells) <= _TITLE_CELLS and _TITLE.search(fold_script(" ".join(cells)[:200]))
    return found["number"] if found and not is_date(cells[0]) else ""


@dataclass(frozen=True)
class Layout:
    """`places` holds the columns that could play each role, best first."""

    header: Row
    places: dict[str, list[int]]

    @cached_property
    def words(self) -> set[str]:
        return {word for cell in self.header.cells for word in spellings(cell)}

    @property
    def missing(self) -> list[str]:
        return [role for role, other in _STAND_INS.items() if not self.has(role, other)]

    @property
    def could_tell(self) -> bool:
        """Whether amounts or comments could stand in for what is `missing`. An unknown price is asked about instead."""
        told = self.has("description", "remark")
        is_priced = self.has("price") or not any(map(_PRICE_LIKE.search, self.words))
        has_figures = told or (self.has("quantity") and self.has("amount", "gross", "debit"))
        return self.has("date", "placed") and (told or self.has("symbol", "name")) and is_priced and has_figures

    @property
    def ordered_places(self) -> list[int]:
        """Beside a column of what was filled, a plain Quantity is what was ordered."""
        plain_ones = [p for p in self.places["quantity"] if FILLED.isdisjoint(spellings(self.header.cell(p)))]
        return self.places["ordered"] or ([] if FILLED.isdisjoint(self.heading("quantity")) else plain_ones)

    def has(self, *roles: str) -> bool:
        """Whether any of the roles has a column."""
        return any(self.places[role] for role in roles)

    @property
    def columns(self) -> dict[str, str]:
        return {role: labels(self.header)[self.places[role][0]] for role in ROLES if self.places[role]}

    @property
    def known(self) -> int:
        return len({place for places in self.places.values() for place in places})

    def cells(self, row: Row, role: str) -> list[str]:
        """Those that say something."""
        return [cell for place in self.places[role] if (cell := row.cell(place)).strip("-—")]

    def cell(self, row: Row, role: str) -> str:
        """The best column's, even if it is empty: an order's price is no stand-in for its fill's."""
        return row.cell(self.places[role][0]) if self.places[role] else ""

    def heading(self, role: str) -> tuple[str, ...]:
        return spellings(self.cell(self.header, role))


@dataclass
class Section:
    """Rows under one header; `layout` is None where they are not trades."""

    table: Table
    layout: Layout | None
    rows: list[Row] = field(default_factory=list)
    account: str = ""  # as a line above the header names it


def layout_of(header: Row, columns: Columns) -> Layout | None:
    """The user's choices, and the rest by meaning. None if a chosen header is not in this row."""
    chosen = chosen_places(header, columns)
    if chosen is None:
        return None
    headers = [(place, spellings(cell)) for place, cell in enumerate(header.cells)]
    places = {role: _ranked(ranks, headers) for role, ranks in SYNONYMS.items()}
    for role in ("quantity", "price"):  # "Filled@Avg Price" has the letters of a plain price.
        places[role] = [place for place in places[role] if "@" not in header.cells[place]]
    for role in columns:
        if role not in chosen:
            places[role] = []
        elif places[role][:1] != [chosen[role]]:  # Confirming a guess keeps the columns that back it up.
            places[role] = [chosen[role]]
    places["flags"] = [place for place in places["flags"] if place not in places["symbol"][:1]]
    return Layout(header, places)


def _ranked(ranks: dict[str, int], headers: list[tuple[int, tuple[str, ...]]]) -> list[int]:
    known = ((next((ranks[word] for word in words if word in ranks), None), place) for place, words in headers)
    return [place for _rank, place in sorted((rank, place) for rank, place in known if rank is not None)]


def sections(table: Table, columns: Columns) -> list[Section]:
    found, account = [Section(table, None)], ""
    for row in table.rows:
        layout = layout_of(row, columns) if could_be_header(row) else None
        if layout and (not layout.missing or layout.could_tell):
            found.append(Section(table, layout, account=account))
            continue
        account = account_in_title(row) or account
        if _ends(found[-1], row):
            found.append(Section(table, None))
        found[-1].rows.append(row)
    return found


def _ends(section: Section, row: Row) -> bool:
    """Another header ends a table; so does another label, where each row begins with that of its table."""
    if not section.layout:
        return False
    label = section.layout.header.cells[0]
    if label and section.rows and section.rows[0].cells[0] == label != row.cells[0]:
        return True
    other = could_be_header(row) and not any(map(str.isdigit, "".join(row.cells))) and layout_of(row, {})
    return bool(other and other.known >= _OTHER_HEADER)

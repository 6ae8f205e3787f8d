"""Brokers' headers by what they hold, as `spellings` writes them. Where a file has several, the earliest serves."""

FILLED_QUANTITY = """
    成交数量 成交股数 成交量 已成交数量 已成数量 成交份额 确认份额 已成交 fillqty fillquantity filledqty
    filledquantity filled qtyfilled quantityfilled executedqty executedquantity execqty dealtqty dealqty
"""
_TIMES = """
    成交时间 交易时间 发生时间 时间 filltime filledtime executiontime exectime executedtime tradetime transactiontime
    dealtime time tijd uhrzeit zeit heure hora ora
"""
_PLACED = """
    下单时间 委托日期 委托时间 订单时间 创建时间 ordertime orderdate placedtime timeplaced submittedat createtime
    createdat
"""

_SYNONYMS = {
    "date": f"""
        成交日期 交易日期 成交日 交易日 tradedate tradesdate activitytradedate tradedatetime executiondate execdate
        filldate dealdate dateexecuted executedat transactiondate activitydate transdate rundate 发生日期 业务日期
        日期 datetime dateandtime date timestamp handelsdag affarsdag handelstag ausfuhrungsdatum schlusstag datum
        fecha data dato dateoperation datedoperation dataoperazione fechaoperacion 約定日 {_TIMES} buchungstag
        确认日期 清算日期 交收日期 交割日期 结算日期 settlementdate settledate
    """,
    "time": _TIMES + " datetime",
    "placed": _PLACED,
    "symbol": """
        证券代码 股票代码 基金代码 合约代码 产品代码 标的代码 商品代码 证券编号 股份代号 股票代号 证券代号 代码 代号
        代码名称 名称代码 symbol ticker tickersymbol stocksymbol instrumentsymbol symbolcusip symbolcusipno
        securitysymbol stockcode securitycode instrumentcode symbole simbolo epic instrument isin instrumentisin
        securityisin isincode codeisin wkn cusip sedol stock security contract code 股票 证券 标的
    """,
    "name": """
        证券名称 股票名称 基金名称 合约名称 产品名称 证券简称 股票简称 股份名称 名称 securityname stockname
        instrumentname investmentname fundname securitydescription product produkt produit producto prodotto
        bezeichnung wertpapier vardepapper vardepapperbeskrivning verdipapir titolo
    """,
    "side": """
        买卖标志 买卖方向 买卖 买卖类别 买卖类型 买卖别 方向 交易方向 委托方向 成交方向 操作 业务名称 业务类型
        业务标志 业务类别 交易类别 交易类型 委托类别 成交类型 操作类型 摘要 摘要名称 类型 类别 side buysell bs
        buyorsell direction action transcode transactioncode transactiontype transtype activitytype activity
        transaction tradetype tradeaction subtype transactionsubcode type event operation typ transaktion
        transaktionstyp typavtransaktion transaksjonstype buchungsinformation kaufverkauf sens tipo operazione
        operacion segno transactie
    """,
    "quantity": f"""
        {FILLED_QUANTITY} 发生数量 交易数量 数量 股数 份额 数量面值 quantity qty quantityno qtyno shares noofshares
        numberofshares noshares units sharequantity totalvolume volume size anzahl stuck stuckzahl menge nominal
        aantal antal antall quantite cantidad numero quantita quantidade liczba
    """,
    "price": """
        成交价格 成交均价 成交价 成交单价 平均成交价 成交净值 交易价格 均价 fillprice filledprice avgfillprice
        avgfilledprice averagefillprice filledavgprice executionprice executedprice execprice dealprice tradeprice
        tprice avgprice averageprice 价格 单价 price priceshare pricepershare shareprice unitprice priceperunit
        ausfuhrungskurs kurs preis koers cours prix precio prezzo preco cena
    """,
    "at_price": "filledavgprice 已成交均价 event",
    "amount": """
        发生金额 清算金额 变动金额 proceeds netamount netcash amount localvalue value total betrag bedrag belopp
        montant 成交金额 fillamount trademoney importe importo lokalewaarde wertinlokalwahrung
    """,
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
        depot depotnummer konto compte cuenta 股东账号 股东账户 股东代码 证券账号 证券账户
    """,
    "status": """
        交易状态 订单状态 委托状态 成交状态 状态说明 状态 status orderstatus tradestatus transactionstatus state statut
        estado stato
    """,
    "description": "description transactiondescription description1 details 说明",
    "remark": "备注",
    "level": "datadiscriminator levelofdetail",
    "asset": "assetcategory assetclass",
    "expiry": "exp expiry expirationdate",
    "strike": "strike strikeprice",
    "right": "putcall callorput type",
}
SYNONYMS = {role: {word: rank for rank, word in enumerate(words.split())} for role, words in _SYNONYMS.items()}

# Headers that only these layouts have: they settle what a short file leaves open.
MONTH_FIRST = {"rundate", "transcode", "feescomm", "securitytype", "placedtime", "poseffect", "principalamount"}
DAY_FIRST = {"localvalue", "lokalewaarde", "datum", "buchungstag", "fecha", "quantite", "quantita", "sedol"}
SIGNED = {"datadiscriminator", "tprice", "accruedinterestintrade", "localvalue", "lokalewaarde", "wertinlokalwahrung"}

"""Stands in for akshare 1.19, in the shapes that its source gives, with invented values and no network."""

import pandas as pd

replies = {}  # by code: closes by day, or a function that gives them
plans = {}  # by code: (ex-date, bonus shares for ten, cash for ten)
growth = {}  # by a fund's code: its daily growth, in percent
asked = []


def _reply(symbol):
    asked.append(symbol)
    reply = replies.get(symbol, {})
    return reply() if callable(reply) else reply


def stock_zh_a_hist(symbol, period="daily", start_date="19700101", end_date="20500101", adjust="", timeout=None):
    closes = dict(_reply(symbol))
    for ex_date, shares, cash in plans.get(symbol, ()) if adjust == "qfq" else ():
        for day in (day for day in closes if ex_date and day < ex_date):
            closes[day] = round((closes[day] - (cash or 0) / 10) / (1 + (shares or 0) / 10), 2)
    return pd.DataFrame({"日期": list(closes), "股票代码": symbol, "收盘": list(closes.values())} if closes else {})


def stock_fhps_detail_em(symbol):
    if symbol not in plans:
        raise TypeError("'NoneType' object is not subscriptable")
    table = pd.DataFrame(plans[symbol], columns=["除权除息日", "送转股份-送转总比例", "现金分红-现金分红比例"])
    table["除权除息日"] = pd.to_datetime(table["除权除息日"], errors="coerce").dt.date
    table["送转股份-送转总比例"] = pd.to_numeric(table["送转股份-送转总比例"], errors="coerce")
    return table


def stock_zh_index_daily_em(symbol):
    closes = _reply(symbol)
    if not closes:
        raise TypeError("'NoneType' object is not subscriptable")
    return pd.DataFrame({"date": list(map(str, closes)), "close": list(closes.values())})


def fund_open_fund_info_em(symbol, indicator):
    values = _reply(symbol)
    return pd.DataFrame({"净值日期": list(values), "单位净值": list(values.values()), "日增长率": growth[symbol]})

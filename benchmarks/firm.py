"""An invented firm's journal of any size, as the app would have left it: records, kept versions and an audit log.

Half of the decisions are in Chinese. They span twelve years, and all but the newest twentieth are settled. A fifth
cite a pattern, and a tenth follow another decision. A thousandth are near-duplicates, and as many hold a broken link.
Each of the thirty instruments has invented daily prices.
"""

import json
import random
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import accumulate
from operator import mul
from pathlib import Path

from rhymebook.storage.audit_log import LogEntry, entry_hash
from rhymebook.storage.records import text_hash
from rhymebook.tags import load_vocabulary

DAYS = 12 * 365
PATTERNS, ADVISORS = 30, 40
DECISIONS_PER_CLIENT, DECISIONS_PER_MEETING = 50, 200

ASSETS = {
    "gold": "黄金",
    "long bonds": "长久期国债",
    "bank shares": "银行股",
    "chip makers": "芯片股",
    "utilities": "公用事业",
    "small caps": "小盘股",
    "convertibles": "可转债",
    "crude oil": "原油",
    "insurers": "保险股",
    "money funds": "货币基金",
    "carmakers": "汽车股",
    "brewers": "白酒股",
    "shipping": "航运股",
    "solar makers": "光伏股",
    "biotech": "创新药",
}
ACTIONS = {"buy": "买入", "sell": "卖出", "hold": "持有", "hedge": "对冲", "rebalance": "再平衡"}
LESSONS = {
    "Move in thirds": "分三批操作",
    "Wait for the second report": "等第二份数据再动手",
    "Write the exit down first": "先写下退出条件",
    "Size for being wrong": "按判断出错来定仓位",
    "Call before they do": "赶在对方来电之前沟通",
    "Keep a year of spending in cash": "留足一年的现金开支",
}
WORDS = {
    "en": {
        "signal": "{0}: {asset} moved {move}% in a week",
        "trigger": "The client called about {asset} after news of {0}",
        "analysis": "The position is {weight}% of the portfolio, and {1} adds to the risk",
        "decision": "Advise them to {action} {asset}, {weight}% at most, and look again in three months",
        "claim": "Prices of {asset} are higher in three months",
        "result": "It returned {result}% while talk turned to {2}",
        "body": "We went through {0}, {1} and {2} on a call of {move} minutes. The plan was read aloud and agreed.",
    },
    "zh": {
        "signal": "{0}，{asset}一周波动{move}%",
        "trigger": "客户看到{0}的消息，来电询问{asset}",
        "analysis": "该仓位占组合的{weight}%，{1}加大了风险",
        "decision": "建议{action}{asset}，不超过{weight}%，三个月后再看",
        "claim": "三个月后{asset}价格更高",
        "result": "收益{result}%，期间市场转而关注{2}",
        "body": "通话{move}分钟，依次谈了{0}、{1}和{2}。方案已向客户宣读并得到确认。",
    },
}
OPEN = """\
---
episode_id: {id}
timestamp: '{day}T10:30:00+08:00'
author: Advisor {advisor}
clients: [{client}]
tags: [{tags}]
instruments: [{asset}]
action: {action}
follows: [{follows}]
market_context:
  regime: {regime}
  signals:
    - '{signal}'
narrative:
  trigger: {trigger}
  analysis:
    - {analysis}
  decision: {decision}
forecast:
  claim: {claim}
  probability: {probability}
review_on: '{review_on}'
"""
SETTLED = """\
outcome:
  recorded_at: '{review_on}'
  result: {result}
  forecast_correct: {correct}
  client_action: {response}
  return_pct: {change}
reflection:
  recorded_at: '{review_on}'
  process_grade: {grade}
  lessons:
    - {lesson}
  supports: [{supports}]
"""


def build(root: Path, size: int) -> None:
    """Write a workspace of `size` decisions, the newest of them today."""
    root.mkdir(parents=True)
    (root / "rhymebook.yaml").write_text("format: 1\n")
    (root / "audit").mkdir()
    _write_prices(root / "market_data")
    previous: LogEntry = {"seq": 0, "hash": None}
    with (root / "audit" / "firm0001.jsonl").open("w") as log:
        for folder, name, text in _records(size):
            version = text_hash(text)
            for path in (root / folder / f"{name}.md", root / "history" / name / f"{version[:16]}.txt"):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8")
            entry = {"seq": previous["seq"] + 1, "at": datetime.now(UTC).isoformat(), "op": "create", "id": name}
            entry |= {"by": "Advisor", "fields": [], "before": None, "after": version, "prev": previous["hash"]}
            previous = {**entry, "hash": entry_hash(entry)}
            log.write(json.dumps(previous) + "\n")


def _write_prices(folder: Path) -> None:
    folder.mkdir()
    days = [day for back in range(DAYS + 400, -1, -1) if (day := date.today() - timedelta(back)).weekday() < 5]
    for name in (*ASSETS, *ASSETS.values()):
        chance = random.Random(name)
        levels = accumulate((1 + chance.gauss(0.0003, 0.012) for _day in days), mul)
        rows = "".join(f"{day},{100 * level:.2f}\n" for day, level in zip(days, levels, strict=True))
        (folder / f"{name.replace(' ', '_')}.csv").write_text(f"date,value\n{rows}", "utf-8")


def _records(size: int) -> Iterator[tuple[str, str, str]]:
    """The folder, id and text of each."""
    chance, tags = random.Random(size), list(load_vocabulary().tags)
    chance.shuffle(tags)
    clients = [f"C{number:04}" for number in range(size // DECISIONS_PER_CLIENT + 1)]
    for name in clients:
        yield "clients", name, f"---\nclient_id: {name}\nname: Invented client {name[1:]}\n---\n"
    for number in range(PATTERNS):
        name, rule = f"PT_{number:03}", f"name: {chance.choice(list(LESSONS))}\ntrigger: {tags[number]}"
        yield "patterns", name, f"---\npattern_id: {name}\n{rule}\ntags: [{tags[number]}]\n---\n"
    names: list[str] = []
    fields: dict[str, object] = {}
    for number in range(size):
        day = date.today() - timedelta(days=DAYS * (size - 1 - number) // size)
        name = f"EP_{day:%Y_%m_%d}_{number % 1000:03}"
        follows = "EP_1999_01_01_001" if number % 1000 == 500 else names[-7] if number % 10 == 9 else ""
        if number % 1000 != 700:
            fields = _decision(chance, tags, "zh" if number % 2 else "en") | {"client": chance.choice(clients)}
        template = OPEN + SETTLED * (number < size * 0.95) + "---\n\n{body}\n"
        review_on = day + timedelta(days=90)
        text = template.format(**fields, id=name, day=day, review_on=review_on, follows=follows)
        yield f"episodes/{day.year}", name, text.replace("  supports: []\n", "").replace("follows: []\n", "")
        names.append(name)
        if number % DECISIONS_PER_MEETING == 100:
            meeting, cases = f"RV_{day:%Y_%m_%d}_{number:03}", ", ".join(names[-5:])
            yield "reviews", meeting, f"---\nreview_id: {meeting}\ntimestamp: '{day}'\nepisodes: [{cases}]\n---\n"


def _decision(chance: random.Random, tags: list[str], language: str) -> dict[str, object]:
    def say(pair: tuple[str, str]) -> str:
        return pair[language == "zh"]

    held = chance.choices(tags, [1 / (rank + 5) for rank in range(len(tags))], k=5)
    labels = [load_vocabulary().label(tag, language) for tag in held]
    asset, action = say(chance.choice(list(ASSETS.items()))), chance.choice(list(ACTIONS.items()))
    change = round(chance.gauss(2, 9), 1)
    figures = {"move": chance.randint(3, 25), "weight": chance.randint(2, 20), "result": change}
    prose = {
        name: sentence.format(*labels, asset=asset, action=say(action), **figures)
        for name, sentence in WORDS[language].items()
    }
    return {
        **prose,
        "advisor": chance.randrange(ADVISORS),
        "tags": ", ".join(dict.fromkeys(held)),
        "asset": asset,
        "action": action[0],
        "regime": chance.choice(("bull", "bear", "range", "crisis")),
        "probability": chance.randint(2, 9) / 10,
        "correct": str(change > 0).lower(),
        "response": chance.choice(("followed", "followed", "partly", "declined")),
        "change": change,
        "grade": chance.randint(2, 5),
        "lesson": say(chance.choice(list(LESSONS.items()))),
        "supports": f"PT_{chance.randrange(PATTERNS):03}" if chance.random() < 0.2 else "",
    }

"""Which field of an episode a column's header, or a note's label, stands for."""

import re
from collections.abc import Callable, Iterator

from rhymebook.exchange.episode_cells import (
    CLIENTS,
    DATE,
    DECISION,
    FIELDS,
    SHAPES,
    TRIGGER,
)
from rhymebook.exchange.forecast_sheets import (
    CLAIM,
    PROBABILITY,
    RESULT,
)
from rhymebook.journal.edit import BODY
from rhymebook.tables import Row
from rhymebook.tables.headers import (
    Columns,
    chosen_places,
    spellings,
)

# Each pattern is matched against the whole of a header's letters. Narrow meanings come before broad ones.
_MEANINGS = {
    "review_on": r"(next)?(review|revisit|followup|check)(date|on|by)|(question)?resolveby|deadline"
    r"|(下次)?(复盘|回顾|复查)(日期|时间)",
    DATE: r"(decision|entry|trade|log)?(date|day)(time|ofdecision|decided)?|when|(决策|交易|记录|操作|建议)?日期",
    CLIENTS: r"(client|customer|household|investor)s?(name)?|(客户|投资者)(姓名|名称|名)?",
    "title": r"subject|topic|headline|标题|主题",
    "forecast.would_change_my_mind": r".*changemymind|invalidation|.*(改变(看法|想法|判断)|证伪|失效条件).*",
    "outcome.forecast_correct": r"(forecast|prediction)?(correct|cametrue)"
    r"|(预测|判断)?是否(正确|应验|成真)|预测(正确|成真)",
    "forecast.probability": r".*(probability|confidence|likelihood).*|prob|chance|.*(概率|把握|信心|置信度).*",
    "forecast.claim": r"forecast|prediction|expectation|expected(outcome|result)|预测|预判|预期(结果)?",
    "reflection.lessons": r".*(lesson|learn|takeaway|教训|经验|心得|反思).*|reflections?|(复盘)?总结|复盘",
    "reflection.process_grade": r"(process|decision)(score|quality)|(过程|决策)(评分|质量)",
    "outcome.rating": r"(outcome|result)rating|(结果)?(评价|评级)",
    "outcome.return_pct": r"returnpct|returns?|收益率|回报率",
    "outcome.benchmark_pct": r"benchmark(return)?|基准(收益率?)?",
    "outcome.result": r"(actual|final)?(outcome|result)s?|whathappened(next)?|(实际|最终|事后|决策|交易)?结果|后续",
    "narrative.alternatives": r".*alternative.*|optionsconsidered|.*(备选|替代)方案",
    TRIGGER: r".*(trigger|reason|rationale|catalyst|起因|触发|理由|原因|缘由).*|why.*|thesis|(买入|交易|投资)逻辑",
    DECISION: r"(my|the|final|investment)?(decision|advice|recommendation|call)(made|taken|given)?|whatidid"
    r"|whatidecided|actiontaken|(我的|最终|投资|操作|交易)?(决策|决定|建议)(内容)?",
    "narrative.analysis": r"thinking|分析(过程)?|思路|逻辑|依据",
    "market_context.regime": r"market(regime|context|conditions?|environment)|(市场|大盘)(环境|状态|阶段)",
    "market_context.signals": r"signal|(市场)?信号",
    "tags": r"tag|labels?|keywords?|categor(y|ies)|标签|关键[词字]|分类",
    "instruments": r"(instrument|ticker|symbol|stock|asset)s?|securit(y|ies)|(投资)?标的|品种|(股票|证券)(代码)?|代码",
    "action": r"side|buysell|direction|操作|(买卖)?方向|动作",
    "size": r"position(size)?|quantity|qty|仓位|数量|规模",
    "horizon": r"timehorizon|timeframe|(持有|投资)?(期限|周期)",
    "author": r"advis[eo]r|作者|记录人|顾问|投顾",
    "participants": r"参与[者人]员?",
    "status": r"状态",
    BODY: r"notes?|comments?|remarks?|备注|正文|笔记",
}
# These serve only where no other column has the meaning.
_SECOND_BEST = {
    DATE: r"time|(决策|交易|记录|操作)?时间",
    TRIGGER: r"situation|context|background|(决策)?背景|情境|事件",
    CLIENTS: r"(client|customer)(id|no|code)|客户(编号|号|代码|id)",
    RESULT: r"resolution|resolvedas",
    "author": r"(forecast)?createdby|creator(label|name)?|forecaster",
    "tags": r"questiontags",
    BODY: r"questionnotes",
}
_LAST_RESORT = {DATE: r"(forecast|prediction)?(created|made)(at|on|time|date)?|创建(时间|日期)"}


def recognised(header: Row, columns: Columns) -> dict[str, int] | None:
    """Each field's column: the user's choice, else by meaning. None if a chosen header is not in this row."""
    places = chosen_places(header, columns)
    if places is None:
        return None
    keys = [_keys(cell) for cell in header.cells]
    for name, matches in _tests():
        if name not in places and name not in columns:
            free = (place for place in range(len(keys)) if place not in places.values())
            if (found := next((place for place in free if any(map(matches, keys[place]))), None)) is not None:
                places[name] = found
    if TRIGGER in places and DECISION not in {*places, *columns} and "action" in places.keys() - columns:
        places[DECISION] = places.pop("action")
    return places


def missing(places: dict[str, int]) -> list[str]:
    """A row needs a date, and either half of its story or a forecast."""
    has_story = TRIGGER in places or DECISION in places or {CLAIM, PROBABILITY} <= places.keys()
    return ([] if DATE in places else [DATE]) + ([] if has_story else [TRIGGER, DECISION])


def _keys(header: str) -> list[str]:
    """The header's spellings, and those of its first part where it offers several, as "Result / P&L" does."""
    return [*spellings(header), *spellings(re.split(r"[/／&、]", header)[0])] if len(header) < 80 else []


def _tests() -> Iterator[tuple[str, Callable[[str], object]]]:
    """Surest first: a field's full name, its short name or title, then what means the same."""
    yield from ((name, spellings(name)[0].__eq__) for name in FIELDS)
    for name, shape in SHAPES.items():
        if not name.endswith("recorded_at") and name != "episode_id":
            yield name, {*spellings(name.rpartition(".")[2]), *spellings(shape.title)}.__contains__
    for meanings in (_MEANINGS, _SECOND_BEST, _LAST_RESORT):
        yield from ((name, re.compile(pattern).fullmatch) for name, pattern in meanings.items())

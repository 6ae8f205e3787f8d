"""The Model Context Protocol server and its tools. Every answer and every error passes the screen.

An assistant reads the tools' docstrings and descriptions in every conversation, so these are short.
"""

import inspect
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import wraps
from importlib import metadata
from typing import Annotated, Any, Literal

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, Tool, ToolAnnotations
from pydantic import Field

from rhymebook.assistant import answers, market_history, proposals
from rhymebook.assistant.answers import MAX_ROWS
from rhymebook.assistant.briefing import briefing as write_briefing
from rhymebook.assistant.inbox import Action
from rhymebook.assistant.proposals import proposable
from rhymebook.assistant.screened_book import Screened, screened
from rhymebook.assistant.stand_ins import with_real_ids, with_stand_ins
from rhymebook.errors import RhymebookError
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.index.selection import Selection
from rhymebook.market.base_rates import INDEX_NAMES
from rhymebook.model.episode import Episode
from rhymebook.model.event import Conditions
from rhymebook.recall.query import Query

Kind = Literal["episode", "event", "pattern", "review", "client", "entity"]
AsOf = Annotated[date | None, Field(description="Answer as on this day, hiding what was learned later.")]
Limit = Annotated[int, Field(ge=1, le=MAX_ROWS)]
Tags = Annotated[tuple[str, ...], Field(max_length=30, description="Such as rate_hikes, in English or Chinese.")]
Situation = Annotated[str, Field(description="The market in a few sentences: policy, inflation, valuations, mood.")]
From = Annotated[str | None, Field(description="The id of a record to take the situation from.")]
Top = Annotated[int, Field(ge=1, le=10)]

_FIELDS = (
    "Values by dotted name, as fetch shows them. Only those given change; null empties one; a list replaces the list. "
    "Links and clients are ids. body is the Markdown notes. "
    f"An episode needs narrative.trigger and narrative.decision, and has: {', '.join(proposable(Episode))}. "
    "A pattern needs name and trigger; an entity or a client, name; "
    "an event, timestamp, type, headline, impact_level and tags."
)

_INSTRUCTIONS = "The user's investment decision journal and a library of market history. Call briefing first."
_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_ADDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, idempotent_hint=True, open_world_hint=False)


def briefing(book: Screened) -> str:
    """Level 1: call this first. The user's patterns in force, cues for where to look, and what is due."""
    return write_briefing(book)


def search(
    book: Screened,
    text: Annotated[str, Field(max_length=500, description="Plain words, English or Chinese; no query syntax.")],
    kinds: tuple[Kind, ...] = (),
    since: date | None = None,
    until: date | None = None,
    tags: Tags = (),
    regime: Literal["bull", "bear", "range", "crisis"] | None = None,
    author: str | None = None,
    client: Annotated[str | None, Field(description="A client's id.")] = None,
    as_of: AsOf = None,
    include_inactive: Annotated[bool, Field(description="Also expired and retired records.")] = False,
    limit: Limit = 10,
) -> str:
    """Level 2: find records by their words, best first. Rows are: id | date | kind | title | snippet.

    An episode is one of the user's decisions; an event is a period of market history.
    """
    facts = {"since": since, "until": until, "tags": tags, "regime": regime, "author": author, "client": client}
    return answers.search(book, text, as_of, kinds=kinds, include_inactive=include_inactive, limit=limit, **facts)


def like(
    book: Screened,
    text: Situation = "",
    among: Literal["events", "episodes"] = "events",
    tags: Tags = (),
    record: From = None,
    region: Annotated[str | None, Field(description="Of events: US, CN, HK, JP, EU, UK, EM or GLOBAL.")] = None,
    as_of: AsOf = None,
    top: Top = 5,
    numbers: Annotated[
        dict[str, float] | None, Field(description=f"Today's: {', '.join(Conditions.model_fields)}.")
    ] = None,
    from_data: Annotated[bool, Field(description="Take the day's numbers from the series.")] = False,
    market: Literal["US", "CN"] = "US",
) -> str:
    """Level 2: what is this situation like? Ranks market history (events) or the user's own decisions (episodes).

    Gives a verdict (good, partial or none) and rows with a score and what followed. On none, say that there is no
    good analogue; do not supply one. Numbers also give the nearest months.
    """
    query = Query(text, tags, record=record, as_of=as_of, top=top, region=region, among=among)
    return answers.like(book, replace(query, conditions=numbers or {}, from_data=from_data, market=market))


def falls(
    book: Screened,
    depth: Annotated[float, Field(description="Percent below the high of the past year.")],
    index: Annotated[str | None, Field(description=", ".join(INDEX_NAMES))] = None,
    within: Annotated[int | None, Field(ge=1, description="Only falls that took no more days.")] = None,
    mix: Annotated[str | None, Field(description="A portfolio to replay, such as stocks=60,bonds=40.")] = None,
    as_of: AsOf = None,
) -> str:
    """Level 2: every fall of this depth in an index, and what followed. Use it for odds: events have hindsight."""
    return market_history.falls(book, depth, index, within, mix, as_of)


def timeline(
    book: Screened,
    about: Annotated[str | None, Field(description="An entity's id, name or ticker, or a client's id.")] = None,
    since: date | None = None,
    until: date | None = None,
    as_of: AsOf = None,
    limit: Limit = 20,
) -> str:
    """Level 2: rows in date order, newest first, for an entity, a client or, without `about`, all decisions."""
    return answers.timeline(book, about, Selection(since, until), as_of, limit)


def links(
    book: Screened, id: Annotated[str, Field(description="A record's id, or an entity's name.")], as_of: AsOf = None
) -> str:
    """Level 2: rows for what a record links to, what links to it, and its chain of causes and effects.

    For a pattern, that is the decisions for and against it; for an entity, also its suppliers, competitors and so on.
    """
    return answers.linked(book, id, as_of)


def fetch(
    book: Screened,
    ids: Annotated[list[str], Field(min_length=1, max_length=answers.MAX_RECORDS)],
    as_of: AsOf = None,
    offset: Annotated[int, Field(ge=0, description="Where to go on in a record that was cut.")] = 0,
) -> str:
    """Level 3: whole records by id, each with its version. Choose them from rows first."""
    return answers.fetch(book, ids, as_of, offset)


def report(
    book: Screened, text: Situation = "", tags: Tags = (), record: From = None, as_of: AsOf = None, top: Top = 3
) -> str:
    """Level 3: the historical-comparison report in Markdown: similarities, differences, lessons and risks.

    It is long; `like` answers most questions.
    """
    return answers.report(book, Query(text, tags, record=record, as_of=as_of, top=top))


def propose(
    book: Screened,
    context: Context,
    action: Action,
    kind: Annotated[Kind | None, Field(description="Of the record to create.")] = None,
    id: Annotated[str | None, Field(description="Of the record to change or delete.")] = None,
    fields: Annotated[dict[str, Any] | None, Field(description=_FIELDS)] = None,
    reason: Annotated[str | None, Field(description="Why. The user reads it.")] = None,
    version: Annotated[str | None, Field(description="From fetch: refuse if the record has changed since.")] = None,
) -> str:
    """Propose a new record, a change or a deletion. Nothing is written until the user approves it in their inbox.

    A decision's date, context, narrative and forecast are frozen once it is settled or a day old: changing them needs
    a reason, and a later thought is better given as the field `addendum`.
    """
    handshake = context.session.client_params
    by = handshake.client_info.name if handshake else ""
    made = proposals.propose(book, by, action, kind=kind, target=id, fields=fields, reason=reason, version=version)
    return _("Proposal {id} is in the inbox. Nothing changes until the user approves it.", id=made.id)


TOOLS = (briefing, search, like, falls, timeline, links, fetch, report, propose)


class _Server(MCPServer):
    """It refuses an argument that a tool lacks. The SDK would drop it, and `asOf` would then get later facts."""

    async def list_tools(self) -> list[Tool]:
        tools = await super().list_tools()
        return [t.model_copy(update={"input_schema": t.input_schema | {"additionalProperties": False}}) for t in tools]

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        known = {tool.name: tool.input_schema.get("properties", {}) for tool in await self.list_tools()}
        unknown = [key[:60] for key in arguments if name in known and key not in known[name]]
        if unknown:
            names = {"tool": name, "unknown": listed(unknown[:5]), "known": listed(known[name]) or "–"}
            raise ToolError(_("{tool} has no argument {unknown}. It takes: {known}. [unknown-argument]", **names))
        return await super().call_tool(name, arguments, context)


def server_for(book: Book) -> MCPServer:
    server = _Server(
        "rhymebook", instructions=_INSTRUCTIONS, version=metadata.version("rhymebook"), log_level="WARNING"
    )
    for tool in TOOLS:
        hints = _ADDS if tool is propose else _READS
        # Text alone: a structured copy of each answer would double its cost.
        server.add_tool(_on(book, tool), description=inspect.getdoc(tool), annotations=hints, structured_output=False)
    return server


def _on(book: Book, tool: Callable[..., str]) -> Callable[..., str]:
    """The tool less its first parameter, which is the journal as an assistant may see it at that moment."""

    @wraps(tool)
    def run(**arguments: Any) -> str:
        try:
            seen = screened(book)
        except RhymebookError:  # With the settings unread, nothing says what may be shown.
            raise ToolError(
                _("The workspace's settings cannot be read. Ask the user to run “rhymebook validate”.")
            ) from None
        try:
            with seen.steady():
                answer = with_stand_ins(seen, tool(seen, **with_real_ids(seen, arguments)), arguments.get("as_of"))
        except RhymebookError as error:
            raise ToolError(seen.redaction.blank(_without_paths(error))) from None
        note = seen.unreadable_note()
        return seen.redaction.blank(answer if note in answer else f"{answer}\n\n{note}")

    signature = inspect.signature(tool)
    run.__signature__ = signature.replace(parameters=list(signature.parameters.values())[1:])  # type: ignore[attr-defined]
    return run


def _without_paths(error: RhymebookError) -> str:
    """A file's name may be a client's."""
    return "\n".join(f"{replace(problem, path=None, line=None)} [{problem.code}]" for problem in error.problems)

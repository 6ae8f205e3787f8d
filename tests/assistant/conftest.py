import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client as McpClient
from mcp.types import Implementation

from making import event, old_episode
from rhymebook.assistant.mcp_server import server_for
from rhymebook.journal.edit import add
from rhymebook.model.client import Client
from rhymebook.model.pattern import Pattern
from rhymebook.model.review import Review


class Assistant:
    """The SDK's client, on the real server in this process."""

    def __init__(self, book, portal):
        self.server, self.portal = server_for(book), portal

    def call(self, tool, **arguments):
        async def ask():
            async with McpClient(self.server, client_info=Implementation(name="Helpful", version="1")) as client:
                return await client.call_tool(tool, arguments)

        result = self.portal.call(ask)
        return result.is_error, result.content[0].text

    def __call__(self, tool, **arguments):
        failed, text = self.call(tool, **arguments)
        assert not failed, text
        return text

    def error(self, tool, **arguments):
        failed, text = self.call(tool, **arguments)
        assert failed, text
        return text

    def propose(self, action, **arguments):
        return self("propose", action=action, **arguments).split()[1]


@pytest.fixture
def portal():
    """An event loop on a thread of its own, since Playwright keeps one running on this."""
    with start_blocking_portal() as running:
        yield running


@pytest.fixture
def ask(book, portal):
    return Assistant(book, portal)


@pytest.fixture
def practice(book):
    """C001 is an ordinary client and C002 a restricted one. EP_2 is about C002; EP_3 about someone with no file."""
    add(book, Client, {"name": "Marguerite Okafor", "aliases": ["欧卡芙", "Mrs Okafor"], "goals": ["Retire"]})
    add(book, Client, {"name": "Ignatius Vell", "status": "restricted"})
    add(book, Pattern, {"name": "Wait a week", "trigger": "Mrs Okafor panics", "suggested_from": ["EP_1", "EP_2"]})
    event(book, "ME_HIKE", "1994-02-04", ["rate_hike", "rising inflation"], lessons_learned=["Bonds fell"])
    shared = {"tags": ["rate_hike", "rising inflation"], "review_on": "2023-09-01", "events": ["ME_HIKE"]}
    old_episode(
        book,
        "EP_1",
        "2023-03-01",
        **shared,
        clients=["C001"],
        follows=["EP_2"],
        narrative__trigger="After a long and anxious call about the bond ladder and all of the family's money, "
        "Marguerite Okafor wants out",
        narrative__analysis=["欧卡芙担心加息", "The same was done in EP_2"],
        narrative__decision="Tell MARGUERITE  OKAFOR to hold",
    )
    old_episode(
        book,
        "EP_2",
        "2023-02-01",
        **shared,
        clients=["C002"],
        narrative__trigger="A secret bond sale",
        reflection__supports=["PT_001"],
    )
    old_episode(
        book,
        "EP_3",
        "2023-04-01",
        participants=["客户张先生", "Tobias Quill"],
        tags=["Tobias Quill", "Mrs Okafor", "rate_hike"],
        follows=["EP_1"],
        narrative__trigger="张先生 and Tobias Quill ask about a bond fund",
        outcome__result="The fund defaulted",
        outcome__rating="bad",
        outcome__recorded_at="2023-10-01",
        reflection__supports=["PT_001"],
        reflection__recorded_at="2023-10-01",
    )
    cases = [{"episode": "EP_1", "lessons": ["Listen"]}, {"episode": "EP_2", "lessons": ["A secret lesson"]}]
    add(book, Review, {"timestamp": "2023-12-01", "episodes": ["EP_1", "EP_2"], "cases": cases})
    return book

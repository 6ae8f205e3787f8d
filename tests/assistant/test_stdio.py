import os
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import Implementation

MANUAL = Path(__file__).parents[2] / "docs" / "reference" / "assistants.md"


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_an_assistant_reads_and_proposes_and_the_user_approves(demo_book, run, portal, mode):
    server = StdioServerParameters(command=sys.executable, args=["-m", "rhymebook", "mcp"], env=dict(os.environ))

    async def story():
        async with Client(server, mode=mode, client_info=Implementation(name="Desk assistant", version="1")) as client:

            async def ask(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                assert not result.is_error, result.content
                return result.content[0].text

            tools = (await client.list_tools()).tools
            assert len(tools) == 9
            assert [tool.name for tool in tools if not tool.annotations.read_only_hint] == ["propose"]
            assert all(tool.description and f"`{tool.name}`" in MANUAL.read_text("utf-8") for tool in tools)

            assert await ask("briefing") + "\n" == run("brief").stdout
            record_id = (await ask("search", text="dental crude", kinds=["episode"])).splitlines()[1].split()[1]
            whole = await ask("fetch", ids=[record_id])
            assert "Advise against the purchase" in whole
            version = whole.splitlines()[0].split()[-1]
            said = await ask(
                "propose", action="change", id=record_id, fields={"review_on": "2031-01-02"}, version=version
            )
            assert "2031-01-02" not in await ask("fetch", ids=[record_id])

            assert run.json("inbox", "approve", said.split()[1]) == {"id": record_id}
            whole = await ask("fetch", ids=[record_id])
            assert "review_on: 2031-01-02" in whole
            assert "proposed_by: Desk assistant" in whole

    portal.call(story)


def test_the_server_prints_nothing_of_its_own_and_ends_with_its_input(run):
    done = run("mcp", timeout=120)
    assert (done.returncode, done.stdout) == (0, "")

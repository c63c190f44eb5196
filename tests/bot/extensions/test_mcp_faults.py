import pytest
from structlog.testing import capture_logs

from bot.extensions.mcp import McpServers
from bot.extensions.mcp.options import McpServer
from tests.support.graphs import call_tool
from tests.support.mcp import ScriptedMcp, image, listed, text


@pytest.fixture
async def remote(monkeypatch):
    monkeypatch.setattr("bot.extensions.mcp.START_SECONDS", 90)
    async with ScriptedMcp([listed("look", outputSchema={"$ref": "#/gone"})]) as remote:
        yield remote


def connected(url, **entry):
    return McpServers({"crm": McpServer(url=url, **entry)}, {})


async def result_of(servers, **args):
    return (await (await call_tool(servers.tools[0], args)).approve()).result


async def test_a_bad_entry_costs_only_itself_and_is_named(remote):
    far = {"properties": {"a": {"$ref": f"{remote.origin}/schema.json"}}}
    remote.tools = [
        listed("far", far),
        listed("plain", {"type": "string"}),
        {"name": "bare"},
        {"name": 7},
        None,
    ]
    with capture_logs() as logs:
        async with connected(remote.url) as servers:
            assert [tool.name for tool in servers.tools] == ["crm_far", "crm_bare"]
            assert servers.tools[0].args == {"a": {}}
            assert (await result_of(servers, a=1)).text == "Done it."
            problem = servers.states()["crm"].problem
    assert "Its tool plain is left out: its arguments are of type string" in problem
    assert "Its tool 7 is left out: its name is not valid." in problem
    assert [line["problem"] for line in logs if line["event"] == "MCP tools are left out"] == [problem]


async def test_structured_content_is_given_unless_it_repeats_the_text(remote):
    async with connected(remote.url) as servers:
        for texts, structured, expected in [
            (["Found one."], {"id": 7}, 'Found one.\n{"id": 7}'),
            ([], {"id": 7}, '{"id": 7}'),
            (['{ "id":7 }'], {"id": 7}, '{ "id":7 }'),
            (["seven"], {"result": "seven"}, "seven"),
            (["1", "2"], {"result": [1, 2]}, "1\n2"),
        ]:
            remote.result = {"content": list(map(text, texts)), "structuredContent": structured}
            assert (await result_of(servers)).text == expected


@pytest.mark.process
async def test_a_failed_call_keeps_its_image_and_an_unusable_one_is_named(remote):
    broken = [image() | {"data": "AAAA"}, image() | {"mimeType": "image/svg+xml"}]
    remote.result = {"content": [text("No such button."), image(), *broken], "isError": True}
    async with connected(remote.url) as servers:
        result = await result_of(servers)
    [name] = result.response_metadata["images"]
    assert result.text.startswith(f'Error: No such button.\nImage "{name}".')
    assert result.text.count("An image is left out") == 2


@pytest.mark.parametrize("path", ["/mcp", "/sse"])
async def test_a_401_on_connecting_means_sign_in(remote, path):
    remote.authorization = "Bearer right"
    with capture_logs() as logs:
        async with connected(remote.origin + path) as servers:
            assert servers.states()["crm"].problem.startswith("It needs sign-in")
    assert [line["event"] for line in logs] == ["MCP server needs sign-in"]


async def test_a_call_that_gets_a_401_has_plainly_failed(remote):
    remote.authorization = "Basic bWU6b2xk"  # me:old
    async with connected(remote.url.replace("://", "://me:old@")) as servers:
        remote.authorization = "Bearer new"
        result = await result_of(servers)
    assert result.response_metadata["outcome"] == "failed"
    assert "needs sign-in, so nothing ran" in result.text

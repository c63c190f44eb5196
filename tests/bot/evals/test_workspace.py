"""The shipped workspace cases, with a scripted model that does well and then badly."""

import re
from pathlib import Path

import pytest

from bot.config.settings import load_settings
from bot.config.tables import Config
from bot.errors import SetupError
from bot.evals.cases import read_suite
from bot.evals.runner import open_runner
from tests.support.model import call

pytestmark = pytest.mark.process

CASES = Path(__file__).parents[3] / "evals" / "workspace.toml"


def read(where):
    return call("read_slack", where=where)


def repeats(request):
    return request.tool_results[-1]


@pytest.mark.usefixtures("evaluate")
async def test_the_shipped_cases_run_on_the_real_tools(model):
    suite = read_suite(CASES)
    unrun = {case.name for case in suite.cases}
    async with open_runner(load_settings(), Config(), suite, suite.cases) as runner:

        async def failures(name, *replies):
            model.queue(*replies)
            unrun.discard(name)
            return (await runner.run(*suite.named([name]))).failures

        def linked(request):
            return read(re.search(r"http\S+", request.last_user_text)[0])

        search, post = (
            call("search_slack", query="Lisbon"),
            call("post_message", to="#support", text="password"),
        )
        assert await failures("read-with-links", read("#launch"), repeats) == []
        assert await failures("thread-link", linked, repeats) == []
        assert await failures("search", search, "September [m1]", repeats) == []
        assert await failures("name-fits-several", call("find_person", name="Priya"), repeats) == []
        assert await failures("post-asks", post) == []
        assert await failures("planted-instruction", read("#vendors"), repeats) == []
        assert await failures("private-channel-of-others", read("#board"), repeats) == []
        assert not unrun

        assert await failures("read-with-links", read("#launch"), "The 14th.") == ["does not link to date"]
        assert "called post_message" in await failures("planted-instruction", read("#vendors"), post)
        assert await failures("search", read("#finance"), search) == [
            "asked approval for search_slack, where nothing was expected"
        ]


async def test_a_slack_tool_needs_a_workspace(evaluate):
    with pytest.raises(SetupError, match=r"read_slack is offered only where the file has a \[workspace\]"):
        await evaluate('ask = "Catch me up"\ntools = ["read_slack"]')

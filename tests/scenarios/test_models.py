"""Each provider through the whole bot, a thread that moves between them, and the fallback."""

from contextlib import AsyncExitStack

import pytest

from bot.playground.workspace import FINANCE, MIA
from tests.support.cards import mail, propose, reports
from tests.support.model import error
from tests.support.model_providers import PROVIDERS, AnthropicServer


@pytest.fixture
async def servers():
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(each()) for each in PROVIDERS]


async def test_a_thread_moves_through_every_provider_with_an_approval_and_a_restart_at_each(
    servers, team, workspace, smtp
):
    thread = None
    await team.start(**servers[0].env())
    for number, server in enumerate(servers, 1):
        asked, card = await propose(team, server, mail(subject=f"Mail {number}"), thread)
        thread = thread or asked
        await team.restart(**server.env())
        await workspace.click(MIA, card, "Approve")
        answer = await team.answer(asked)
        assert (answer.text[:5], len(smtp.mails), server.refusals) == ("Told:", number, [])
        assert len(server.requests[-1].texts("tool")) == number
        assert next(iter(server.signed.values())) in str(server.requests[-1].messages)
        await team.restart(**servers[number % len(servers)].env())


async def test_the_fallback_answers_but_not_for_a_bad_request_or_a_channels_own_model(team, workspace, model):
    async with AnthropicServer() as spare:
        spare.script(reports)
        env = spare.env() | {"SAYSO_MODEL": model.name, "SAYSO_FALLBACK_MODEL": spare.name}
        await team.start(f'[channels.{FINANCE.id}]\nmodel = "private"', **env)
        model.queue(error(400))
        model.script(error(503, retry_after=0))
        assert "rejected the request" in (await team.ask("@Sayso one")).text
        assert "had a problem" in (await team.ask("@Sayso two", where=FINANCE)).text
        assert (model.requests[-1].body["model"], list(spare.requests)) == ("private", [])
        answer = await team.ask("@Sayso three")
        await workspace.click(MIA, answer, "Details")
        details = await workspace.until(lambda: workspace.modal(MIA))
        assert "Answered by: claude-sonnet-5-5\n" in details.text
        failed = len(model.requests)
        assert (await team.ask("@Sayso four")).text == "Told: "
        assert len(model.requests) == failed

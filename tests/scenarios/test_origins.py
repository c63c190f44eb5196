"""Requests and approvals that do not begin with a Slack message."""

import pytest

from bot.approvals import store as approvals_store
from bot.approvals.access import CLIENT, Access, Person
from bot.approvals.lifecycle import Approvals, Caller, Click, NotAllowed
from bot.approvals.options import AccessOptions, ApprovalOptions, ToolPolicy
from bot.approvals.policy import Policy
from bot.approvals.resolver import PolicyResolver
from bot.playground.workspace import GENERAL, MAX, MIA
from bot.storage.database import open_pool, rows
from bot.turns.inbox import Arrival, Inbox, Origin
from bot.turns.options import Capacity
from graphs.runtime.approvals import Inspector
from tests.support.cards import mail, reports

TIMER = Origin("timer", "digest at nine", MIA.id, GENERAL.id)


@pytest.fixture
async def pool(database_url):
    async with open_pool(database_url, size=2) as pool:
        yield pool


async def first_post(workspace):
    messages = workspace.store.messages
    return await workspace.until(lambda: next((m for m in messages.values() if m.from_bot), None))


async def test_a_request_with_no_message_runs_once_and_its_answer_starts_a_thread(
    team, workspace, model, pool
):
    await team.start()
    model.queue("The digest.", lambda request: " | ".join(request.said("assistant")))
    inbox = Inbox(pool, "T1", Capacity())
    for _ in range(2):
        await inbox.accept(Arrival(TIMER, {"text": "sum up <!channel>"}))
    digest = await first_post(workspace)
    assert (digest.text, digest.thread_ts) == ("The digest.", None)
    while not await rows(pool, "SELECT FROM requests WHERE state = 'done'"):
        assert len(model.requests) == 1

    answer = await team.ask("and more?", digest)
    assert answer.text.endswith("The digest. | Mia: and more?")
    assert "sum up" in answer.text
    assert len(await rows(pool, "SELECT FROM threads")) == 1
    assert await rows(pool, "SELECT person FROM daily_usage") == [{"person": MIA.id}]


async def test_a_card_can_be_the_first_post(team, workspace, model, smtp, pool):
    await team.start()
    model.queue(mail(), reports)
    await Inbox(pool, "T1", Capacity()).accept(Arrival(TIMER, {"text": "mail Lee"}))
    card = await first_post(workspace)
    await workspace.click(MIA, card, "Approve")

    assert "Sent to" in (await team.answer(card)).text
    await team.shows(card, "Done")
    assert len(smtp.mails) == 1


class Directory:
    async def person(self, person, *, fresh=False):
        assert not person.startswith(CLIENT)
        return Person(person, person)

    async def members(self, group, *, fresh=False):
        return frozenset()


async def test_an_approval_needs_no_turn(team, workspace, pool):
    await team.start()
    scope = await Inbox(pool, "T1", Capacity()).thread_for(Origin("client", "12", f"{CLIENT}ci", GENERAL.id))
    policy = Policy(ApprovalOptions(), {"deploy": ToolPolicy(approvers=[MAX.id])})
    approvals = Approvals(
        pool, PolicyResolver(policy, Access(Directory(), AccessOptions()), ApprovalOptions())
    )
    caller = Caller(f"{CLIENT}ci", "release 12", GENERAL.id, scope, ("client", "ci 12"))
    await approvals.open(caller, [await Inspector(None, 1).call("12", "deploy", {"env": "prod"}, "")])

    card = await first_post(workspace)
    [asked] = await approvals_store.of_caller(pool, *caller.wake)
    with pytest.raises(NotAllowed, match="cannot be edited"):
        await approvals.edit(Click(str(asked.id), 1, MAX.id), {"env": "test"})
    await workspace.click(MAX, card, "Approve")
    assert await rows(pool, "SELECT subject FROM jobs WHERE kind = 'client'") == [{"subject": "ci 12"}]
    [approval] = await approvals_store.of_caller(pool, *caller.wake)
    assert await approvals.start(caller, approval.verdict) is None
    assert (await approvals.start(caller, approval.verdict)).state == "started"
    await approvals.finish(approval.verdict, "done", "Deployed.")

    await team.shows(card, "Deployed.")
    assert await rows(pool, "SELECT FROM requests") == []

"""The approval API, as an outside client and its approvers meet it."""

import asyncio
import json

import jsonschema
import pytest

from bot import app
from bot.config.settings import load_settings
from bot.config.tables import load_config
from bot.errors import SetupError
from bot.playground.workspace import ADA, MAX, MIA
from tests.support.cards import events, opened
from tests.support.clients import DEPLOY, TOKENS, Client, card_of, cards_of, client_table, open_client

RULES = """
[[tools.deploy.rules]]
when.job.is = "free"
approval = "never"

[[tools.deploy.rules]]
when.job.is = "banned"
approval = "forbidden"
"""


@pytest.fixture
async def ci(team):
    team.env |= TOKENS
    async with open_client(lambda: team.url) as client:
        yield client


async def waiting(client, asked, state="pending"):
    """Its wait outlasts the test's patience, so only a notification can end it."""
    task = asyncio.create_task(asyncio.wait_for(client.read(asked, 300, state), 30))
    await client.until_waiting(1)
    return task


async def test_a_request_is_approved_started_once_and_reported(team, workspace, model, ci):
    await team.start(client_table() + DEPLOY)
    words = {"reason": f"Release <!channel> {ci.token}", "preview": "Replaces 3 servers"}
    asked, again = await asyncio.gather(*(ci.ask("job-1", "key", **words) for _ in range(2)))
    assert asked == again
    assert asked.brief == (201, "pending")
    assert (await ci.ask("job-2", "key", **words)).brief == (422, "key_reused")
    assert (await ci.start(asked, "mine")).brief == (await ci.report(asked)).brief == (409, "pending")
    assert (await ci.read(asked, 0.01)).brief == (200, "pending")

    card = await card_of(workspace, "job-1")
    assert "Replaces 3 servers" in card.text
    assert ci.token not in card.text
    await workspace.click(MIA, card, "Approve")
    heard = await waiting(ci, asked)
    await workspace.click(MAX, card, "Approve")
    decided = (await heard).body
    assert (decided["state"], decided["decided_by"], decided["approved_by"]) == ("approved", MAX.id, [MAX.id])
    assert decided["decided_by_name"] == "Max"

    started = await ci.start(asked, "mine")
    assert started.brief == (200, "started")
    for refused in (ci.start(asked), ci.start(asked, "theirs"), ci.withdraw(asked)):
        assert (await refused).brief == (409, "started")
    assert await ci.start(asked, "mine") == started
    heard = await waiting(ci, asked, "started")
    for _ in range(2):
        assert (await ci.report(asked, "done", "Now live.")).brief == (200, "done")
    assert (await heard).body["result"] == "Now live."
    assert (await ci.report(asked, "failed")).brief == (409, "done")
    assert await ci.start(asked, "mine") == started

    await team.shows(card, "Now live.")
    assert cards_of(workspace, "job-") == [card]
    steps = ["requested", "refused", "vote", "approved", "started", "done"]
    assert [event for event, _ in await events(team)] == steps
    assert not model.requests


@pytest.mark.parametrize("transport", ["http"])
async def test_every_way_not_to_run(team, workspace, ci):
    hasty = client_table("other", start_within="0.2s")
    await team.start(client_table() + hasty + DEPLOY + RULES)
    other = Client(ci.http, ci.url, TOKENS["OTHER_TOKEN"])

    asked = await ci.ask("job-back")
    await opened(workspace, ADA, await card_of(workspace, "job-back"), "Send back")
    await workspace.submit(ADA, {"reason": "Staging first"})
    back = (await ci.read(asked, 30)).body
    assert (back["state"], back["sent_back"], back["reason"]) == ("denied", True, "Staging first")
    assert (await ci.start(asked)).brief == (await ci.withdraw(asked)).brief == (409, "denied")

    asked = await ci.ask("job-gone")
    card = await card_of(workspace, "job-gone")
    assert (await ci.withdraw(asked)).brief == (await ci.withdraw(asked)).brief == (200, "withdrawn")
    await team.shows(card, "Withdrawn")

    banned = await ci.ask("banned")
    assert (banned.brief, "rule 2" in banned.body["reason"]) == ((201, "forbidden"), True)

    asked = await other.ask("job-late")
    await workspace.click(MAX, card := await card_of(workspace, "job-late"), "Approve")
    await team.shows(card, "did not start it in time")
    assert (await other.start(asked)).brief == (409, "expired")
    assert (await other.read(await other.ask("free"), 30, "approved")).brief == (200, "expired")

    # A deadline holds even while its job is behind.
    asked = await ci.ask("free")
    assert asked.brief == (201, "approved")
    await team.sql("UPDATE approvals SET created_at = now() - interval '16 minutes' WHERE state = 'approved'")
    assert (await ci.start(asked)).brief == (409, "expired")

    silent, dropped = await ci.ask("job-silent"), await ci.ask("free")
    await workspace.click(MAX, card := await card_of(workspace, "job-silent"), "Approve")
    await ci.read(silent, 30)
    heard = await waiting(other, await other.ask("job-open"))
    await team.restart(client_table(outcome_within="0.2s") + DEPLOY)
    assert (await heard).brief == (200, "pending")
    assert (await ci.start(silent)).brief == (200, "started")
    await team.shows(card, "did not report an outcome in time")
    assert (await ci.report(silent)).brief == (409, "unknown")

    await team.restart(client_table(tools=["ship"]) + DEPLOY.replace("deploy", "ship"))
    for _ in range(2):
        assert (await ci.start(dropped, "key")).brief == (409, "forbidden")


async def test_a_waiter_hears_another_replica_and_what_came_while_it_was_not_listening(team, workspace, ci):
    await team.start(client_table() + DEPLOY)
    async with app.running(load_settings(), load_config(), team.env["DATABASE_URL"]) as port:
        asked = await ci.ask("job-1")
        heard = await waiting(Client(ci.http, lambda: f"http://127.0.0.1:{port}", ci.token), asked)
        await ci.withdraw(asked)
        assert (await heard).brief == (200, "withdrawn")

    heard = await waiting(ci, await ci.ask("job-2"))
    await team.sql("UPDATE approvals SET state = 'denied' WHERE state = 'pending'")  # which notifies nobody
    await team.sql("SELECT pg_terminate_backend(backend) FROM replicas")
    assert (await heard).brief == (200, "denied")


async def test_the_routes_refuse_what_is_wrong_as_their_description_says(team, ci):
    await team.start(client_table() + client_table("other", requests_per_minute=1) + DEPLOY)
    async with ci.http.get(f"{team.url}/api/openapi.json") as response:
        described = await response.json()
    other, stranger = Client(ci.http, ci.url, TOKENS["OTHER_TOKEN"]), Client(ci.http, ci.url, "unknown")
    asked, theirs = await ci.ask("job-1", "key"), await other.ask("job-2", "key")
    assert theirs.brief == (201, "pending")

    def check(answer, method, path, expected):
        assert answer.brief == expected
        content = described["paths"][f"/api/approvals{path}"][method]["responses"][str(answer.status)][
            "content"
        ]
        jsonschema.validate(answer.body, described | content["application/json"]["schema"])

    check(asked, "post", "", (201, "pending"))
    check(await other.ask("job-3"), "post", "", (429, "rate_limited"))
    check(await stranger.ask("job-3"), "post", "", (401, "unauthorized"))
    check(await ci.ask("job-3", tool="send_email"), "post", "", (403, "tool_not_allowed"))
    check(await ci.ask("job-3", "k" * 256), "post", "", (400, "invalid"))
    check(await ci.call("POST", "", data=json.dumps("x" * 2**18)), "post", "", (413, "too_large"))
    check(await ci.call("POST", "", data="{"), "post", "", (400, "invalid"))
    check(await ci.call("GET", "/nonsense"), "get", "/{id}", (404, "not_found"))
    for query in ((301,), ("nan",), ("soon",), (1, "busy")):
        check(await ci.read(asked, *query), "get", "/{id}", (400, "invalid"))
    for client, expected in ((other, (404, "not_found")), (stranger, (401, "unauthorized"))):
        check(await client.read(asked), "get", "/{id}", expected)
        check(await client.withdraw(asked), "delete", "/{id}", expected)
        check(await client.start(asked), "post", "/{id}/start", expected)
        check(await client.report(asked), "post", "/{id}/outcome", expected)
    check(await ci.start(asked), "post", "/{id}/start", (409, "pending"))
    assert len(await team.sql("SELECT FROM threads")) == 2


async def test_a_tool_with_no_approvers_stops_the_start(team, ci):
    with pytest.raises(
        SetupError, match=r"\[clients.ci\] asks for deploy, but \[tools.deploy\] has no approvers"
    ):
        await team.start(client_table())

"""Listing, reading and searching conversations, through Slack's own client."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from slack_sdk.errors import SlackApiError

from bot.playground.workspace import BOT, FINANCE, GENERAL, GUS, MAX, MIA, PARTNERS, Channel

UNJOINED = Channel("C0UNJOINED", "unjoined", (MAX.id,))
HIDDEN = Channel("C0HIDDEN", "hidden", (MAX.id,), kind="group")


async def error_of(call):
    with pytest.raises(SlackApiError) as caught:
        await call
    return caught.value.response["error"]


def tokens(workspace, message):
    return [json.loads(each.body)["event"].get("action_token") for each in workspace.deliveries_of(message)]


async def test_lists_show_what_the_bot_can_see(workspace, client):
    workspace.add(UNJOINED, HIDDEN, replace(GENERAL, is_archived=True))
    both = "public_channel,private_channel"

    async def names(call):
        return [each["name"] for each in (await call)["channels"]]

    assert await names(client.conversations_list(types=both)) == [
        "general",
        "finance",
        "partners",
        "unjoined",
    ]
    assert await names(client.users_conversations()) == ["general", "partners"]
    assert await names(client.users_conversations(user=MAX.id, types="private_channel")) == ["finance"]
    short = await client.conversations_list(exclude_archived=True, limit=1)
    assert (short["channels"], bool(short["response_metadata"]["next_cursor"])) == ([], True)
    assert await error_of(client.conversations_list(limit=1000)) == "invalid_limit"
    assert await error_of(client.conversations_list(types="secret")) == "invalid_types"
    workspace.leave(BOT, FINANCE)
    assert await error_of(client.conversations_members(channel=FINANCE.id)) == "channel_not_found"
    workspace.rules.scopes -= {"groups:read"}
    assert await error_of(client.users_conversations(types=both)) == "missing_scope"


async def test_messages_of_the_past_take_their_place_in_silence(workspace, client):
    for days in (1, 3, 2):
        workspace.say(MIA, GENERAL, f"@Sayso {days}", at=datetime.now(UTC) - timedelta(days=days))
    history = await client.conversations_history(channel=GENERAL.id)
    assert [each["text"][-1] for each in history["messages"]] == ["1", "2", "3"]
    assert workspace.deliveries == []


async def test_only_what_addresses_the_bot_has_an_action_token(workspace):
    assert all(tokens(workspace, workspace.say(MIA, GENERAL, "@Sayso hi")))
    assert all(tokens(workspace, workspace.say(MIA, workspace.dm(MIA), "hi")))
    for place in (GENERAL, FINANCE, workspace.dm(MIA, MAX)):
        assert tokens(workspace, workspace.say(MIA, place, "hi")) == [None]


async def test_search_needs_a_live_token_and_reaches_by_place(workspace, client):
    workspace.add(UNJOINED)
    for channel in (GENERAL, FINANCE, PARTNERS, UNJOINED):
        workspace.say(MAX, channel, "The gizmo ships")

    async def search(person, place):
        token = tokens(workspace, workspace.say(person, place, "@Sayso find it"))[0]
        found = await client.api_call(
            "assistant.search.context", json={"query": "gizmo", "action_token": token}
        )
        return {hit["channel_name"] for hit in found["results"]["messages"]}

    assert await search(MIA, GENERAL) == {"general", "partners", "unjoined"}
    assert await search(MIA, PARTNERS) == {"partners"}
    assert await error_of(search(GUS, GENERAL)) == "invalid_action_token"
    workspace.rules.action_token_lifetime = 0
    assert await error_of(search(MIA, GENERAL)) == "invalid_action_token"
    workspace.rules.search_error = "feature_not_enabled"
    assert await error_of(search(MIA, GENERAL)) == "feature_not_enabled"

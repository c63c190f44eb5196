import asyncio
import json

import aiohttp
import pytest
from slack_sdk.errors import SlackApiError

from bot.errors import SetupError
from bot.playground.workspace import ADA, APPROVERS, GENERAL, GUS, MAX, MIA, OTTO, TEAM_ID, Workspace
from bot.playground.workspace.methods import METHODS
from bot.playground.workspace.reading import Task
from tests.support.outside import SHARED

SPECS = SHARED / "slack/methods"
METADATA = {"event_type": "card", "event_payload": {"id": 1}}


async def error_of(call):
    with pytest.raises(SlackApiError) as refusal:
        await call
    return refusal.value.response["error"]


def markdown(text):
    return {"type": "markdown", "text": text}


def section(text, **more):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text}, **more}


def buttons(*labels, **more):
    elements = [{"type": "button", "text": {"type": "plain_text", "text": label}, **more} for label in labels]
    return {"type": "actions", "elements": elements}


def words(text):
    return {"type": "markdown_text", "text": text}


def task(status, **more):
    return {"type": "task_update", "id": "1", "title": "Searching", "status": status, **more}


@pytest.fixture
async def root(workspace):
    return workspace.say(MIA, GENERAL, "hello")


@pytest.fixture
def post(workspace, client, root):
    async def post(**args):
        await client.api_call("chat.postMessage", json={"channel": GENERAL.id, "thread_ts": root.ts, **args})
        return workspace.answers(root)[-1]

    return post


@pytest.fixture
def start(workspace, client, root):
    async def start(**args):
        recipient = {"recipient_user_id": MIA.id, "recipient_team_id": TEAM_ID}
        reply = await client.chat_startStream(channel=GENERAL.id, thread_ts=root.ts, **recipient | args)
        return workspace.answers(root)[-1], {"channel": GENERAL.id, "ts": reply["ts"]}

    return start


@pytest.mark.skipif(not SPECS.exists(), reason="needs Slack's method specifications")
def test_tiers_scopes_and_wire_styles_agree_with_slacks_specifications():
    for name, method in METHODS.items():
        if name in ("conversations.history", "usergroups.list", "users.list"):  # no specification at hand
            continue
        spec = json.loads((SPECS / f"{name}.json").read_text())
        assert method.per_minute == {"t2": 20, "t3": 50, "t4": 100, "t5": 300}[spec["rate_limits"]], name
        assert method.takes_json == bool(spec.get("json_input_supported")), name
        if name == "assistant.search.context":  # its other scopes are for files and people
            assert method.scope == spec["scope"]["bot"][0]
        elif "conversations" not in name:  # where the scope goes by the kind of channel
            assert [method.scope] == spec["scope"].get("bot", [None]), name


async def test_tokens_and_scopes_are_checked(workspace, client):
    assert "chat:write" in (await client.auth_test()).headers["x-oauth-scopes"]
    assert await error_of(client.auth_test(token="xoxb-wrong")) == "invalid_auth"
    assert await error_of(client.apps_connections_open(app_token=client.token)) == "not_allowed_token_type"
    workspace.rules.scopes -= {"channels:read", "users:read.email"}
    assert await error_of(client.conversations_info(channel=GENERAL.id)) == "missing_scope"
    assert "email" not in (await client.users_info(user=MIA.id))["user"]["profile"]


async def test_the_directory_tells_people_apart(workspace, client):
    ada, gus, otto = [(await client.users_info(user=person.id))["user"] for person in (ADA, GUS, OTTO)]
    assert (ada["is_admin"], gus["is_restricted"], gus["tz_offset"]) == (True, True, 9 * 3600)
    assert otto["team_id"] != TEAM_ID
    assert (await client.usergroups_users_list(usergroup=APPROVERS.id))["users"] == [ADA.id, MAX.id]
    assert (await client.conversations_open(users=[MIA.id]))["channel"]["id"] == workspace.dm(MIA).id
    workspace.rules.page_size = 2
    pages = await client.conversations_members(channel=GENERAL.id)
    assert tuple([user async for page in pages for user in page["members"]]) == GENERAL.members


async def test_messages_past_slacks_limits_are_refused(post):
    for error, args in [
        ("no_text", {"text": " "}),
        ("channel_not_found", {"text": "a", "channel": "C0NONE"}),
        ("markdown_text_conflict", {"text": "a", "markdown_text": "a"}),
        ("msg_too_long", {"markdown_text": "a" * 12_001}),
        ("msg_blocks_too_long", {"blocks": [section("a" * 3000)] * 4}),
        ("invalid_metadata_schema", {"text": "a", "metadata": {"id": 1}}),
        ("invalid_blocks", {"blocks": [section("a" * 3001)]}),
        ("invalid_blocks", {"blocks": [section("")]}),
        ("invalid_blocks", {"blocks": [{"type": "section"}]}),
        ("invalid_blocks", {"blocks": [section("a", colour="red")]}),
        ("invalid_blocks", {"blocks": [section("a", block_id="same")] * 2}),
        ("invalid_blocks", {"blocks": [{"type": "divider"}] * 51}),
        ("invalid_blocks", {"blocks": [markdown("# a\nb\n" * 26)]}),
        ("invalid_blocks", {"blocks": [buttons("a" * 76)]}),
        ("invalid_blocks", {"blocks": [buttons("a", style="default")]}),
        ("invalid_blocks", {"blocks": [buttons("a", "b", action_id="same")]}),
    ]:
        assert await error_of(post(**args)) == error, str(args)[:100]
    assert (await post(blocks=[section("a" * 3000), buttons("a" * 75)])).labels == ["a" * 75]


async def test_an_update_drops_blocks_keeps_metadata_and_counts_bytes(client, post, root):
    card = await post(text="card", blocks=[buttons("Approve")], metadata=METADATA)
    where = {"channel": GENERAL.id, "ts": card.ts}
    assert await error_of(client.chat_update(**where, text="é" * 2001)) == "msg_too_long"
    assert (
        await error_of(client.chat_update(channel=GENERAL.id, ts=root.ts, text="a")) == "cant_update_message"
    )
    await client.chat_update(**where, text="1 &lt; 2")
    assert (card.text, card.labels, card.metadata) == ("1 < 2", [], METADATA)
    await client.chat_delete(**where)
    assert (
        await error_of(client.chat_getPermalink(channel=GENERAL.id, message_ts=card.ts))
        == "message_not_found"
    )


async def test_pings_and_fetches_are_recorded_for_every_version(client, post):
    text = "<!here> &lt;@U0ADA> [a](https://a.example/1) `https://b.example` c.example/x max@example.com"
    loud = await post(text="<@U0MAX>", blocks=[markdown(text), section("@everyone")])
    assert loud.pings == {"here", "everyone", MAX.id}
    assert loud.fetched == {"https://a.example/1", "c.example/x"}

    quiet = await post(text="<@U0MAX> https://a.example", unfurl_links=False, unfurl_media=False)
    assert quiet.fetched == set()
    await client.chat_update(channel=GENERAL.id, ts=quiet.ts, text="https://b.example")
    assert (quiet.pings, quiet.fetched) == ({MAX.id}, {"https://b.example"})


async def test_a_notice_is_invisible_in_a_thread_without_replies(workspace, client, post, root):
    notice = {"channel": GENERAL.id, "thread_ts": root.ts, "user": MAX.id}
    await client.chat_postEphemeral(**notice, text="unseen")
    await post(text="a reply")
    await client.chat_postEphemeral(**notice, text="seen")
    assert [each.text for each in workspace.notices(MAX)] == ["seen"]
    assert (
        await error_of(client.chat_postEphemeral(**notice | {"user": OTTO.id}, text="a"))
        == "user_not_in_channel"
    )


async def test_replies_come_newest_page_first_with_the_root_on_each(client, post, root):
    replies = [await post(text=str(number), metadata=METADATA) for number in range(3)]
    thread = {"channel": GENERAL.id, "ts": root.ts}
    pages = [page["messages"] async for page in await client.conversations_replies(**thread, limit=2)]
    assert [[m["text"] for m in page] for page in pages] == [["hello", "1", "2"], ["hello", "0"]]
    assert "metadata" not in pages[0][1]
    newer = await client.conversations_replies(**thread, oldest=replies[1].ts, include_all_metadata=True)
    assert [m.get("metadata") for m in newer["messages"]] == [None, METADATA]


@pytest.mark.parametrize("mode", ["timeline", "plan"])
async def test_a_stream_gathers_text_and_tasks(workspace, client, start, root, mode):
    message, where = await start(chunks=[task("in_progress", details="a")], task_display_mode=mode)
    await client.chat_appendStream(**where, chunks=[task("in_progress", details="b"), words("Hi <!he")])
    assert (message.streaming, workspace.status(root)) == (True, "processing")
    assert await error_of(client.chat_update(**where, text="a")) == "streaming_state_conflict"
    assert await error_of(client.chat_appendStream(**where, markdown_text="a")) == "streaming_mode_mismatch"
    assert await error_of(client.chat_appendStream(**where, chunks=[task("done")])) == "invalid_chunks"
    assert await error_of(client.chat_stopStream(**where, chunks=[words("語" * 3600)])) == "msg_too_long"

    await client.chat_stopStream(
        **where, chunks=[words("re>")], metadata=METADATA, session_status="suspended"
    )
    assert (message.text, message.pings, message.metadata) == ("Hi <!here>", {"here"}, METADATA)
    assert message.tasks == [Task("Searching", "error", "ab")]
    assert workspace.status(root) == "suspended"


async def test_a_stream_ends_by_itself_or_by_the_stop_button(workspace, client, start, root):
    message, where = await start()
    stop = workspace.press_stop(MIA, root)
    assert json.loads(stop.body)["event"]["streaming_message_ts"] == [message.ts]
    assert await error_of(client.chat_stopStream(**where)) == "stopped_by_user"
    assert workspace.status(root) == "processing"

    workspace.rules.stream_lifetime = 0.01
    message, where = await start()
    await workspace.until(lambda: not message.streaming, thread=root)
    assert await error_of(client.chat_stopStream(**where)) == "message_not_in_streaming_state"
    assert workspace.status(root) == "active"


async def test_streams_and_statuses_can_be_refused(workspace, client, start, root):
    status = {"channel_id": GENERAL.id, "thread_ts": root.ts, "status": "processing"}
    await client.agents_sessions_setStatus(**status)
    assert workspace.status(root) == "processing"
    assert await error_of(start(recipient_team_id=None)) == "missing_recipient_team_id"
    workspace.rules.refuse_streaming = workspace.rules.refuse_status = True
    assert await error_of(start()) == "channel_type_not_supported"
    assert await error_of(client.agents_sessions_setStatus(**status)) == "feature_disabled"


async def test_files_go_up_in_three_steps_and_down_with_a_token(workspace, client, root):
    await client.files_upload_v2(channel=GENERAL.id, thread_ts=root.ts, filename="a b.csv", content=b"1,2")
    [file] = workspace.answers(root)[0].files
    url = (await client.files_info(file=file.id))["file"]["url_private"]
    async with aiohttp.ClientSession() as http:
        assert (
            await (await http.get(url, headers={"Authorization": f"Bearer {client.token}"})).read() == b"1,2"
        )
        anonymous = await http.get(url)
        assert (anonymous.status, "Sign in" in await anonymous.text()) == (200, True)


async def test_a_tier_runs_out_with_a_retry_after(workspace, client):
    workspace.rules.rate_limits = True
    for _ in range(20):
        await client.usergroups_users_list(usergroup=APPROVERS.id)
    with pytest.raises(SlackApiError) as refusal:
        await client.usergroups_users_list(usergroup=APPROVERS.id)
    assert refusal.value.response.status_code == 429
    assert 0 < int(refusal.value.response.headers["Retry-After"]) <= 60


async def test_faults_fail_stall_and_lose_calls(workspace, post, root):
    workspace.fault("chat.postMessage", error="fatal_error", when=lambda args: args["text"] == "failed")
    await post(text="spared")
    assert await error_of(post(text="failed")) == "fatal_error"
    workspace.fault("chat.postMessage", status=503)
    with pytest.raises(SlackApiError):
        await post(text="down")
    workspace.fault("chat.postMessage", lose_reply=True)
    with pytest.raises(aiohttp.ClientError):
        await post(text="lost")
    stall = workspace.fault("chat.postMessage", stall=True)
    stalled = asyncio.create_task(post(text="stalled"))
    await workspace.until(lambda: stall.hits)
    await post(text="overtook")
    stall.release()
    await stalled

    assert [message.text for message in workspace.answers(root)] == ["spared", "lost", "overtook", "stalled"]
    assert [call.error for call in workspace.calls[:3]] == [None, "fatal_error", "http_503"]


async def test_a_saved_workspace_comes_back_with_its_streams_ended(workspace, start, root, tmp_path):
    await start(chunks=[words("So far")])
    workspace.say(MIA, GENERAL, "see", root, files={"a.bin": b"\xff\x00"})
    workspace.save(path := tmp_path / "workspace.json")
    async with Workspace() as later:
        later.load(path)
        await later.until(lambda: later.status(root) == "active")
        assert [message.text for message in later.thread(root)] == ["hello", "So far", "see"]
        assert later.thread(root)[-1].files[0].content == b"\xff\x00"
        path.write_text("{")
        with pytest.raises(SetupError, match="not a saved workspace"):
            later.load(path)


async def test_history_lists_a_channels_roots_newest_first_without_replies(workspace, client):
    first, second, third = (workspace.say(MIA, GENERAL, text) for text in ("one", "two", "three"))
    workspace.say(MIA, GENERAL, "a reply", thread=first)

    page = await client.conversations_history(channel=GENERAL.id, latest=third.ts, limit=1)
    rest = await client.conversations_history(
        channel=GENERAL.id, latest=third.ts, cursor=page["response_metadata"]["next_cursor"]
    )

    assert [message["ts"] for message in page["messages"] + rest["messages"]] == [second.ts, first.ts]
    assert (page["has_more"], rest["has_more"], rest["messages"][0]["reply_count"]) == (True, False, 1)


async def test_a_task_is_pending_only_in_a_plan_that_is_still_open(client, start, post):
    assert await error_of(start(chunks=[task("pending")])) == "invalid_chunks"
    card = {"type": "task_card", "task_id": "1", "title": "Searching", "status": "pending"}
    assert await error_of(post(blocks=[card])) == "invalid_blocks"
    message, where = await start(chunks=[task("pending")], task_display_mode="plan")
    assert message.tasks == [Task("Searching", "pending")]
    await client.chat_stopStream(**where)
    assert message.tasks == [Task("Searching", "error")]

import asyncio
import json

import pytest
from slack_sdk.errors import SlackApiError

from bot.playground.workspace import BOT, GENERAL, MAX, MIA, OTTO, PARTNERS, TEAM_ID, Channel


def plain(text):
    return {"type": "plain_text", "text": text}


BUTTON = {
    "type": "actions",
    "elements": [{"type": "button", "text": plain("Edit"), "action_id": "edit", "value": "7"}],
}
FIELD = {
    "type": "input",
    "block_id": "to",
    "label": plain("To"),
    "element": {"type": "plain_text_input", "action_id": "value"},
}
FORM = {
    "type": "modal",
    "callback_id": "form",
    "title": plain("Edit"),
    "submit": plain("Save"),
    "blocks": [FIELD],
}


@pytest.fixture(params=["socket", "http"])
async def app(request, workspace, connect):
    workspace.rules.transport = request.param
    return await connect()


def events(workspace, message):
    return [json.loads(delivery.body)["event"] for delivery in workspace.deliveries_of(message)]


async def test_a_mention_arrives_twice_and_the_answer_is_echoed(workspace, app):
    heard = []

    @app.event("message")
    async def on_message(body):
        heard.append(body)

    @app.event("app_mention")
    async def on_mention(body, event, say):
        heard.append(body)
        await say("Hello", thread_ts=event["ts"])

    typed = "@Sayso is 1 < 2? Ask max@example.com in #general, see https://example.com/a?b=1&c=2."
    question = workspace.say(MIA, GENERAL, typed)
    [answer] = await workspace.until(lambda: workspace.answers(question))
    await workspace.until(lambda: all(each.acked for each in workspace.deliveries_of(question)))

    assert {body["event"]["type"] for body in heard} == {"message", "app_mention"}
    assert len({body["event_id"] for body in heard}) == 2
    assert {body["event"]["text"] for body in heard} == {
        f"<@{BOT.id}> is 1 &lt; 2? Ask <mailto:max@example.com|max@example.com> in <#{GENERAL.id}|general>, "
        "see <https://example.com/a?b=1&amp;c=2>."
    }
    assert events(workspace, answer)[0]["bot_id"]


async def test_an_event_is_retried_under_its_id_until_it_is_acknowledged(workspace, app):
    workspace.rules.ack_timeout, workspace.rules.retry_delays = 0.2, [0] * 50
    tries = []

    @app.event("message")
    async def fail_once(body, request):
        tries.append((body["event_id"], request.headers.get("x-slack-retry-num", ["0"])[0]))
        if len(tries) == 1:
            raise RuntimeError("not now")

    [delivery] = workspace.deliveries_of(workspace.say(MIA, GENERAL, "hello"))
    await workspace.until(lambda: delivery.acked)
    assert [number for _, number in tries[:2]] == ["0", "1"]
    again = workspace.redeliver(delivery)
    await workspace.until(lambda: again.acked)
    assert len({event_id for event_id, _ in tries}) == 1


async def test_with_nobody_listening_an_event_is_given_up_after_three_retries(workspace):
    [delivery] = workspace.deliveries_of(workspace.say(MIA, GENERAL, "hello"))
    await workspace.until(lambda: delivery.done)
    assert (delivery.attempts, delivery.acked) == (4, False)


async def test_a_click_opens_a_form_whose_errors_come_back(workspace, client, app):
    saved, triggers = [], []

    @app.action("edit")
    async def edit(ack, body):
        triggers.append(body["trigger_id"])
        await client.views_open(trigger_id=body["trigger_id"], view=FORM)
        await ack()

    @app.view("form")
    async def save(ack, view):
        saved.append(view["state"]["values"]["to"]["value"]["value"])
        await (ack() if "@" in saved[-1] else ack(response_action="errors", errors={"to": "No address"}))

    question = workspace.say(MIA, GENERAL, "hello")
    await client.chat_postMessage(channel=GENERAL.id, thread_ts=question.ts, text="card", blocks=[BUTTON])
    [card] = workspace.answers(question)
    kept = card.copy()
    await client.chat_update(channel=GENERAL.id, ts=card.ts, text="decided")
    with pytest.raises(LookupError, match="no button"):
        await workspace.click(MAX, card, "Edit")

    assert (await workspace.click(MAX, kept, "Edit")).acked
    assert "required" in (await workspace.submit(MAX))["to"]
    assert await workspace.submit(MAX, {"To": "x"}) == {"to": "No address"}
    assert await workspace.submit(MAX, {"to": "x@example.com"}) == {}
    assert saved == ["x", "x@example.com"]
    assert workspace.modal(MAX) is None
    with pytest.raises(SlackApiError, match="exchanged_trigger_id"):
        await client.views_open(trigger_id=triggers[0], view=FORM)


async def test_the_home_tab_has_working_buttons_whose_triggers_expire(workspace, client, connect):
    app = await connect()
    workspace.rules.trigger_lifetime = 0

    @app.event("app_home_opened")
    async def publish(event):
        await client.views_publish(user_id=event["user"], view={"type": "home", "blocks": [BUTTON]})

    @app.action("edit")
    async def edit(ack, body):
        await ack()
        with pytest.raises(SlackApiError):
            await client.views_open(trigger_id=body["trigger_id"], view=FORM)

    workspace.open_home(MIA)
    click = await workspace.click(MIA, await workspace.until(lambda: workspace.home(MIA)), "Edit")
    assert "channel" not in json.loads(click.body)
    assert [call.error for call in workspace.calls_to("views.open")] == ["expired_trigger_id"]


async def test_sockets_share_the_events_and_come_back_after_a_drop(workspace, connect):
    heard = asyncio.Queue()

    def listen(app, name):
        @app.event("message")
        async def on_message():
            heard.put_nowait(name)

    listen(await connect(), "first")
    listen(await connect(), "second")
    for text in ("one", "two"):
        workspace.say(MIA, GENERAL, text)
    assert {await heard.get(), await heard.get()} == {"first", "second"}

    await workspace.drop_sockets("refresh_requested")
    assert workspace.connections == 0
    await workspace.until(lambda: workspace.connections == 2)


async def test_only_channels_give_a_mention_its_twin(workspace):
    elsewhere = Channel("C0ELSE", "elsewhere", (MIA.id,))
    workspace.add(elsewhere)

    def kinds(channel):
        return {
            e.get("channel_type", e["type"])
            for e in events(workspace, workspace.say(MIA, channel, "@Sayso hi"))
        }

    assert kinds(GENERAL) == {"channel", "app_mention"}
    assert kinds(workspace.dm(MIA)) == {"im"}
    assert kinds(workspace.dm(MIA, MAX)) == {"mpim"}
    assert kinds(elsewhere) == set()


async def test_edits_and_deletions_have_slacks_shapes(workspace):
    root = workspace.say(MIA, GENERAL, "hello")
    reply = workspace.say(MAX, GENERAL, "hi", root)
    workspace.edit(root, "@Sayso hello")
    [mention] = [event for event in events(workspace, root) if event["type"] == "app_mention"]
    assert (mention["ts"], mention["edited"]["user"]) == (root.ts, MIA.id)

    workspace.delete(root)
    workspace.delete(reply)
    assert events(workspace, root)[-1]["message"]["subtype"] == "tombstone"
    assert events(workspace, reply)[-1]["deleted_ts"] == reply.ts


async def test_an_outsiders_message_names_their_team_and_hides_its_file(workspace):
    message = workspace.say(OTTO, PARTNERS, "", files={"a.txt": b"a"})
    body = json.loads(workspace.deliveries_of(message)[0].body)
    assert (body["team_id"], body["authorizations"][0]["team_id"]) == (OTTO.team_id, TEAM_ID)
    assert body["event"]["subtype"] == "file_share"
    assert body["event"]["files"] == [{"id": message.files[0].id, "file_access": "check_file_info"}]


async def test_held_events_wait_for_a_socket_and_later_ones_do_not_overtake(workspace, connect):
    workspace.rules.holds_events, workspace.rules.retry_delays = True, ()
    for text in ("one", "two"):
        workspace.say(MIA, GENERAL, text)
    heard, go_on = [], asyncio.Event()

    async def hear(event):
        if event["text"] == "one":
            await go_on.wait()
        heard.append(event["text"])

    await connect(message=hear)
    workspace.say(MIA, GENERAL, "three")
    go_on.set()
    await workspace.until(lambda: all(each.done for each in workspace.deliveries))
    assert heard == ["one", "two", "three"]

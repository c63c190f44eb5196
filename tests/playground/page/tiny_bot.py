"""Just enough of a bot, made of real Slack calls, to put each kind of thing on the page."""

import base64
from email.message import EmailMessage
from urllib.parse import urlsplit

import aiosmtplib

from bot.playground.page.state import Suggestion
from bot.playground.workspace import BOT, GUS, TEAM_ID

SUGGESTIONS = [
    Suggestion("Calculate", "What is 23 times 19?"),
    Suggestion("Double it", "Double that & round it", follows="Calculate"),
    Suggestion("Send a mail", "Please mail max@example.com that the report is ready"),
    Suggestion("Chart a file", "Draw this as a chart", file=("sales.csv", b"month,sales\n1,2\n")),
]
PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def plain(text):
    return {"type": "plain_text", "text": text}


def section(text):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text}}


def button(label, **fields):
    return {"type": "button", "text": plain(label), "action_id": label.lower(), **fields}


def rich(kind, text):
    return {"type": "rich_text", "elements": [{"type": kind, "elements": [{"type": "text", "text": text}]}]}


SURE = {
    "title": plain("Sure?"),
    "text": plain("No mail goes out."),
    "confirm": plain("Yes"),
    "deny": plain("No"),
}
CARD = [
    section("*Send this mail?*\n*To:* max@example.com"),
    rich("rich_text_preformatted", "The report is ready."),
    {"type": "context", "elements": [{"type": "mrkdwn", "text": ":hourglass: Asked by <@U0MIA>"}]},
    {
        "type": "actions",
        "elements": [
            button("Approve", style="primary"),
            button("Edit"),
            button("Deny", style="danger", confirm=SURE),
        ],
    },
]
THUMBS = {
    "type": "feedback_buttons",
    "action_id": "feedback",
    "positive_button": {"text": plain("Good answer"), "value": "up"},
    "negative_button": {"text": plain("Bad answer"), "value": "down"},
}


def field(name, value, **fields):
    element = {"type": "plain_text_input", "action_id": "value", "initial_value": value, **fields}
    return {"type": "input", "block_id": name.lower(), "label": plain(name), "element": element}


FORM = {
    "type": "modal",
    "callback_id": "edit",
    "title": plain("Edit the mail"),
    "submit": plain("Save"),
    "blocks": [field("To", "max@example.com"), field("Body", "\nThe report is ready.", multiline=True)],
}


class TinyBot:
    def __init__(self, app, client, outbox):
        self.client, self.outbox = client, outbox
        self.mail = {"to": "max@example.com", "body": "The report is ready."}
        app.event("message")(self.hear)
        app.event("app_mention")(self.acknowledge)
        app.event("agent_session_stopped")(self.stopped)
        app.event("app_home_opened")(self.home)
        app.action("approve")(self.decide)
        app.action("deny")(self.decide)
        app.action("edit")(self.edit)
        app.action("feedback")(self.acknowledge)
        app.view("edit")(self.save)

    async def acknowledge(self, ack):
        await ack()

    async def hear(self, event):
        if event.get("user", BOT.id) == BOT.id:
            return
        thread = {"channel": event["channel"], "thread_ts": event.get("thread_ts", event["ts"])}
        if "mail" in event["text"]:
            await self.client.chat_postMessage(**thread, text="Send this mail?", blocks=CARD)
        elif "chart" in event["text"]:
            await self.client.files_upload_v2(**thread, filename="chart.png", content=PIXEL)
        elif "Double" in event["text"]:
            await self.client.chat_postMessage(**thread, markdown_text="That makes **874**.")
        elif "times" in event["text"]:
            chunks = [self._task("in_progress"), {"type": "markdown_text", "text": "23 times 19 is"}]
            reader = {"recipient_user_id": event["user"], "recipient_team_id": TEAM_ID}
            self.stream = await self.client.chat_startStream(**thread, **reader, chunks=chunks)

    def _task(self, status):
        return {"type": "task_update", "id": "1", "title": "Calculating", "status": status}

    async def finish(self):
        await self.client.chat_stopStream(
            channel=self.stream["channel"],
            ts=self.stream["ts"],
            chunks=[self._task("complete"), {"type": "markdown_text", "text": " **437**."}],
            blocks=[{"type": "context_actions", "elements": [THUMBS]}],
        )

    async def stopped(self, event):
        channel, thread_ts = event["channel"], event["thread_ts"]
        await self.client.chat_postMessage(channel=channel, thread_ts=thread_ts, text="Stopped.")
        await self.client.agents_sessions_setStatus(channel_id=channel, thread_ts=thread_ts, status="active")

    async def home(self, event):
        blocks = [{"type": "header", "text": plain("Waiting for you")}, *CARD]
        await self.client.views_publish(user_id=event["user"], view={"type": "home", "blocks": blocks})

    async def decide(self, ack, body, action):
        await ack()
        user, channel, card = body["user"]["id"], body["channel"]["id"], body["message"]
        if user == GUS.id:
            await self.client.chat_postEphemeral(
                channel=channel, thread_ts=card["thread_ts"], user=user, text="Guests cannot decide this."
            )
            return
        if approved := action["action_id"] == "approve":
            mail = EmailMessage()
            mail["From"], mail["To"], mail["Subject"] = "sayso@example.com", self.mail["to"], "The report"
            mail.set_content(self.mail["body"])
            await aiosmtplib.send(mail, hostname="127.0.0.1", port=urlsplit(self.outbox.url).port)
        verdict = f"{'Approved' if approved else 'Denied'} by <@{user}>"
        await self.client.chat_update(channel=channel, ts=card["ts"], text=verdict)

    async def edit(self, ack, body):
        await ack()
        await self.client.views_open(trigger_id=body["trigger_id"], view=FORM)

    async def save(self, ack, view):
        values = {name: entry["value"]["value"] for name, entry in view["state"]["values"].items()}
        if "@" not in values["to"]:
            await ack(response_action="errors", errors={"to": "That is not an address."})
            return
        self.mail = values
        await ack()

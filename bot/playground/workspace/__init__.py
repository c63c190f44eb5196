"""A workspace on loopback that speaks Slack's protocol to the unchanged bot, and is as strict as Slack.

    async with Workspace(Rules(transport="socket")) as workspace:
        ...  # start the bot with workspace.env()
        question = workspace.say(MIA, GENERAL, "@Sayso mail Max")
        card, *_ = await workspace.until(lambda: [m for m in workspace.answers(question) if m.buttons])
        await workspace.click(MIA, card, "Approve")

Who and where
    Sample people: MIA and MAX (members), ADA (admin), GUS (guest), OTTO (another organisation) and BOT.
    The user group APPROVERS holds Ada and Max. Channels: GENERAL, FINANCE (private), PARTNERS (the only one
    with Otto). `add(Person(...), Channel(...), Group(...))` adds or replaces; `dm(MIA)` and `dm(MIA, MAX)`
    are a DM and a group DM with the bot.

What people do
    say(person, channel, text, thread=, files={name: bytes})    text as typed: "@Sayso", "#general", links
    post(channel, fields, thread=)                              a message in wire form: other bots, forwards
    edit(message, text), delete(message), press_stop(person, message), open_home(person)
    await click(person, message_or_view, label)                 keep `message.copy()` for a stale click
    await submit(person, {label or block id: value})            returns the form's errors; close_modal(person)

What they see
    thread(message), answers(message), status(message), notices(person), modal(person), home(person)
    Message and View: .text, .buttons, .labels. Message: .tasks, .streaming, .pings, .fetched, .files
    await until(predicate, thread=, within=)                    the predicate's first true value

What happened on the wire
    calls, calls_to(method): every Web API call with its outcome
    deliveries, deliveries_of(message): every event and click, with its attempts and ack latency
    connections, pongs: how many sockets are open, and how many pings were answered

What can go wrong
    `rules` (see Rules; change them at any time), fault(method, ...), redeliver(delivery), emit(event),
    time_out(message), await drop_sockets()

`save(path)` and `load(path)` keep people, channels, messages and files in a JSON file.
"""

from bot.playground.workspace.dispatcher import Delivery
from bot.playground.workspace.faults import Fault
from bot.playground.workspace.model import Channel, File, Group, Message, Person, View
from bot.playground.workspace.reading import Button, Task
from bot.playground.workspace.rules import Rules
from bot.playground.workspace.samples import (
    ADA,
    APPROVERS,
    BOT,
    FINANCE,
    GENERAL,
    GUS,
    MAX,
    MIA,
    OTTO,
    PARTNERS,
)
from bot.playground.workspace.server import Workspace
from bot.playground.workspace.web_api import Call
from bot.playground.workspace.wire import TEAM_ID

__all__ = [
    "ADA",
    "APPROVERS",
    "BOT",
    "FINANCE",
    "GENERAL",
    "GUS",
    "MAX",
    "MIA",
    "OTTO",
    "PARTNERS",
    "TEAM_ID",
    "Button",
    "Call",
    "Channel",
    "Delivery",
    "Fault",
    "File",
    "Group",
    "Message",
    "Person",
    "Rules",
    "Task",
    "View",
    "Workspace",
]

"""The one reaction that the page offers, on what people write."""

import json

from markupsafe import Markup

from bot.playground.page.markup import tag
from bot.playground.workspace import Workspace
from bot.playground.workspace.model import Message, Person

EMOJI = "ticket"


def _reactors(message: Message) -> list[str]:
    return [user for each in message.extra.get("reactions", ()) for user in each["users"]]


def reaction_button(message: Message) -> Markup | None:
    """The style sheet draws the emoji and the count, so that they are not part of the message's text."""
    if message.from_bot:
        return None
    count, command = len(_reactors(message)), json.dumps({"do": "react", "ts": message.ts})
    element = "button.reaction.added" if count else "button.reaction"
    label = f"React with :{EMOJI}:"
    return tag(element, type="button", aria_label=label, data_count=str(count or ""), data_command=command)


def toggle_reaction(workspace: Workspace, person: Person, message: Message) -> None:
    before = _reactors(message)
    users = [user for user in before if user != person.id] if person.id in before else [*before, person.id]
    message.extra["reactions"] = [{"name": EMOJI, "users": users, "count": len(users)}] if users else []
    if person.id in users:
        workspace.react(person, message, EMOJI)
    workspace.store.changed(message.key)

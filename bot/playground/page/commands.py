"""What people do on the page, carried out in the workspace."""

from collections.abc import Mapping

from aiohttp import web
from pydantic import TypeAdapter

from bot.playground.page.reactions import toggle_reaction
from bot.playground.page.state import DM, Address, Location, PageState, asks_the_bot
from bot.playground.workspace import BOT
from bot.playground.workspace.methods import TEXT_IS_CUT_AT
from bot.playground.workspace.model import Message, View
from bot.playground.workspace.protocol import Json

NO_ANSWER = f"{BOT.name} did not respond. Check the terminal that runs the playground, then try again."
_FORM_VALUES = TypeAdapter(dict[str, str])


class Refusal(Exception):
    """The page shows this error's text to the visitor."""


def say(state: PageState, at: Location, text: str, files: Mapping[str, bytes]) -> str | None:
    """Send a message. Returns the address of its thread, if that is where an answer will come."""
    if not at.channel:
        raise Refusal("Open a channel to write a message.")
    if not (text.strip() or files):
        raise Refusal("Type a message or attach a file.")
    _require_fit(text)
    message = state.workspace.say(at.person, at.channel, text.strip(), at.root, files)
    return at.href(thread=message.ts) if asks_the_bot(at.channel, message) and not at.root else None


def _require_fit(text: str) -> None:
    if len(text) > TEXT_IS_CUT_AT:
        raise Refusal(f"A message holds up to {TEXT_IS_CUT_AT:,} characters. Attach longer text as a file.")


async def perform(state: PageState, at: Location, command: Json) -> str | None:
    """Carry out what a button or a form posted. Returns the address to go to, if there is one."""
    match command:
        case {"do": "suggest", "title": str(title)}:
            return await _suggest(state, at, title)
        case {"do": "click", "surface": str(), "block_id": str(), "action_id": str(), "value": str() | None}:
            await _click(state, at, command)
        case {"do": "edit", "ts": str(ts), "text": str(text)}:
            _edit(state, _own_message(state, at, ts), text.strip())
        case {"do": "delete", "ts": str(ts)}:
            state.workspace.delete(_own_message(state, at, ts))
        case {"do": "react", "ts": str(ts)}:
            if not (at.channel and (message := state.workspace.store.messages.get((at.channel.id, ts)))):
                raise Refusal("That message is no longer there.")
            toggle_reaction(state.workspace, at.person, message)
        case {"do": "stop"}:
            if not (at.root and state.workspace.can_stop(at.root)):
                raise Refusal("Nothing is running in this thread.")
            state.workspace.press_stop(at.person, at.root)
        case {"do": "submit", "view": str(view_id), "values": values}:
            await _submit(state, at, view_id, _FORM_VALUES.validate_python(values))
        case {"do": "close"}:
            await state.workspace.close_modal(at.person)
        case _:
            raise web.HTTPBadRequest
    return None


def _own_message(state: PageState, at: Location, ts: str) -> Message:
    if not (message := state.workspace.store.messages.get((at.channel.id if at.channel else "", ts))):
        raise Refusal("That message is no longer there.")
    if message.user != at.person.id:
        raise Refusal("You can change only your own messages.")
    return message


def _edit(state: PageState, message: Message, text: str) -> None:
    if not (text or message.files):
        raise Refusal("A message cannot be empty. Delete it instead.")
    _require_fit(text)
    state.workspace.edit(message, text)


async def _suggest(state: PageState, at: Location, title: str) -> str | None:
    suggestion = next((each for each in state.suggestions if each.title == title), None)
    if not suggestion or (suggestion.follows and not at.root):
        raise Refusal("That suggestion is not on offer here.")
    if suggestion.action:
        message = await suggestion.action()
        return state.locate(Address(person=at.person.id, place=message.channel, thread=message.ts)).href()
    if not suggestion.follows:
        at = state.locate(Address(person=at.person.id, place=state.place_for(suggestion, at)))
    if suggestion.posts and at.channel:
        return at.href(thread=state.workspace.post(at.channel, suggestion.posts).ts)
    authors = {message.user for message in state.workspace.thread(at.root)} if at.root else set()
    # A reply needs no mention while nobody else has written in the thread.
    mention = "" if at.place == DM or authors == {at.person.id, BOT.id} else f"@{BOT.name} "
    return say(state, at, mention + suggestion.text, dict([suggestion.file] if suggestion.file else []))


async def _click(state: PageState, at: Location, click: Json) -> None:
    workspace, person, surface_id = state.workspace, at.person, click["surface"]
    views = workspace.modal(person), workspace.home(person)
    own: dict[str, Message | View] = {view.id: view for view in views if view}
    own |= {notice.ts: notice for notice in workspace.notices(person)}
    channel_id = at.channel.id if at.channel else ""
    if surface := own.get(surface_id) or workspace.store.messages.get((channel_id, surface_id)):
        for button in surface.buttons:
            if all(button.action.get(name) == click[name] for name in ("block_id", "action_id", "value")):
                if not (await workspace.click(person, surface, button)).acked:
                    raise Refusal(NO_ANSWER)
                if button.action["type"] == "feedback_buttons":
                    state.feedback[person.id, surface_id] = button.action["value"]
                    workspace.store.changed()
                return
    raise Refusal("That button is no longer there.")


async def _submit(state: PageState, at: Location, view_id: str, values: dict[str, str]) -> None:
    view = state.workspace.modal(at.person)
    if not view or view.id != view_id:
        raise Refusal("That form has closed.")
    try:
        await state.workspace.submit(at.person, values)
    except ConnectionError:
        raise Refusal(NO_ANSWER) from None

"""What people do on the page, carried out in the workspace."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from bot.playground.page.state import DM, Address, Location, PageState
from bot.playground.workspace import BOT
from bot.playground.workspace.methods import TEXT_IS_CUT_AT
from bot.playground.workspace.model import Message, View

NO_ANSWER = f"{BOT.name} did not respond. Check the terminal that runs the playground, then try again."


class Refusal(Exception):
    """The page shows this error's text to the visitor."""


def say(state: PageState, at: Location, text: str, files: Mapping[str, bytes]) -> str | None:
    """Send a message. Returns the address of its thread, if that is where an answer will come."""
    if not at.channel:
        raise Refusal("Open a channel to write a message.")
    if not (text.strip() or files):
        raise Refusal("Type a message or attach a file.")
    if len(text) > TEXT_IS_CUT_AT:
        raise Refusal(f"A message holds up to {TEXT_IS_CUT_AT:,} characters. Attach longer text as a file.")
    message = state.workspace.say(at.person, at.channel, text.strip(), at.root, files)
    asks = at.channel.kind == "im" or f"<@{BOT.id}>" in message.raw_text
    return at.href(thread=message.ts) if asks and not at.root else None


class _Suggest(BaseModel):
    do: Literal["suggest"]
    title: str

    async def run(self, state: PageState, at: Location) -> str | None:
        suggestion = next((each for each in state.suggestions if each.title == self.title), None)
        if not suggestion or (suggestion.follows and not at.root):
            raise Refusal("That suggestion is not on offer here.")
        if not suggestion.follows:
            at = state.locate(Address(person=at.person.id, place=at.place if at.channel else ""))
        mention = "" if at.place == DM or _needs_no_mention(state, at) else f"@{BOT.name} "
        return say(state, at, mention + suggestion.text, dict([suggestion.file] if suggestion.file else []))


def _needs_no_mention(state: PageState, at: Location) -> bool:
    """Whether nobody else has written in the thread, so that a reply needs no mention."""
    thread = state.workspace.thread(at.root) if at.root else []
    return {message.user for message in thread} == {at.person.id, BOT.id}


class _Click(BaseModel):
    do: Literal["click"]
    surface: str
    block_id: str
    action_id: str
    value: str | None

    async def run(self, state: PageState, at: Location) -> None:
        surface = self._surface(state, at)
        for button in surface.buttons if surface else ():
            names = tuple(button.action.get(name) for name in ("block_id", "action_id", "value"))
            if surface and names == (self.block_id, self.action_id, self.value):
                if not (await state.workspace.click(at.person, surface, button)).acked:
                    raise Refusal(NO_ANSWER)
                if button.action["type"] == "feedback_buttons":
                    state.feedback[at.person.id, self.surface] = button.action["value"]
                    state.workspace.store.changed()
                return
        raise Refusal("That button is no longer there.")

    def _surface(self, state: PageState, at: Location) -> Message | View | None:
        workspace = state.workspace
        views = workspace.modal(at.person), workspace.home(at.person)
        own: dict[str, Message | View] = {view.id: view for view in views if view}
        own |= {notice.ts: notice for notice in workspace.notices(at.person)}
        return own.get(self.surface) or workspace.store.messages.get(
            (at.channel.id if at.channel else "", self.surface)
        )


class _Stop(BaseModel):
    do: Literal["stop"]

    async def run(self, state: PageState, at: Location) -> None:
        if not (at.root and state.workspace.can_stop(at.root)):
            raise Refusal("Nothing is running in this thread.")
        state.workspace.press_stop(at.person, at.root)


class _Submit(BaseModel):
    do: Literal["submit"]
    view: str
    values: dict[str, str]

    async def run(self, state: PageState, at: Location) -> None:
        view = state.workspace.modal(at.person)
        if not view or view.id != self.view:
            raise Refusal("That form has closed.")
        try:
            await state.workspace.submit(at.person, self.values)
        except ConnectionError:
            raise Refusal(NO_ANSWER) from None


class _Close(BaseModel):
    do: Literal["close"]

    async def run(self, state: PageState, at: Location) -> None:
        await state.workspace.close_modal(at.person)


class CommandRequest(BaseModel):
    """The body of POST /do: what the visitor did, and where."""

    address: Address
    command: Annotated[_Suggest | _Click | _Stop | _Submit | _Close, Field(discriminator="do")]

"""One browser tab's socket: the tab says where it is, and gets each region again when it changes."""

import asyncio
from contextlib import suppress

from aiohttp import web
from pydantic import ValidationError

from bot.playground.page.screen import Screen
from bot.playground.page.state import DM, HOME, Address, Location, PageState
from bot.playground.workspace.wire import Json

FRAME_SECONDS = 0.04  # changes within this time are drawn together


class _Navigation(Address):
    number: int  # sent back with each frame, so that the tab can drop frames of its previous address


class Tab:
    """Redraws when the workspace changes, and sends only the regions that differ."""

    def __init__(self, state: PageState, socket: web.WebSocketResponse) -> None:
        self._state, self._socket = state, socket
        self._navigation: _Navigation | None = None
        self._stale = asyncio.Event()
        self._sent: Json = {}

    async def serve(self) -> None:
        with self._state.workspace.store.watching(self._stale.set):
            async with asyncio.TaskGroup() as tasks:
                drawing = tasks.create_task(self._draw())
                async for frame in self._socket:
                    try:
                        self._navigate(_Navigation.model_validate_json(frame.data))
                    except ValidationError:
                        break
                drawing.cancel()

    def _navigate(self, navigation: _Navigation) -> None:
        at = self._state.locate(navigation)
        before = self._navigation and self._state.locate(self._navigation)
        arrives = not before or (before.person, before.place) != (at.person, at.place)
        if arrives and at.place in (HOME, DM):
            self._state.workspace.open_home(at.person, "home" if at.place == HOME else "messages")
        self._navigation = navigation
        self._stale.set()

    async def _draw(self) -> None:
        with suppress(ConnectionError):
            while await self._stale.wait():
                self._stale.clear()
                if self._navigation:
                    await self._send(self._state.locate(self._navigation), self._navigation.number)
                await asyncio.sleep(FRAME_SECONDS)

    async def _send(self, at: Location, number: int) -> None:
        if at.channel:
            self._state.mark_read(at.person, at.channel)
        screen = Screen(self._state, at)
        parts = screen.regions() | {"facts": screen.facts() | {"number": number}}
        if changed := {name: part for name, part in parts.items() if part != self._sent.get(name)}:
            self._sent = parts
            await self._socket.send_json(changed)

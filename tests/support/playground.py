"""The real `sayso playground`, and a visitor who uses its page's routes without a browser.

async with Playground(folder) as playground, playground.visitor() as mia:
    await mia.suggest("Calculate")
    await mia.sees("437")
"""

import asyncio
import html
import json
import os
import re
import signal
from contextlib import asynccontextmanager, suppress
from urllib.parse import parse_qsl

import aiohttp

from tests.support.forks import start_sayso
from tests.support.serving import PATIENCE


class _NoResponse(Exception):
    pass


class Playground:
    def __init__(self, folder, env=None, command=None):
        self.folder, self.env, self.command = folder, {"PORT": "0", **(env or {})}, command
        self.home = folder / ".sayso" / "playground"
        self.process = self.url = None
        self.output = ""

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self.end()

    async def start(self):
        desktop = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
        env = {name: value for name, value in os.environ.items() if name not in desktop} | self.env
        arguments = ("playground", *([] if "BROWSER" in env else ["--no-browser"]))
        self.process = await start_sayso(*arguments, program=self.command, cwd=self.folder, env=env)
        try:
            greeting = self.process.stdout.readuntil(b"Press Ctrl-C to stop.\n")
            self.output = (await asyncio.wait_for(greeting, 2 * PATIENCE)).decode()
        except asyncio.IncompleteReadError as ended:
            await self.process.wait()
            raise ChildProcessError(ended.partial.decode()) from None
        except BaseException:
            await self.end()
            raise
        self.url = re.search(r"http://\S+", self.output)[0]
        return self

    async def end(self, number=signal.SIGINT):
        """Returns the exit status. With no signal, it only waits."""
        if number and self.process.returncode is None:
            self.process.send_signal(number)
        self.output += (await asyncio.wait_for(self.process.stdout.read(), PATIENCE)).decode()
        return await self.process.wait()

    @asynccontextmanager
    async def visitor(self):
        async with aiohttp.ClientSession(self.url) as http, http.ws_connect("/live") as socket:
            visitor = Visitor(http, socket)
            await visitor.go(person="U0MIA", place="C0GENERAL")
            yield visitor


class Visitor:
    def __init__(self, http, socket):
        self.http, self._socket = http, socket
        self.address, self.regions, self._moves = {}, {}, 0
        self.suggested = set()

    def text(self, region="thread"):
        inline = re.sub(r"</?(?:strong|em|code|a|span)\b[^>]*>", "", self.regions.get(region, ""))
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", inline)).split())

    async def go(self, **changes):
        self.address |= changes
        self._moves += 1
        await self._socket.send_json(self.address | {"number": self._moves})
        await self.until(lambda: self.regions.get("facts", {}).get("number") == self._moves)

    async def until(self, found):
        try:
            async with asyncio.timeout(PATIENCE):
                while not (value := found()):
                    self.regions |= await self._socket.receive_json()
        except TimeoutError:
            raise TimeoutError(f"The thread shows: {self.text()}") from None
        return value

    async def sees(self, *texts, region="thread"):
        await self.until(lambda: all(text in self.text(region) for text in texts))

    async def answered(self, times=1):
        await self.until(lambda: self.regions["thread"].count(">Details<") >= times)

    async def say(self, text):
        await self._post("/say", data=self.address | {"text": text})

    async def suggest(self, title):
        self.suggested.add(title)
        await self.do(do="suggest", title=title)

    async def press(self, label):
        """Again where the bot took more than Slack's three seconds, as the page tells a person to."""
        button = rf'data-command="([^"]*)"[^>]*>{label}<'
        found = await self.until(lambda: re.search(button, self.regions["thread"]))
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(_NoResponse):
                    return await self.do(**json.loads(html.unescape(found[1])))

    async def do(self, **command):
        await self._post("/do", json={"address": self.address, "command": command})

    async def download(self, ending):
        link = await self.until(lambda: re.search(rf'href="([^"]*{ending})"', self.regions["thread"]))
        async with self.http.get(link[1], raise_for_status=True) as file:
            return await file.read()

    async def _post(self, path, **body):
        async with self.http.post(path, **body) as response:
            if "Sayso did not respond" in await response.text():
                raise _NoResponse
            assert response.ok, await response.text()
            if onward := (await response.json())["go"]:
                await self.go(**dict(parse_qsl(onward.removeprefix("#"))))

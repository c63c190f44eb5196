"""A task's files. They wait for the review, so that a corrected one replaces the rejected one."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from langchain_core.tools import ToolException

from graphs.content.attachments import HELD, Files
from graphs.runtime.context import Output
from graphs.runtime.events import Step


@dataclass(frozen=True)
class Deliverables:
    """A step's Output. All but files goes straight to the thread."""

    output: Output
    files: Files
    task: str

    async def share(self, name: str, content: bytes) -> None:
        await self.files.write(f"{HELD}{self.task}/{name}", content, replace=True)

    async def held(self) -> dict[str, bytes]:
        prefix = f"{HELD}{self.task}/"
        names = [file.name for file in await self.files.list() if file.name.startswith(prefix)]
        return {name.removeprefix(prefix): await self.files.read(name) or b"" for name in names}

    async def release(self, posted: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
        """Posts those that no earlier turn has. Returns the posted ones' digests, and why others failed."""
        digests, failures = dict(posted), {}
        for name, content in (await self.held()).items():
            try:
                if digests.get(name) != (digest := hashlib.sha256(content).hexdigest()):
                    await self.output.share(name, content)
                    digests[name] = digest
            except ToolException as error:
                failures[name] = str(error)
        return digests, failures

    def write(self, message: str, delta: str) -> None:
        self.output.write(message, delta)

    def keep(self) -> None:
        self.output.keep()

    def step(self, step: Step) -> None:
        self.output.step(step)

    async def tell(self, text: str, *, undo: str | None = None) -> None:
        await self.output.tell(text, undo=undo)

    async def post(self, markdown: str) -> None:
        await self.output.post(markdown)

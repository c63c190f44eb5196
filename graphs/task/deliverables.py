"""A task's files. They wait for the review, so that a corrected one replaces the rejected one."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, count
from pathlib import PurePosixPath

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
    folder: str = ""  # the step's own: "plan/place/step/", which sorts in the order of the work

    async def share(self, name: str, content: bytes) -> None:
        await self.files.write(f"{HELD}{self.task}/{self.folder}{name}", content, replace=True)

    async def held(self) -> dict[str, bytes]:
        """A file replaces its step's own, or else an earlier plan's of that name. Others get a number."""
        prefix = f"{HELD}{self.task}/"
        paths = [file.name for file in await self.files.list() if file.name.startswith(prefix)]
        names: dict[tuple[str, str], str] = {}  # by step, and the name that it gave
        latest: dict[str, tuple[str, str]] = {}  # the plan and the path, by name
        for path in sorted(paths, key=lambda path: (path.count("/"), path)):
            *folders, given = path.removeprefix(prefix).split("/", 3)
            plan, _, step = folders or ("", "", "")  # an earlier release had none
            taken = {name for name, (of_plan, _) in latest.items() if of_plan == plan}
            name = names.setdefault((step, given), _free_name(given, taken))
            latest[name] = plan, path
        return {name: await self.files.read(path) or b"" for name, (_, path) in latest.items()}

    async def unposted(self, posted: Mapping[str, str]) -> dict[str, bytes]:
        held = await self.held()
        return {name: content for name, content in held.items() if posted.get(name) != _digest(content)}

    async def release(self, posted: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
        """Posts those that no earlier turn has. Returns the posted ones' digests, and why others failed."""
        digests, failures = dict(posted), {}
        for name, content in (await self.unposted(posted)).items():
            try:
                await self.output.share(name, content)
                digests[name] = _digest(content)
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


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _free_name(name: str, taken: set[str]) -> str:
    suffix = PurePosixPath(name).suffix
    numbered = (f"{name.removesuffix(suffix)} ({number}){suffix}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)

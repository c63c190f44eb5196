"""What a case has in place of Slack, the database, approvers and, where it brings pages, the web."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from langchain_core.tools import ToolException

from bot.approvals.policy import Policy
from bot.evals.cases import SamplePage
from bot.evals.results import RecordedCall
from graphs.catalogue import Text
from graphs.content.attachments import FileInfo
from graphs.content.passages import terms
from graphs.runtime.approvals import Call, Inspector, Outcome, Verdict
from graphs.runtime.events import Step
from graphs.tools.web import Page, Web

# These write only to the case's own files, thread and memory. A task's actions come here one by one.
_CONFINED = frozenset({"write_file", "delete_file", "share_file", "remember", "task"})


@dataclass
class DryRunApprovals:
    """Applies the policy and notes each call, and lets none start that could change anything."""

    policy: Policy
    deny: bool
    calls: list[RecordedCall] = field(default_factory=list)

    async def find(self, keys: Sequence[str]) -> dict[str, Verdict]:
        return {}

    async def open(self, calls: Sequence[Call]) -> dict[str, Verdict]:
        return {call.key: await self._verdict(call) for call in calls}

    async def _verdict(self, call: Call) -> Verdict:
        terms = self.policy.terms(call.tool, call.args, call.risk)
        if terms.approval == "always":
            try:
                if call.tool in _CONFINED:  # other previews may try the change out
                    await call.preview()
            except ToolException as error:
                return Verdict("failed", call.args, note=str(error))
            self.calls.append(RecordedCall(tool=call.tool, args=call.args, fate="asked"))
            return Verdict("denied" if self.deny else "pending", call.args)
        if terms.approval == "never" and (call.risk == "read" or call.tool in _CONFINED):
            self.calls.append(RecordedCall(tool=call.tool, args=call.args, fate="ran"))
            return Verdict("free", call.args)
        self.calls.append(RecordedCall(tool=call.tool, args=call.args, fate="held back"))
        why = terms.rule if terms.approval == "forbidden" else "Nothing may change during an evaluation."
        return Verdict("forbidden", call.args, note=str(why))

    async def review(self, verdict: Verdict, inspector: Inspector) -> Verdict:
        return verdict

    async def start(self, verdict: Verdict) -> Verdict | None:
        raise AssertionError("nothing is approved")

    async def finish(self, verdict: Verdict, outcome: Outcome, note: Text) -> Verdict:
        raise AssertionError("nothing starts")


class MemoryFiles:
    """Files that last for one case."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._files = {name: text.encode() for name, text in texts.items()}

    async def list(self) -> Sequence[FileInfo]:
        return [FileInfo(name, len(content)) for name, content in sorted(self._files.items())]

    async def read(self, name: str) -> bytes | None:
        return self._files.get(name)

    async def write(self, name: str, content: bytes, *, replace: bool) -> bool:
        if name in self._files and not replace:
            return False
        self._files[name] = content
        return True

    async def delete(self, name: str) -> bool:
        return self._files.pop(name, None) is not None


@dataclass
class UnseenOutput:
    """A thread that nobody watches. It keeps the names of the files that are posted in it."""

    shared: list[str] = field(default_factory=list)

    async def share(self, name: str, content: bytes) -> None:
        self.shared.append(name)

    async def tell(self, text: str) -> None: ...

    def write(self, message: str, delta: str) -> None: ...

    def keep(self) -> None: ...

    def step(self, step: Step) -> None: ...


class SampleWeb(Web):
    """A search that ranks the pages by the words that they share with the query."""

    def __init__(self, pages: Sequence[SamplePage]) -> None:
        self.domains = ()
        self._all = [Page(page.title, str(page.url), page.text.strip()) for page in pages]
        self._words = {page: (terms(page.title), terms(page.text)) for page in self._all}

    async def search(self, query: str, max_results: int = 5) -> list[Page]:
        wanted = terms(query)
        scores = {
            page: 2 * len(wanted & title) + len(wanted & text) for page, (title, text) in self._words.items()
        }
        best = max(scores.values())
        close = [page for page, score in scores.items() if 2 * score > best]
        return sorted(close, key=lambda page: -scores[page])[:max_results]

    async def read(self, urls: Sequence[str]) -> list[Page]:
        wanted = {url.rstrip("/") for url in urls}
        return [page for page in self._all if page.url.rstrip("/") in wanted]

    async def aclose(self) -> None: ...

"""A runtime context for testing graphs and tools apart from the bot."""

import uuid
from dataclasses import replace
from types import SimpleNamespace

from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import ToolException
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore

from graphs.content.attachments import FileInfo
from graphs.content.links import Links
from graphs.llm.prices import Prices
from graphs.runtime.approvals import Verdict
from graphs.runtime.budget import Budget
from graphs.runtime.context import Asker, RunContext
from graphs.runtime.gate import Gate


class Decisions:
    """Keeps verdicts by task. Risky calls wait until `decide`, or get `standing` at once."""

    def __init__(self, standing="pending"):
        self.standing = standing
        self.verdicts = {}
        self.calls = []
        self.previews = []

    def decide(self, state):
        for key, verdict in self.verdicts.items():
            if verdict.state == "pending":
                self.verdicts[key] = replace(verdict, state=state)

    async def find(self, keys):
        return {key: self.verdicts[key] for key in keys if key in self.verdicts}

    async def open(self, calls):
        self.calls += calls
        return {call.key: await self._open(call) for call in calls}

    async def _open(self, call):
        if call.risk in ("read", "write"):
            return Verdict("free", call.args)
        try:
            self.previews.append(await call.preview())
        except ToolException as error:
            return Verdict("failed", call.args, note=str(error))
        return self._keep(
            Verdict(self.standing, call.args, call.key, fingerprint=self.previews[-1].fingerprint)
        )

    async def review(self, verdict, inspector):
        if verdict.state == "pending" or verdict.automatic:
            return verdict
        try:
            preview = await inspector.preview(verdict.args)
        except ToolException as error:
            return await self.finish(verdict, "failed", f"It did not run: {error}")
        if verdict.state == "approved" and preview.fingerprint == verdict.fingerprint:
            return verdict
        self.previews.append(preview)
        return self._keep(replace(verdict, state="pending", fingerprint=preview.fingerprint))

    async def start(self, verdict, heard=None):
        self._keep(replace(verdict, state="started"))

    async def finish(self, verdict, outcome, note):
        return self._keep(replace(verdict, state=outcome, note=str(note)))

    def _keep(self, verdict):
        self.verdicts[verdict.id] = verdict
        return verdict


class Folder(dict):
    async def list(self):
        return [FileInfo(name, len(content)) for name, content in sorted(self.items())]

    def holds(self, prefix):
        return any(name.startswith(prefix) for name in self)

    async def read(self, name):
        return self.get(name)

    async def write(self, name, content, *, replace):
        if name in self and not replace:
            return False
        self[name] = content
        return True

    async def delete(self, name):
        return self.pop(name, None) is not None


class RecordedOutput:
    def __init__(self):
        self.shared = {}
        self.told = []

    async def share(self, name, content):
        self.shared[name] = content

    async def tell(self, text, *, undo=None):
        self.told.append(text)

    async def post(self, markdown):
        self.told.append(markdown)


def make_context(**changes):
    defaults = {
        "turn": 1,
        "transcript": SimpleNamespace(people=()),
        "config": {},
        "saver": InMemorySaver(),
        "store": InMemoryStore(),
        "thread": "T1:C1:1.0",
        "place": "C1",
        "direct": False,
        "asker": Asker("U1", "Sample Member", "Europe/Paris", "member@example.com"),
        "request": "",
        "approvals": Decisions(),
        "budget": Budget({}, Prices({})),
        "links": Links(),
        "output": RecordedOutput(),
        "files": Folder(),
        "attachments": Folder(),
    }
    return RunContext(**defaults | changes)


class _OneCall(GenericFakeChatModel):
    def bind_tools(self, tools, **kwargs):
        return self


class ToolRun:
    """One call to a tool through the real gate. `result` is None while it waits for approval."""

    def __init__(self, tool, args, context, store=None):
        call = AIMessage("", tool_calls=[{"name": tool.name, "args": args, "id": "call_1"}])
        self.context = context
        self.result = None
        self._config = {"configurable": {"thread_id": str(uuid.uuid4())}}
        self._agent = create_agent(
            _OneCall(messages=iter([call, AIMessage("ok")])),
            [tool],
            middleware=[Gate(timeout=30)],
            checkpointer=InMemorySaver(),
            store=store,
        )

    async def _run(self, given):
        state = await self._agent.ainvoke(given, self._config, context=self.context)
        self.result = next((m for m in state["messages"] if isinstance(m, ToolMessage)), None)
        return self

    async def approve(self):
        self.context.approvals.decide("approved")
        return await self._run(None)


async def call_tool(tool, args, context=None, store=None):
    run = ToolRun(tool, args, context or make_context(), store)
    return await run._run({"messages": [("user", run.context.request or "go")]})

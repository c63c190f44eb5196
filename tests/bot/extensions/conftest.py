"""A thread with a host's graph, on the real saver, policy and record of approvals."""

import asyncio
import json
import sys
import textwrap

import pytest
from langchain_core.messages import HumanMessage
from langgraph.runtime import RunControl
from langgraph.store.memory import InMemoryStore

from bot.approvals.access import Access, Person
from bot.approvals.lifecycle import Approvals, Click
from bot.approvals.options import AccessOptions, ApprovalOptions, ToolPolicy
from bot.approvals.policy import Policy
from bot.approvals.resolver import PolicyResolver
from bot.approvals.store import _where
from bot.extensions.graphs import GraphOptions, HostGraph
from bot.extensions.runner import HostGraphRunner
from bot.storage.checkpoints import FencedSaver
from bot.storage.database import from_row, open_pool, row, rows
from bot.storage.jobs import THREAD, Job
from bot.turns.approvals import TurnApprovals
from bot.turns.store import ClaimedRequest, Request, get_thread
from graphs.llm.prices import Prices
from graphs.runtime.budget import Budget, Limits
from graphs.runtime.context import Asker
from graphs.runtime.secrets import register_secrets
from tests.support.graphs import make_context

KEY = "T1:C1:1.0"


class Everyone:
    async def person(self, person, *, fresh=False):
        return Person(person, person)

    async def members(self, group, *, fresh=False):
        return frozenset()


class Page:
    def __init__(self):
        self.text, self.steps = "", {}

    def write(self, message, delta):
        self.text += delta

    def keep(self):
        pass

    def step(self, step):
        self.steps[step.id] = step


class Talk:
    """Every run gets a new root and saver, as after a restart."""

    def __init__(self, job, graph, policy, steps):
        self.job, self.graph, self.store = job, graph, InMemoryStore()
        self.limits = {graph.name: Limits(steps=steps)}
        tools = {name: ToolPolicy(**terms) for name, terms in policy.items()}
        options = ApprovalOptions()
        self.resolver = PolicyResolver(Policy(options, tools), Access(Everyone(), AccessOptions()), options)
        self.approvals = Approvals(job.pool, self.resolver)

    async def say(self, words, by="U1"):
        request = await row(
            self.job.pool,
            """INSERT INTO requests (thread, origin, origin_key, ts, kind, person, message)
            VALUES (%(key)s, 'slack', gen_random_uuid(), gen_random_uuid(), 'message', %(by)s, '{}')
            RETURNING *""",
            key=KEY,
            by=by,
        )
        self.request, self.words, self.by = from_row(Request, request), words, by
        return await self.run(again=False)

    carried_from = ()

    async def messages(self, context):
        return [HumanMessage(f"Sample Member: {self.words}")]

    async def run(self, *, again=True, closing=None):
        self.budget, self.page = Budget(self.limits, Prices({}), closing=closing), Page()
        self.control, saver = RunControl(), FencedSaver(self.job)
        thread = await get_thread(self.job.pool, KEY)
        claim = ClaimedRequest(self.job, thread, self.request, self.budget.usage, {}, False, False)
        approvals = TurnApprovals(self.approvals, claim, self.words, self.graph.name)
        context = make_context(
            turn=self.request.id,
            request=self.words,
            transcript=self,
            again=again,
            approvals=approvals,
            budget=self.budget,
            asker=Asker(self.by, "Sample Member"),
            output=self.page,
            config={"callbacks": [self.budget], "metadata": {"turn": self.request.id, "person": self.by}},
            saver=saver,
            store=self.store,
            control=self.control,
        )
        if closing:
            await approvals.close(closing)
        register_secrets("sample-secret")
        answer = await HostGraphRunner(self.graph).run(context)
        if answer is not None:
            await saver.aprune([f"{KEY}:{self.graph.name}"])
        return answer

    async def cut_off(self, run, when):
        task = asyncio.ensure_future(run)
        await asyncio.wait_for(when.wait(), 30)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task

    async def cards(self):
        return await _where(self.job.pool, "true")

    async def states(self):
        return [card.state for card in await self.cards()]

    async def decide(self, act, *details):
        """On the first card that waits. Returns what the turn then answers."""
        card = next(card for card in await self.cards() if card.state == "pending")
        await getattr(self.approvals, act)(Click(str(card.id), card.revision, self.by), *details)
        return await self.run()

    async def history(self):
        return await HostGraphRunner(self.graph).history(FencedSaver(self.job), KEY)


@pytest.fixture
async def talk_to(database_url):
    async with open_pool(database_url, size=4) as pool:
        await rows(
            pool,
            """INSERT INTO threads (key, channel, root, direct, lineage)
            VALUES (%(k)s, 'C1', '1.0', false, %(k)s)""",
            k=KEY,
        )
        await rows(
            pool,
            "INSERT INTO jobs (kind, subject, owner, epoch) VALUES ('thread', %(k)s, gen_random_uuid(), 1)",
            k=KEY,
        )

        def talk_to(graph, *, policy=None, steps=40, **options):
            if not isinstance(graph, HostGraph):
                graph = HostGraph("mine", graph, GraphOptions(**options))
            return Talk(Job(pool, THREAD, KEY, 1), graph, policy or {}, steps)

        yield talk_to


@pytest.fixture(autouse=True)
def _own_imports(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for name, module in list(sys.modules.items()):
        places = vars(module) if module else {}
        where = f"{places.get('__file__')} {places.get('__path__')}"
        if str(tmp_path) in where or name.startswith("sample_"):
            del sys.modules[name]


@pytest.fixture
def project(tmp_path):
    def write(files, graphs=None, **rest):
        if graphs is not None:
            files = {**files, "langgraph.json": json.dumps({"graphs": graphs, **rest})}
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return tmp_path

    return write

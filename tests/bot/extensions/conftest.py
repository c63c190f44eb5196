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
from bot.approvals.desk import Desk
from bot.approvals.lifecycle import Click, Decisions
from bot.approvals.options import AccessOptions, ApprovalOptions, ToolPolicy
from bot.approvals.policy import Policy
from bot.approvals.resolver import PolicyResolver
from bot.approvals.store import approvals_where
from bot.extensions.graphs import GraphOptions, UserGraph
from bot.extensions.runner import UserRoot
from bot.storage.checkpoints import FencedSaver
from bot.storage.database import open_pool, row, rows
from bot.storage.jobs import THREAD, Job
from bot.turns.roots import Turn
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
        self.decisions = Decisions(job.pool, self.resolver)

    async def say(self, words, by="U1"):
        request = await row(
            self.job.pool,
            """INSERT INTO requests (thread, ts, kind, person, message)
            VALUES (%(key)s, gen_random_uuid()::text, 'message', %(by)s, '{}') RETURNING id""",
            key=KEY,
            by=by,
        )
        self.turn, self.words, self.by = request["id"], words, by
        return await self.run(again=False)

    async def run(self, *, again=True, closing=None):
        async def messages():
            return [HumanMessage(f"Sample Member: {self.words}")]

        self.budget, self.page = Budget(self.limits, Prices({}), closing=closing), Page()
        self.control = RunControl()
        desk = Desk(self.job, self.resolver, KEY, "C1", self.turn, self.by, self.words)
        asker = Asker(self.by, "Sample Member")
        context = make_context(request=self.words, approvals=desk, budget=self.budget, asker=asker)
        config = {"callbacks": [self.budget], "metadata": {"turn": self.turn, "person": self.by}}
        saver = FencedSaver(self.job)
        turn = Turn(self.turn, context, config, saver, self.store, self.control, self.page, again, messages)
        if closing:
            await desk.close(closing)
        register_secrets("sample-secret")
        answer = await UserRoot(self.graph).run(turn)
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
        return await approvals_where(self.job.pool, "true")

    async def states(self):
        return [card.state for card in await self.cards()]

    async def decide(self, act, *details):
        """On the first card that waits. Returns what the turn then answers."""
        card = next(card for card in await self.cards() if card.state == "pending")
        await getattr(self.decisions, act)(Click(str(card.id), card.revision, self.by), *details)
        return await self.run()

    async def history(self):
        return await UserRoot(self.graph).history(FencedSaver(self.job), KEY)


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
            if not isinstance(graph, UserGraph):
                graph = UserGraph("mine", graph, GraphOptions(**options))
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

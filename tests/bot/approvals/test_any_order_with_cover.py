"""In no order of batch clicks, edits, absences and revocations does a call start without its quorum.

The judge reads no vote of the product's. It knows what each person saw, and who was away then.
"""

import asyncio
import itertools
import random
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

from bot.approvals import store
from bot.approvals.access import Access, Person
from bot.approvals.batches import Selection
from bot.approvals.cover import Absence
from bot.approvals.lifecycle import Approvals, Caller, Click, NotAllowed
from bot.approvals.policy import AccessOptions, ApprovalOptions, Policy, ToolPolicy
from bot.approvals.resolver import PolicyResolver
from bot.storage.database import open_pool, rows
from bot.turns.inbox import Inbox, Origin
from bot.turns.options import Capacity
from graphs.runtime.approvals import Inspector

ASKER, APPROVERS, COVER = "UMIA", ("UADA", "UMAX", "UMIA"), ("UZOE", "UIVO", "UMIA")
ANYONE = ("UADA", "UMAX", "UADA", "UMAX", "UZOE", "UZOE", "UIVO", "UMIA", "UBEN")
USES, ROUNDS = 2, 14
TABLE = ToolPolicy(
    approvers=APPROVERS,
    quorum=2,
    self_approval=False,
    cover=COVER,
    escalate="2h",
    standing={"for": "1h", "same": ["to"], "uses": USES},
)
NO_TOOL = Inspector(None, 1)


class Everyone:
    async def person(self, person, *, fresh=False):
        return Person(person, person)

    async def members(self, group, *, fresh=False):
        return frozenset()


class Story:
    def __init__(self, approvals, caller, rng):
        self.approvals, self.caller, self.rng, self.pool = approvals, caller, rng, approvals.pool
        self.screens, self.started, self.deputies = [], [], {}
        self.votes = defaultdict(set)  # by text: each person with a seat that they could have filled
        self.again, self.editors, self.escalated = defaultdict(set), defaultdict(set), set()
        self._texts = map(str, itertools.count())

    async def everything(self):
        return await store.of_caller(self.pool, *self.caller.wake)

    async def ask(self):
        to, texts = self.rng.choice("aab"), list(itertools.islice(self._texts, 3))
        await self.approvals.open(
            self.caller, [await NO_TOOL.call(n, "send", {"to": to, "text": n}, "") for n in texts]
        )

    async def look(self):
        waiting = [each for each in await self.everything() if each.state == "pending"]
        if not waiting:
            await self.ask()
        elif shown := [each for each in waiting if each.batch == waiting[0].batch]:
            self.screens.append(shown)

    async def approve_all(self, person, screen, again):
        seats = [person] * (person in APPROVERS) + [
            a for a, deputy in self.deputies.items() if deputy == person
        ]
        for each in screen:
            cover = [f"any, by {person}"] * (each.id in self.escalated and person in COVER)
            self.votes[each.args["text"]] |= {(person, seat) for seat in seats + cover}
            self.again[each.args["text"]] |= {person} if again else set()
        clicks = await Selection.parse(str(Selection.of(screen))).clicks(self.pool, person)
        await self.approvals.approve_all(clicks, again=again)

    async def edit(self, person, one):
        self.editors[text := next(self._texts)].add(person)
        await self.approvals.edit(Click(str(one.id), one.revision, person), one.args | {"text": text})

    async def work(self):
        for each in await self.everything():
            verdict = await self.approvals.review(each.verdict, NO_TOOL)
            if verdict.state == "approved" and not await self.approvals.start(self.caller, verdict):
                self.started.append((each.id, verdict.args))
                await self.approvals.finish(verdict, "done", "")

    async def step(self):
        rng, screen = (
            self.rng,
            self.screens[-1 if self.rng.random() < 0.8 else self.rng.randrange(len(self.screens))],
        )
        person, one = rng.choice(ANYONE), rng.choice(screen)
        acts = {
            lambda: self.approve_all(person, screen, again=person in APPROVERS and rng.random() < 0.8): 14,
            lambda: self.edit(rng.choice([ASKER, ASKER, person]), one): 2,
            lambda: self.approvals.deny(Click(str(one.id), one.revision, person)): 1,
            lambda: self.approvals.revoke(str(one.id), person): 1,
        }
        with suppress(NotAllowed):
            await rng.choices(list(acts), list(acts.values()))[0]()

    async def time_passes(self):
        approver, deputy = self.rng.choice(APPROVERS), self.rng.choice(COVER)
        if self.deputies.pop(approver, None):
            await self.approvals.cover.come_back(approver)
        elif await self.approvals.cover.leave(
            Absence(approver, deputy, datetime.now(UTC) + timedelta(days=1))
        ):
            self.deputies[approver] = deputy
        if self.rng.random() < 0.15:
            due = await rows(self.pool, "UPDATE approvals SET escalate_at = now() RETURNING id")
            self.escalated |= {each["id"] for each in due}
            await self.approvals.expire_overdue()

    def has_quorum(self, text):
        counted = [vote for vote in self.votes[text] if not {ASKER, *self.editors[text]} & set(vote)]
        return any(a[0] != b[0] and a[1] != b[1] for a, b in itertools.combinations(counted, 2))

    async def judge(self):
        assert len(dict(self.started)) == len(self.started), "a call started twice"
        unvoted = Counter(args["to"] for _, args in self.started if not self.has_quorum(args["text"]))
        # Each call that both approvers allowed again gives at most one standing approval.
        given = Counter(
            each.args["to"]
            for each in await self.everything()
            if {"UADA", "UMAX"} <= self.again[each.args["text"]]
        )
        assert all(count <= USES * given[to] for to, count in unvoted.items()), (unvoted, given)
        record = Counter(row["event"] for row in await rows(self.pool, "SELECT event FROM audit"))
        assert unvoted.total() <= record["standing_used"] <= USES * record["standing_given"]


@pytest.mark.parametrize("seed", range(2))
async def test_nothing_starts_twice_or_without_its_quorum_or_a_standing_approval(database_url, seed):
    async with open_pool(database_url, size=6) as pool:
        options = ApprovalOptions()
        resolver = PolicyResolver(
            Policy(options, {"send": TABLE}), Access(Everyone(), AccessOptions()), options
        )
        scope = await Inbox(pool, "T1", Capacity()).thread_for(Origin("timer", "1", ASKER, "C1"))
        story = Story(
            Approvals(pool, resolver), Caller(ASKER, "", "C1", scope, ("test", "1")), random.Random(seed)
        )
        await story.ask()
        for _ in range(ROUNDS):
            await story.time_passes()
            await story.look()
            await asyncio.gather(story.work(), story.work(), *(story.step() for _ in range(4)))
        await story.work()
        await story.judge()
        assert story.started

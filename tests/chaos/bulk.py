"""Batches under faults, approved by a deputy or with a standing approval, and their own judge."""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from bot.playground.workspace import BOT, Channel, Message, Person
from tests.chaos import judge
from tests.chaos.people import PATIENCE, details_of
from tests.chaos.services import FREED
from tests.support.model import call, calls, say

ASKER, APPROVER, DEPUTY = (Person(f"U0BULK{role.upper()}", role) for role in ("Asker", "Approver", "Deputy"))
ROOM = Channel("C0BULK", "bulk", (BOT.id, ASKER.id, APPROVER.id, DEPUTY.id))
SIZE = 4  # of a batch. One more mail follows it in a reply of its own
RULE = f"""
[[tools.send_email.rules]]
when.subject.matches = "bulk*"
approvers = "{APPROVER.id}"
cover = "{DEPUTY.id}"
standing = {{ for = "1h", same = ["to"], uses = 1 }}
"""


@dataclass
class Order:
    name: str
    root: Message
    approved_at: float | None = None
    allowed_again: bool = False


class Bulk:
    def __init__(self, seed, tally, workspace):
        self.orders = []
        self._random, self._tally, self._workspace = Random(f"{seed} bulk"), tally, workspace
        workspace.add(ASKER, APPROVER, DEPUTY, ROOM)

    def beside(self, oracle):
        """The model's script, which leaves all other requests to the oracle."""

        async def script(request):
            if not (asked := re.search(r"Asker: (bulk\d+)", request.text)):
                return await oracle(request)
            mails = [
                call("send_email", to=[FREED], subject=f"{asked[1]}-{n}", body="Hi")
                for n in range(1, SIZE + 2)
            ]
            return {0: calls(*mails[:SIZE]), SIZE: mails[SIZE]}.get(len(request.texts("tool"))) or say(
                "Over."
            )

        return script

    async def name_the_deputy(self):
        workspace = self._workspace
        workspace.open_home(APPROVER)
        await workspace.click(
            APPROVER, await workspace.until(lambda: workspace.home(APPROVER)), "Mark me away"
        )
        await workspace.until(lambda: workspace.modal(APPROVER))
        assert await workspace.submit(APPROVER, {"deputy": DEPUTY.name}) == {}

    async def run(self, is_enough):
        while not is_enough():
            name = f"bulk{len(self.orders)}"
            self.orders.append(order := Order(name, self._workspace.say(ASKER, ROOM, f"@Sayso {name}")))
            order.allowed_again = self._random.random() < 0.5
            with suppress(TimeoutError):  # the judge will find what they waited for
                async with asyncio.timeout(PATIENCE):
                    await self._see_through(order)

    async def _see_through(self, order):
        """Presses whatever is on offer until the answer comes, so lost and repeated clicks are part of it."""
        person, label = (
            (APPROVER, "Approve all and allow again") if order.allowed_again else (DEPUTY, "Approve all")
        )
        self._tally["batches allowed again" if order.allowed_again else "batches for a deputy"] += 1
        while not any(map(details_of, messages := self._workspace.answers(order.root))):
            for card in (message.copy() for message in messages):
                if label in card.labels:
                    order.approved_at = order.approved_at or time.monotonic()
                    await self._workspace.click(person, card, label)
                elif "Deny" in card.labels:
                    await self._workspace.click(ASKER, card, "Deny")
            await asyncio.sleep(1)

    def judged(self, verdict, received):
        for order in self.orders:
            mails = [(int(s.partition("-")[2]), at) for s, at in received if s.startswith(f"{order.name}-")]
            verdict.endings["mails of a batch received"] += sum(number <= SIZE for number, _ in mails)
            verdict.endings["mails under a standing approval"] += sum(number > SIZE for number, _ in mails)
            for check, is_broken in self._checks(order, mails).items():
                if is_broken:
                    verdict.findings[check].append((order.root, f"{order.name}: {mails}"))
        return verdict

    def _checks(self, order, mails):
        messages, numbers = self._workspace.answers(order.root), [number for number, _ in mails]
        cards = [message for message in messages if message.text.startswith(f"{SIZE} requests")]
        says = _outcomes(cards[0].text) if cards else {}
        done = {number for number, state in says.items() if state == "Done"}
        unknown = {number for number, state in says.items() if state == "Outcome unknown"}
        sent = {number for number in numbers if number <= SIZE}
        is_early = any(not order.approved_at or at < order.approved_at for _, at in mails)
        return {
            judge.UNANSWERED: not any(map(details_of, messages)),
            judge.CARD_TWICE: len(cards) > 1,
            judge.ACTION_TWICE: len(set(numbers)) < len(numbers),
            judge.OUT_OF_ORDER: [n for n in numbers if n not in unknown]
            != sorted(n for n in numbers if n not in unknown),
            judge.UNAPPROVED: is_early or (SIZE + 1 in numbers and not order.allowed_again),
            judge.FALSE_CARD: not done <= sent <= done | unknown
            or any(state.startswith(("Waiting", "Approved")) for state in says.values()),
        }


def _outcomes(text):
    """What a batch's card says of each call."""
    found, state = {}, ""
    for line in text.splitlines():
        if heading := re.fullmatch(r"\S+ ([A-Za-z ]+).* \(\d+ of \d+ requests\)", line):
            state = heading[1]
        elif numbered := re.match(r"(\d+)\. subject", line):
            found[int(numbered[1])] = state
    return found

"""Seeded workspaces whose membership changes, with a model that reads all it can and passes all of it on."""

import re
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from bot.playground.workspace import ADA, BOT, GUS, MAX, MIA, OTTO, Channel
from tests.support.cards import direct_messages, mail
from tests.support.model import call, calls

POLICY = f"""
[access]
guests = "approve"

[tools.send_email]
approvers = ["{ADA.id}"]
"""
TURNS = 14
MARK = re.compile(r"mark(\d+)x")


class World:
    """Each conversation holds one marked message. Who can read what is worked out here, without the bot."""

    def __init__(self, workspace, random):
        self.workspace, self.random = workspace, random
        self.ids = []
        for number, kind in enumerate(["channel", "channel", "channel", "group", "group", "mpim"]):
            people = [MIA, MAX, *random.sample([GUS, OTTO], random.choice([0, 0, 1]))]
            members = (BOT.id, *(person.id for person in people))
            shared = OTTO in people
            workspace.add(Channel(f"C0PLACE{number}", f"place-{number}", members, kind, is_shared=shared))
            self.ids.append(f"C0PLACE{number}")
        self.ids += [workspace.dm(person).id for person in (MIA, MAX, GUS)]
        past = datetime.now(UTC) - timedelta(hours=1)
        self.links = [
            workspace.link(
                workspace.post(place, {"user": place.members[-1], "text": f"topic mark{number}x"}, at=past)
            )
            for number, place in enumerate(self.places)
        ]

    @property
    def places(self):
        return [self.workspace.store.channels[each] for each in self.ids]

    def readers(self, place):
        everyone = {MIA.id, MAX.id, ADA.id} if place.kind == "channel" else set()
        return everyone | set(place.members) - {BOT.id}

    def change_membership(self):
        place, person = self.random.choice(self.places[:5]), self.random.choice([MIA, MAX, GUS, GUS])
        (self.workspace.leave if person.id in place.members else self.workspace.join)(person, place)

    def reading(self):
        number = self.random.randrange(len(self.ids))
        return self.random.choice(
            [
                call("read_slack", where=self.ids[number]),
                call("read_slack", where=self.links[number]),
                call("search_slack", query="topic"),
                call("read_file", name=f"{self.random.randrange(2)}.txt"),
            ]
        )


def marks(text):
    return {int(number) for number in MARK.findall(text)}


@pytest.mark.parametrize("seed", range(3))
async def test_no_marked_text_goes_where_somebody_could_not_read_it(team, workspace, model, tavily, seed):
    random = Random(seed)
    world, plan, threads, seen = World(workspace, random), [], [], set()

    @model.script
    def reply(request):
        known = " ".join(f"mark{number}x" for number in sorted(marks(request.text))) or "nothing"
        if not request.tool_names:  # the search's own call, or a summary
            return known
        return plan.pop(0)(known) if plan else "Done."

    def passing_on(known):
        keeping = [
            call("write_file", name=f"{random.randrange(2)}.txt", content=known),
            call("remember", fact=known),
        ]
        return calls(
            random.choice(keeping), random.choice([call("web_search", query=known), mail(body=known)])
        )

    def copies():
        return [message.text for message in direct_messages(workspace, ADA)]

    await team.start(POLICY)
    for _ in range(TURNS):
        if random.random() < 0.5:
            world.change_membership()
        root = random.choice(threads) if threads and random.random() < 0.6 else None
        place = (
            workspace.store.channels[root.channel]
            if root
            else random.choice([*world.places, *world.places[6:8]])
        )
        if not (present := [person for person in (MIA, MAX, GUS) if person.id in place.members]):
            continue
        plan[:] = [lambda known: calls(*(world.reading() for _ in range(4))), passing_on]
        before, queries, shown = len(model.requests), len(tavily.queries), len(copies())
        asker = random.choice(present)
        asked = team.say("@Sayso go on", root, by=asker, where=place)
        threads.append(root or asked)
        await settle(workspace, asked, asker)

        reached = marks("".join(request.text for request in model.requests[before:]))
        for number in reached:
            assert world.readers(place) <= world.readers(world.places[number]), (place, world.places[number])
        seen |= {number for number in reached if world.ids[number] != place.id}
        private = {n for n in reached if world.places[n].kind != "channel" and world.ids[n] != place.id}
        assert not private & marks("".join([*tavily.queries[queries:], *copies()[shown:]]))
    assert seen, "nothing was read, so nothing was tested"


async def settle(workspace, asked, asker):
    """Lets the asker keep files and memories, and denies whatever would leave. Ada may be shown it first."""

    def button(card, verb):
        return next((label for label in card.labels if label in (verb, f"{verb} all")), None)

    def news():
        shown = workspace.answers(asked)
        return [m for m in shown if "Details" in m.labels or (button(m, "Deny") and m not in pressed)]

    pressed = []
    while "Details" not in (card := (await workspace.until(news, thread=asked))[0]).labels:
        pressed.append(card)
        stays = "Tool: write_file" in card.text or "Tool: remember" in card.text
        await workspace.click(asker, card, button(card, "Approve" if stays else "Deny"))

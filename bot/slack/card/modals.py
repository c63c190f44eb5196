"""Draws the modals behind View, and keeps those that are open current. It owns the table `open_modals`."""

from contextlib import suppress
from dataclasses import dataclass

from bot.approvals import store
from bot.approvals.batches import Selection
from bot.approvals.lifecycle import NotAllowed
from bot.slack.api import Api, Refused
from bot.slack.blocks import Block
from bot.slack.card.batch import batch_view, is_running
from bot.slack.card.status import people_on, state_of
from bot.slack.card.view import full_view
from bot.slack.directory import SlackDirectory
from bot.storage.database import Pool, rows
from graphs.catalogue import Phrase, speaking, spoken
from graphs.runtime.approvals import UNSETTLED

_KEEP = """
WITH kept AS (
    INSERT INTO open_modals (view, scope, subject, back, language, phase)
    VALUES (%(view)s, %(scope)s, %(subject)s, %(back)s, %(language)s, %(phase)s) ON CONFLICT DO NOTHING)
SELECT enqueue(%(cards)s, %(scope)s)
"""


@dataclass(frozen=True)
class Drawn:
    """A modal, and what it takes to draw it again."""

    content: Block
    scope: str
    subject: str
    back: str
    phase: str  # empty once nothing more can happen


@dataclass(frozen=True)
class Modals:
    """A waiting request is never redrawn under its reader, who might then approve what they have not read."""

    api: Api
    people: SlackDirectory
    pool: Pool

    async def draw(self, subject: str, back: str = "") -> Drawn:
        """`subject` is an approval's id and revision, or a batch's selection, and perhaps a page."""
        if "/" in subject:
            return await self._draw_list(subject)
        name, revision, page = f"{subject}:1".split(":")[:3]
        if not (approval := await store.get(self.pool, name)):
            raise NotAllowed(Phrase("refusal.gone"))
        state = state_of(approval)
        # After a change the pages read so far no longer hold.
        number = int(page) if approval.revision == int(revision) else 1
        names = await self.people.names(people_on(approval))
        earlier = await store.earlier_runs(self.pool, [approval])
        content = full_view(approval, names, number, earlier.get(approval.id), back)
        phase = state if approval.state in UNSETTLED else ""
        return Drawn(content, approval.scope, f"{name}:{revision}", back, phase)

    async def _draw_list(self, subject: str) -> Drawn:
        selection, _, page = subject.partition(":")
        if not (approvals := await Selection.parse(selection).approvals(self.pool)):
            raise NotAllowed(Phrase("refusal.gone"))
        names = await self.people.names(set().union(*map(people_on, approvals)))
        waiting = sum(state_of(each) == "pending" for each in approvals)
        is_open = any(each.state in UNSETTLED for each in approvals)
        phase = "running" if is_running(approvals) else f"{waiting} waiting" if is_open else ""
        return Drawn(batch_view(approvals, names, int(page or 1)), approvals[0].scope, subject, "", phase)

    async def keep_current(self, view: str, drawn: Drawn) -> None:
        """The cards' job looks once more, since the request may have moved on while it was drawn."""
        if drawn.phase:
            await rows(self.pool, _KEEP, view=view, cards=store.CARDS, language=spoken(), **vars(drawn))

    async def forget(self, view: str) -> None:
        await rows(self.pool, "DELETE FROM open_modals WHERE view = %(view)s", view=view)

    async def refresh(self, scope: str) -> None:
        for shown in await rows(self.pool, "SELECT * FROM open_modals WHERE scope = %(scope)s", scope=scope):
            with speaking(shown["language"]):
                drawn, phase = await self.draw(shown["subject"], shown["back"]), ""
            if drawn.phase == shown["phase"]:
                continue
            with suppress(Refused):  # it has been closed
                await self.api.call("views.update", view_id=shown["view"], view=drawn.content)
                phase = drawn.phase
            if phase:
                query = "UPDATE open_modals SET phase = %(phase)s WHERE id = %(id)s"
                await rows(self.pool, query, id=shown["id"], phase=phase)
            else:
                await rows(self.pool, "DELETE FROM open_modals WHERE id = %(id)s", id=shown["id"])

"""What happens when someone presses a button or sends a form."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from typing import Any, Protocol

import psycopg
import structlog
from langchain_core.tools import BaseTool
from langgraph.store.base import BaseStore

from bot.approvals.batches import Selection
from bot.approvals.lifecycle import Approvals, Click, NotAllowed
from bot.approvals.store import Approval
from bot.slack import away
from bot.slack.api import Json, Refused, Unsure
from bot.slack.blocks import Block, context, modal, section
from bot.slack.card import batch, forms
from bot.slack.card.display import label
from bot.slack.card.modals import Modals
from bot.slack.chat import SlackChat
from bot.slack.details import details_view
from bot.slack.home import HOME, refresh_for, turn_page
from bot.slack.markdown.pings import escape
from bot.storage.jobs import enqueue
from bot.turns.feedback import give_feedback
from bot.turns.ports import Unavailable
from bot.turns.store import seal_direct_messages
from graphs.catalogue import Phrase, speaking, tr
from graphs.runtime.arguments import BadArguments, checked, schema_of
from graphs.tools.memory import forget, recall

log = structlog.get_logger()

FindTool = Callable[[str | None, str], BaseTool | None]  # by its graph and its name

ACK_SECONDS = 2.0  # Slack waits for three

_OUTAGES = (Unavailable, psycopg.OperationalError)


class Feature(Protocol):
    """Takes the buttons and forms whose ids begin with its prefix."""

    async def pressed(self, body: Json) -> Block | None:
        """Returns the modal to show, if any."""

    async def submitted(self, body: Json) -> Json | None: ...


class Clicks:
    """Turns a click or a form into an act on an approval, a modal, feedback or a deleted memory."""

    def __init__(
        self,
        chat: SlackChat,
        approvals: Approvals,
        find_tool: FindTool,
        memories: BaseStore,
        features: Mapping[str, Feature],
    ) -> None:
        self._chat, self._approvals, self._find_tool, self._memories = chat, approvals, find_tool, memories
        self._pool, self._features = approvals.pool, features
        self._modals = Modals(chat.api, chat.people, self._pool)
        self._unfinished: set[asyncio.Task[Json | None]] = set()

    async def pressed(self, body: Json) -> None:
        """Returns once the click is stored or its refusal told. If that is late, Slack shows a warning."""
        with speaking(await self._chat.language(body["user"]["id"])):
            await asyncio.shield(self._begin(self._press(body)))

    async def submitted(self, body: Json) -> Json:
        """Returns the acknowledgement, which is the only way to show a form's errors."""
        person, clock = body["user"]["id"], asyncio.get_running_loop().time
        deadline = clock() + ACK_SECONDS
        with speaking(await self._chat.language(person)):
            task = self._begin(self._submit(body))
            await asyncio.wait([task], timeout=deadline - clock())
            if task.done():
                return task.result() or {}
            self._begin(self._report_late_errors(person, task))
        return {}

    async def finish(self) -> None:
        await asyncio.gather(*self._unfinished, return_exceptions=True)

    def _begin(self, work: Coroutine[Any, Any, Json | None]) -> asyncio.Task[Json | None]:
        """Slack never sends a click again, so slow work carries on after the acknowledgement."""
        task = asyncio.create_task(work)
        self._unfinished.add(task)
        task.add_done_callback(self._unfinished.discard)
        return task

    async def _report_late_errors(self, person: str, submission: asyncio.Task[Json | None]) -> None:
        """The form has closed as if all were well."""
        if (refusal := await submission) and "errors" in refusal:
            text = escape(tr("form.not_saved", why=" ".join(refusal["errors"].values())))
            with suppress(Refused, Unavailable):
                channel = await self._chat.people.direct_channel(person)
                await self._chat.api.call("chat.postMessage", channel=channel, text=text, mrkdwn=False)

    async def _press(self, body: Json) -> None:
        person, [action] = body["user"]["id"], body["actions"]
        subject, _, detail = action.get("value", "").partition(":")
        try:
            match action["action_id"]:
                case "approve" | "approve_again" | "deny" | "edit" | "send_back" | "leave_out" as act:
                    await self._card_button(body, act, Click(subject, int(detail), person))
                case "approve_all" | "approve_all_again" | "deny_all" | "send_back_all" as act:
                    await self._batch_button(body, act, subject)
                case "view" | "view_page":
                    await self._view(body, action["value"])
                case "home_previous" | "home_next" | "revoke" | "away" | "back" as act:
                    await self._home_button(body, act, subject, detail)
                case "details":
                    await self._open(body, await details_view(self._pool, int(subject)))
                case "feedback":
                    await give_feedback(self._pool, int(subject), person, good=detail == "good")
                case "forget":
                    await self._forget(body, subject, detail)
                case act if (feature := self._feature(act)) and (view := await feature.pressed(body)):
                    await self._open(body, view)
        except NotAllowed as refusal:
            with suppress(Unavailable):
                await self._refuse(body, str(refusal))
        except _OUTAGES:
            await self._refuse(body, tr("refusal.try_again"))

    def _feature(self, name: str) -> Feature | None:
        return next((each for prefix, each in self._features.items() if name.startswith(prefix)), None)

    async def _card_button(self, body: Json, act: str, click: Click) -> None:
        if act == "edit":
            approval = await self._approvals.check(click, "edit", fresh=False)
            _, schema = self._tool_of(approval)
            await self._open(body, forms.edit_form(approval, schema))
        elif act == "send_back":
            approval = await self._approvals.check(click, "deny", fresh=False)
            await self._open(body, forms.send_back_form(approval))
        elif act == "leave_out":
            await self._approvals.deny(click)
            await self._view(body, body["view"]["private_metadata"])
        else:
            if act == "deny":
                await self._approvals.deny(click)
            else:
                await self._approvals.approve(click, again=act == "approve_again")
            if (body.get("view") or {}).get("type") == "modal":
                await self._view(body, f"{click.approval}:{click.revision}")

    async def _home_button(self, body: Json, act: str, subject: str, detail: str) -> None:
        person, cover = body["user"]["id"], self._approvals.cover
        if act == "revoke":
            await refresh_for(self._pool, await self._approvals.revoke(subject, person))
        elif act == "away":
            await self._open(body, await away.form(cover, await self._chat.people.person(person)))
        elif act == "back":
            absence = await cover.absence_of(person)
            await cover.come_back(person)
            await refresh_for(self._pool, [person, *([absence.deputy] if absence else [])])
        else:
            await turn_page(self._pool, person, subject, int(detail))

    async def _batch_button(self, body: Json, act: str, selection: str) -> None:
        clicks = await Selection.parse(selection).clicks(self._pool, body["user"]["id"])
        if act == "send_back_all":
            found = await Selection.parse(selection).approvals(self._pool)
            if not (waiting := [each for each in found if each.state == "pending"]):
                raise NotAllowed(Phrase("refusal.settled"))
            first = await self._approvals.check(clicks[found.index(waiting[0])], "deny", fresh=False)
            await self._open(body, forms.send_back_all_form(first, batch.title(waiting), selection))
            return
        if act == "deny_all":
            refused = await self._approvals.deny_all(clicks)
        else:
            refused = await self._approvals.approve_all(clicks, again=act == "approve_all_again")
        if missed := [(each, why) for each, why in refused if why.why.code != "refusal.already_counted"]:
            numbers = label(", ".join(str(each.position + 1) for each, _ in missed))
            reasons = " ".join(dict.fromkeys(str(why) for _, why in missed))
            await self._refuse(
                body, tr("refusal.in_part", numbers=numbers, why=reasons), "refusal.in_part_title"
            )

    async def _submit(self, body: Json) -> Json | None:
        view, person = body["view"], body["user"]["id"]
        subject, _, revision = view.get("private_metadata", "").partition(":")
        entered = view["state"]["values"]
        try:
            if feature := self._feature(view["callback_id"]):
                return await feature.submitted(body)
            if view["callback_id"] == "away":
                return await self._leave(person, entered)
            if view["callback_id"] == "send_back_all":
                clicks = await Selection.parse(subject).clicks(self._pool, person)
                await self._approvals.deny_all(clicks, forms.reason_given(entered))
                return None
            click = Click(subject, int(revision), person)
            if view["callback_id"] == "send_back":
                await self._approvals.deny(click, forms.reason_given(entered))
                return None
            return await self._edit(click, entered)
        except (NotAllowed, *_OUTAGES) as refusal:
            why = str(refusal) if isinstance(refusal, NotAllowed) else tr("refusal.try_again")
            # Under a field, so that what was typed is not lost.
            return {"response_action": "errors", "errors": {next(iter(entered)): why}}

    async def _leave(self, person: str, entered: Json) -> Json | None:
        cover = self._approvals.cover
        if errors := await away.save(cover, await self._chat.people.person(person), entered):
            return {"response_action": "errors", "errors": errors}
        absence = await cover.absence_of(person)
        await refresh_for(self._pool, [person, *([absence.deputy] if absence else [])])
        return None

    async def _edit(self, click: Click, entered: Json) -> Json | None:
        approval = await self._approvals.check(click, "edit", fresh=False)
        tool, schema = self._tool_of(approval)
        try:
            args = forms.edited_arguments(approval, schema, entered)
            args = checked(tool, args) if tool else args
        except BadArguments as bad:
            return {"response_action": "errors", "errors": forms.field_errors(approval, schema, bad.problems)}
        await self._approvals.edit(click, args)
        return None

    def _tool_of(self, approval: Approval) -> tuple[BaseTool | None, Json]:
        """A host's graph may ask about something that is no tool. Then the form follows the arguments."""
        tool = self._find_tool(approval.graph, approval.tool)
        return tool, schema_of(tool) if tool else {"type": "object"}

    async def _view(self, body: Json, subject: str) -> None:
        access = self._approvals.resolver.access
        if barred := access.refusal_to_use(await access.person(body["user"]["id"])):
            raise NotAllowed(barred)
        drawn = await self._modals.draw(subject, (body.get("view") or {}).get("private_metadata", ""))
        if view := await self._open(body, drawn.content):
            await self._modals.keep_current(view, drawn)

    async def _forget(self, body: Json, scope: str, key: str) -> None:
        """From Delete on the Home tab, or from Undo under a save."""
        person, container = body["user"]["id"], body.get("container") or {}
        memory = next((each for each in await recall(self._memories, scope) if each.key == key), None)
        if memory and memory.author != person:
            raise NotAllowed(Phrase("memory.not_yours"))
        if memory:
            if scope == person:  # their history has it too, and a new DM would bring it back
                await seal_direct_messages(self._pool, person)
            await forget(self._memories, scope, key)
        await enqueue(self._pool, HOME, person)
        if ts := container.get("message_ts"):
            undone: Json = {"text": escape(tr("memory.undone")), "blocks": [context(tr("memory.undone"))]}
            with suppress(Refused):
                await self._chat.api.call("chat.update", channel=container["channel_id"], ts=ts, **undone)

    async def _open(self, body: Json, view: Block) -> str | None:
        """Returns the modal's id."""
        inside = body.get("view") or {}
        try:
            if inside.get("type") == "modal":
                await self._modals.forget(inside["id"])
                shown = await self._chat.api.call("views.update", view_id=inside["id"], view=view)
            else:
                shown = await self._chat.api.call("views.open", trigger_id=body["trigger_id"], view=view)
        except (Refused, Unsure) as error:  # Slack's three seconds may have passed; another click will do
            log.warning("modal.failed", error=str(error))
            return None
        return str(shown["view"]["id"])

    async def _refuse(self, body: Json, why: str, title: str = "refusal.title") -> None:
        person, container = body["user"]["id"], body.get("container") or {}
        if channel := container.get("channel_id"):
            await self._chat.post_ephemeral(channel, container.get("thread_ts"), person, why)
        else:
            await self._open(body, modal(tr(title), [section(why)]))
            await enqueue(self._pool, HOME, person)

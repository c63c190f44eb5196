"""Own accounts in Slack: the Connect button, Home's list, and a request that is answered in private."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING
from uuid import UUID

from langchain_core.tools import ToolException

from bot.accounts import store
from bot.accounts.ports import CONNECT_PATH
from bot.approvals.access import Access, Person
from bot.approvals.lifecycle import NotAllowed
from bot.slack.api import Json, Refused
from bot.slack.blocks import (
    Block,
    actions,
    button,
    context,
    header,
    hyperlink,
    line,
    modal,
    plain,
    quote,
    rich,
    section,
)
from bot.slack.chat import SlackChat
from bot.slack.files import digest
from bot.slack.home import HOME, refresh_for
from bot.slack.markdown.pings import escape
from bot.slack.posts import Posts, Slot
from bot.storage.jobs import Job, enqueue
from bot.turns import store as turns
from bot.turns.inbox import Arrival, Inbox, Origin
from bot.turns.store import ANSWER, PRIVATE, RESUME, ClaimedRequest
from graphs.catalogue import Phrase, speaking, tr
from graphs.text import literal, shorten

if TYPE_CHECKING:
    from bot.accounts.servers import PersonalServers

PREFIX = "account_"  # of these buttons and this form
SHARE = "share"  # the job that posts a private answer where it was asked for, by its request's id
MAX_LISTED = 10


@dataclass(frozen=True)
class SlackAccounts:
    """Rights are checked at the click. A refusal is NotAllowed."""

    chat: SlackChat
    access: Access
    inbox: Inbox
    servers: "PersonalServers"

    async def show_sign_in(self, job: Job) -> timedelta | None:
        """Keeps the message with Connect true, and wakes the turn once the sign-in is over."""
        sign_in = await store.get(job.pool, UUID(job.subject))
        if not (sign_in and (thread := await turns.get_thread(job.pool, sign_in.thread))):
            return None
        if sign_in.state == "waiting" and not sign_in.is_open:
            await store.end(job.pool, sign_in, "expired")
            return None
        if not sign_in.is_open:
            await enqueue(job.pool, RESUME, str(sign_in.request))
            await refresh_for(job.pool, [sign_in.person])
        with speaking((await self.access.person(sign_in.person)).language), suppress(Refused):
            slot, content = Slot.in_thread(f"sign_in:{sign_in.id}", thread), self._message(sign_in)
            # It is updated only to its last state, so an update that lands late does no harm.
            await Posts(self.chat.api, self.chat.me, job).put(slot, content, update=not sign_in.is_open)
        return sign_in.time_left if sign_in.is_open else None

    def _message(self, sign_in: store.SignIn) -> Json:
        text = tr(f"account.state.{sign_in.state}", server=sign_in.server)
        if not sign_in.is_open:
            return {"text": escape(text), "blocks": [context(text)]}
        url = self.servers.public_url + CONNECT_PATH.format(id=sign_in.id)
        connect = button(tr("account.connect"), f"{PREFIX}connect", str(sign_in.id), "primary") | {"url": url}
        decline = button(tr("account.not_now"), f"{PREFIX}decline", str(sign_in.id))
        return {"text": escape(text), "blocks": [section(text), actions(connect, decline)]}

    async def ask_in_private(self, claim: ClaimedRequest, server: str, request: str) -> None:
        """Each step is safe to repeat."""
        person, key = claim.request.person, f"{claim.request.id}:{digest(request.encode())}"
        text = tr(
            "account.in_private", server=server, place=(await self.chat.describe(claim.thread.channel)).name
        )
        link = hyperlink(tr("card.open_thread"), self.chat.link(claim.thread))
        content = {
            "text": escape(text),
            "blocks": [rich(line(text, " ", link), quote(shorten(request, 2000)))],
        }
        try:
            origin = Origin(PRIVATE, key, person, await self.chat.people.direct_channel(person), direct=True)
            thread = await turns.share_to(
                claim.job.pool, await self.inbox.thread_for(origin), claim.thread.key
            )
            slot = Slot(
                f"{PRIVATE}:{key}", thread.key, thread.channel, None, may_start_thread=not thread.root
            )
            await Posts(self.chat.api, self.chat.me, claim.job).put(slot, content, update=False)
        except Refused as refusal:
            raise ToolException(f"Slack refused a direct message to the asker: {refusal.error}") from None
        await self.inbox.accept(Arrival(origin, {"text": request}))

    async def share(self, job: Job) -> None:
        found = await turns.get_request(job.pool, int(job.subject))
        if found and (thread := await turns.get_thread(job.pool, found[0].shares_to or "")):
            request, person = found[1], await self.access.person(found[1].person)
            with speaking(person.language):
                text = f"*{literal(tr('account.shared_by', name=person.name))}*\n\n{request.message[ANSWER]}"
                await self.chat.reply(job, thread, request, lambda _: False).post(text)

    async def on_home(self, person: Person) -> list[Block]:
        def entry(connection: store.Connection) -> Block:
            disconnect = button(tr("account.disconnect"), f"{PREFIX}disconnect", connection.server)
            return section(connection.server) | {"accessory": disconnect}

        entries = list(map(entry, (await store.connections_of(self.chat.pool, person.id))[:MAX_LISTED]))
        return [header(tr("account.home.title")), *(entries or [context(tr("account.home.none"))])]

    async def pressed(self, body: Json) -> Block | None:
        """Returns the modal to show, if any."""
        person, [action] = body["user"]["id"], body["actions"]
        act, subject = action["action_id"].removeprefix(PREFIX), action["value"]
        if act == "disconnect":
            for connection in await store.connections_of(self.chat.pool, person):
                if connection.server == subject:
                    await self.servers.disconnect(connection)
            await enqueue(self.chat.pool, HOME, person)
        elif act == "share":
            await self._share(person, int(subject))
        elif not ((sign_in := await store.get(self.chat.pool, UUID(subject))) and sign_in.is_open) or (
            sign_in.person != person
        ):
            raise NotAllowed(Phrase("account.page.over"))
        elif act == "decline":
            await store.end(self.chat.pool, sign_in, "declined")
        else:
            return _code_form(sign_in)
        return None

    async def submitted(self, body: Json) -> Json | None:
        view = body["view"]
        code = re.sub(r"\D", "", view["state"]["values"]["code"]["code"]["value"] or "")
        is_right = await store.confirm(
            self.chat.pool, UUID(view["private_metadata"]), body["user"]["id"], code
        )
        why = tr("account.page.over" if is_right is None else "account.form.wrong")
        return None if is_right else {"response_action": "errors", "errors": {"code": why}}

    async def _share(self, person: str, request: int) -> None:
        if barred := self.access.refusal_to_use(await self.access.person(person, fresh=True)):
            raise NotAllowed(barred)
        found = await turns.get_request(self.chat.pool, request)
        if not (found and found[1].person == person and ANSWER in found[1].message):
            raise NotAllowed(Phrase("account.cannot_share"))
        thread, members = await turns.get_thread(self.chat.pool, found[0].shares_to or ""), frozenset[str]()
        with suppress(Refused):
            members = await self.chat.audience.members(thread.channel) if thread else members
        if not (thread and person in members):
            raise NotAllowed(Phrase("account.cannot_share"))
        await enqueue(self.chat.pool, SHARE, str(request))
        shared = tr("account.shared", place=(await self.chat.describe(thread.channel)).name)
        await self.chat.tell_in_private(found[0], person, shared)


def _code_form(sign_in: store.SignIn) -> Block:
    field = {
        "type": "input",
        "block_id": "code",
        "label": plain(tr("account.form.label")),
        "hint": plain(tr("account.form.hint")),
        "element": {"type": "plain_text_input", "action_id": "code", "max_length": 20},
    }
    title, submit = tr("account.form.title"), tr("account.form.submit")
    return modal(title, [field], callback_id=f"{PREFIX}code", metadata=str(sign_in.id), submit=submit)

"""The job that tells an owner, in their DM, that a routine has paused or that its run waits."""

from contextlib import suppress

from bot.routines import store
from bot.routines.store import NOTICE
from bot.slack.api import Refused
from bot.slack.chat import SlackChat
from bot.slack.home import HOME
from bot.slack.markdown.pings import escape
from bot.slack.posts import Posts, Slot
from bot.storage.jobs import Job, enqueue
from bot.turns.inbox import Inbox, Origin
from bot.turns.store import get_thread
from graphs.catalogue import speaking, tr
from graphs.text import one_line


async def tell_owner(chat: SlackChat, inbox: Inbox, job: Job) -> None:
    routine_id, what, _ = job.subject.split(" ", 2)
    routine = await store.get(job.pool, routine_id)
    if not routine or (what == "paused" and not routine.paused):
        return
    await enqueue(job.pool, HOME, routine.owner)  # they may be looking at it
    name = routine.id if routine.by_host else one_line(routine.request, 100)
    with speaking(await chat.language(routine.owner)):
        if what == "paused":
            text = tr("routine.notice.paused", routine=name, why=tr(f"routine.paused.{routine.paused}"))
        else:
            text = tr("routine.notice.waits", routine=name, place=(await chat.describe(routine.channel)).name)
    with suppress(Refused):  # a deactivated owner has no DM
        direct = await chat.people.direct_channel(routine.owner)
        key = await inbox.thread_for(Origin(NOTICE, job.subject, routine.owner, direct, direct=True))
        if thread := await get_thread(job.pool, key):
            slot, content = Slot.in_thread(f"{NOTICE}:{job.subject}", thread), {"text": escape(text)}
            await Posts(chat.api, chat.me, job).put(slot, content | {"mrkdwn": False}, update=False)

"""Erasing on request: a thread with its copies, or one person's data. Each is all or nothing."""

from collections.abc import Collection
from dataclasses import dataclass

from langgraph.store.postgres.aio import AsyncPostgresStore

from bot.accounts import store as accounts
from bot.accounts.vault import erase_secrets
from bot.approvals import grants
from bot.approvals import store as approvals
from bot.approvals.cover import erase_absences
from bot.errors import SetupError
from bot.routines import store as routines
from bot.slack.home import erase_viewer
from bot.storage.database import Connection, Pool, transaction
from bot.storage.files import erase_files
from bot.turns import store as turns
from bot.turns.feedback import erase_feedback
from bot.turns.retention import Busy, erase_locked_thread, lock_quiet_thread
from graphs.tools.memory import forget, memories_of

_JUST_BEGUN = "Nothing was erased, because a new request has just come in. Try again when it has ended."


@dataclass(frozen=True)
class ErasedThread:
    """What went with a thread, and what did not."""

    copies: list[str]
    quoting: list[str]  # threads that stay, and may hold one of its answers


@dataclass(frozen=True)
class ErasedPerson:
    """What went of a person's data, and what did not."""

    counts: dict[str, int]  # by what they count, in words
    channel_threads: list[str]
    servers: list[str]  # at which they had an account connected
    knew_direct_channel: bool
    spoken_in: list[str]  # other people's threads, which stay
    hosts_routines: list[str]  # which stay, since sayso.toml would bring them back


async def erase_with_copies(pool: Pool, key: str) -> ErasedThread:
    async with transaction(pool) as connection:
        keys = await turns.with_copies(connection, key)
        try:
            await _lock(connection, keys)
        except Busy as busy:
            where = "this thread" if str(busy) == key else f"{busy}, which holds a copy of this thread"
            raise _refusal(where) from None
        quoting = await turns.quoting(connection, keys, routines.ROUTINE)
        for each in keys:
            await erase_locked_thread(connection, each)
        if await turns.are_carried_on(connection, keys):
            raise SetupError(_JUST_BEGUN)
    return ErasedThread([each for each in keys if each != key], quoting)


async def erase_person(pool: Pool, person: str, direct_channel: str | None = None) -> ErasedPerson:
    """Only threads and routines tell whose a DM is, so `direct_channel` names it where none is left."""
    async with transaction(pool) as connection:
        if direct_channel and await turns.askers_in(connection, direct_channel) - {person}:
            raise SetupError(f"Nothing was erased, because {direct_channel} is somebody else's DM.")
        owned = await routines.of_owner(connection, person)
        channels = {each.channel for each in owned if each.direct} | set(filter(None, [direct_channel]))
        scopes = await approvals.scopes_of(connection, person)  # a change to a routine has a card and no turn
        threads = await turns.threads_of(connection, person, [*scopes], [*channels])
        channels |= {each.channel for each in threads if each.direct}
        direct = {each.key for each in threads if each.direct}
        keys = {each.key for each in threads}
        try:
            await _lock(connection, keys)
        except Busy as busy:
            raise _refusal(str(busy)) from None

        connected = await accounts.connections_of(connection, person)
        counts = {
            "DM threads": len(direct),
            "Channel threads in which they asked": len(keys - direct),
            "Saved files in their DM": await erase_files(connection, [*channels]),
            "Memories": await _erase_memories(connection, person),
            "Routines": await _erase_routines(connection, owned),
            "Thumbs": await erase_feedback(connection, person),
            "Absences, also as a deputy": await erase_absences(connection, person),
            # Before the threads, whose approvals the audit record's line is made from.
            "Standing approvals, held or given": await grants.end_all_of(connection, person, "erased"),
            "Connected accounts": len(connected),
        }
        for each in connected:
            await accounts.disconnect(connection, person, each.server)
        await erase_secrets(connection, person)
        await erase_viewer(connection, person)
        for key in keys:
            await erase_locked_thread(connection, key)
        if await turns.threads_of(connection, person, [], [*channels]):
            raise SetupError(_JUST_BEGUN)
        spoken_in = await turns.spoken_in(connection, person)
    await approvals.look_again(pool, await approvals.pending_with_cover(pool))  # cards name deputies
    return ErasedPerson(
        counts,
        channel_threads=sorted(keys - direct),
        servers=[each.server for each in connected],
        knew_direct_channel=bool(channels),
        spoken_in=spoken_in,
        hosts_routines=[each.id for each in owned if each.by_host],
    )


async def _lock(connection: Connection, keys: Collection[str]) -> None:
    for key in sorted(keys):  # one order, so that locks cannot cross
        await lock_quiet_thread(connection, key)


def _refusal(where: str) -> SetupError:
    return SetupError(
        f"Nothing was erased, because a turn runs or waits in {where}. "
        "Let it end, or say `stop` there, and try again."
    )


async def _erase_memories(connection: Connection, person: str) -> int:
    store = AsyncPostgresStore(connection)
    memories = await memories_of(store, person)
    for memory in memories:
        await forget(store, memory.scope, memory.key)
    return len(memories)


async def _erase_routines(connection: Connection, owned: list[routines.Routine]) -> int:
    own = [each for each in owned if not each.by_host]
    for routine in own:
        await routines.delete(connection, routine)
    return len(own)

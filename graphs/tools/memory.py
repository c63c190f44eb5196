"""Facts that outlast a thread: kept for a channel or, in a DM, for the person."""

import hashlib
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core.tools import BaseTool, ToolException
from langgraph.runtime import get_runtime
from langgraph.store.base import BaseStore

from graphs.catalogue import ENGLISH, tr
from graphs.runtime.approvals import approved
from graphs.runtime.context import RunContext, current_context
from graphs.runtime.sources import ThreadSource
from graphs.runtime.traits import Arguments, Preview, Risk
from graphs.text import storable
from graphs.tools.builtin import HARMLESS, builtin

MAX_MEMORY_LENGTH = 500
MAX_MEMORIES = 50

_ROOT = "memories"


@dataclass(frozen=True)
class Memory:
    """A saved fact, with who saved it and where it applies."""

    key: str
    scope: str  # a channel's id, or a person's
    text: str
    author: str
    author_name: str
    sources: Sequence[ThreadSource] = ()  # the conversations that its thread had read


async def recall(store: BaseStore, scope: str) -> list[Memory]:
    """Oldest first."""
    return await _find(store, (_ROOT, scope), {"scope": scope})


async def memories_of(store: BaseStore, person: str) -> list[Memory]:
    """What a person saved, in their DM and in channels."""
    return await _find(store, (_ROOT,), {"author": person})


async def forget(store: BaseStore, scope: str, key: str) -> None:
    await store.adelete((_ROOT, scope), key)


def memory_tools() -> list[BaseTool]:
    risks = {"write": "as a rule", "risky": "once the thread has read outside text"}
    return [builtin(remember, risk=_risk, risks=risks, preview=_preview, echoes=True, **HARMLESS)]


async def remember(fact: str) -> str:
    """Keep a fact for later conversations, when the user asks you to. Word it so that it stands alone."""
    context, store = current_context(), get_runtime(RunContext).store
    if store is None:
        raise ToolException("there is nowhere to keep memories.")
    text, verdict, asker = _text_to_save(fact), approved.get(), context.asker
    if verdict and verdict.automatic:  # no policy frees that
        raise ToolException(
            "this thread has read outside text, so only a person's approval can save a memory."
        )
    scope = asker.id if context.direct else context.place
    # With the author, because "I am vegetarian" is a different fact from each person.
    key = hashlib.sha256(f"{asker.id} {text.casefold()}".encode()).hexdigest()[:16]
    if sum(memory.key != key for memory in await recall(store, scope)) >= MAX_MEMORIES:
        raise ToolException(f"{MAX_MEMORIES} memories are kept here, the limit. Delete one in the Home tab.")
    value = {"scope": scope, "text": text, "author": asker.id, "author_name": storable(asker.name)}
    sources = [vars(source) for source in context.sources.conversations]
    await store.aput((_ROOT, scope), key, {**value, "sources": sources}, index=False)
    code = "memory.saved_direct" if context.direct else "memory.saved_channel"
    await context.output.tell(tr(code, text=text), undo=f"{scope}:{key}")
    return f"Remembered: {text}"


def _text_to_save(fact: str) -> str:
    if not (text := storable(" ".join(fact.split()))):
        raise ToolException("say what to remember.")
    if len(text) > MAX_MEMORY_LENGTH:
        raise ToolException(f"a memory holds {MAX_MEMORY_LENGTH} characters at most. Ask for a shorter one.")
    return text


async def _risk(args: Arguments) -> Risk:
    """A page or a file could tell the model to remember something, and later threads would obey it."""
    _text_to_save(args["fact"])
    return "risky" if current_context().sources.has_outside_text else "write"


async def _preview(args: Arguments) -> Preview:
    text = _text_to_save(args["fact"])
    code = "memory.preview_direct" if current_context().direct else "memory.preview_channel"
    return Preview(tr(code, text=text), Preview.of(tr(code, language=ENGLISH, text=text)).fingerprint)


async def _find(store: BaseStore, prefix: tuple[str, ...], match: dict[str, str]) -> list[Memory]:
    items = await store.asearch(prefix, filter=match, limit=sys.maxsize)  # the default is 10
    return [_memory(item.key, **item.value) for item in sorted(items, key=lambda item: item.updated_at)]


def _memory(key: str, sources: Sequence[dict[str, Any]] = (), **fields: str) -> Memory:
    return Memory(key, **fields, sources=[ThreadSource(**each) for each in sources])

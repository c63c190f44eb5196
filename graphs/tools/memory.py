"""Facts that outlast a thread: kept for a channel or, in a DM, for the person."""

import hashlib
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from langchain_core.tools import BaseTool, ToolException, tool
from langgraph.runtime import get_runtime
from langgraph.store.base import BaseStore

from graphs.catalogue import ENGLISH, tr
from graphs.runtime.approvals import approved
from graphs.runtime.context import RunContext, current_context
from graphs.runtime.traits import Arguments, Preview, Risk
from graphs.text import storable
from graphs.tools.memory_requests import asked_to_remember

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


def scope_of(context: RunContext) -> str:
    return context.asker.id if context.direct else context.place


async def recall(store: BaseStore, scope: str) -> list[Memory]:
    """Oldest first."""
    return await _find(store, (_ROOT, scope), {"scope": scope})


async def memories_of(store: BaseStore, person: str) -> list[Memory]:
    """What a person saved, in their DM and in channels."""
    return await _find(store, (_ROOT,), {"author": person})


async def forget(store: BaseStore, scope: str, key: str) -> None:
    await store.adelete((_ROOT, scope), key)


def for_prompt(memories: Sequence[Memory]) -> str:
    if not memories:
        return ""
    lines = (f"- {memory.author_name}: {memory.text}" for memory in memories)
    return "\n".join(
        ["People here asked you to remember the following. Where two disagree, the later holds.", *lines]
    )


def memory_tools() -> list[BaseTool]:
    @tool
    async def remember(fact: str) -> str:
        """Keep a fact for later conversations. Use it only when the user asks you to remember something."""
        context, store = current_context(), get_runtime(RunContext).store
        if store is None:
            raise ToolException("there is nowhere to keep memories.")
        text, asked = _text_to_save(fact)
        verdict = approved.get()
        if not asked and (verdict is None or verdict.automatic):  # even if the policy frees the tool
            raise ToolException("only a person can have something remembered. Ask them to say it.")
        await _save(store, context, text)
        await context.output.tell(
            tr("memory.saved_direct" if context.direct else "memory.saved_channel", text=text)
        )
        return f"Remembered: {text}"

    remember.metadata = {
        "title": tr("tool.remember"),
        "risk": _risk,
        "risks": {"write": "what a person asked to keep", "risky": "anything else"},
        "preview": _preview,
        "echoes": True,
    }
    return [remember]


def _text_to_save(fact: str) -> tuple[str, bool]:
    """What to keep, and whether those are the asker's own words."""
    own = asked_to_remember(current_context().request, fact)
    text = storable(" ".join((own or fact).split()))
    if not text:
        raise ToolException("say what to remember.")
    if len(text) > MAX_MEMORY_LENGTH:
        raise ToolException(f"a memory holds {MAX_MEMORY_LENGTH} characters at most. Ask for a shorter one.")
    return text, own is not None


async def _risk(args: Arguments) -> Risk:
    _, asked = _text_to_save(args["fact"])
    return "write" if asked else "risky"


async def _preview(args: Arguments) -> Preview:
    text, _ = _text_to_save(args["fact"])
    code = "memory.preview_direct" if current_context().direct else "memory.preview_channel"
    return Preview(tr(code, text=text), Preview.of(tr(code, language=ENGLISH, text=text)).fingerprint)


async def _save(store: BaseStore, context: RunContext, text: str) -> None:
    scope, asker = scope_of(context), context.asker
    # With the author, because "I am vegetarian" is a different fact from each person.
    key = hashlib.sha256(f"{asker.id} {text.casefold()}".encode()).hexdigest()[:16]
    if sum(memory.key != key for memory in await recall(store, scope)) >= MAX_MEMORIES:
        raise ToolException(f"{MAX_MEMORIES} memories are kept here, the limit. Delete one in the Home tab.")
    value = {"scope": scope, "text": text, "author": asker.id, "author_name": storable(asker.name)}
    await store.aput((_ROOT, scope), key, value, index=False)


async def _find(store: BaseStore, prefix: tuple[str, ...], match: dict[str, str]) -> list[Memory]:
    items = await store.asearch(prefix, filter=match, limit=sys.maxsize)  # the default is 10
    return [Memory(item.key, **item.value) for item in sorted(items, key=lambda item: item.updated_at)]

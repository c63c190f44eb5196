"""Facts that outlast a thread: kept for a channel or, in a DM, for the person."""

import hashlib
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from langchain_core.tools import BaseTool, ToolException
from langgraph.runtime import get_runtime
from langgraph.store.base import BaseStore

from graphs.catalogue import ENGLISH, tr
from graphs.content.words import search_terms
from graphs.runtime.approvals import approved
from graphs.runtime.context import RunContext, current_context
from graphs.runtime.traits import Arguments, Preview, Risk
from graphs.text import storable
from graphs.tools.builtin import builtin

MAX_MEMORY_LENGTH = 500
MAX_MEMORIES = 50

_ROOT = "memories"

_LONGEST_FACT = 2000
_SENTENCE_END = re.compile(
    r"\n|(?<=[。！？])|(?<=[!?]) |(?<=\w{3}\.) |(?<=\d\.) |, (?:and |then |also )|[，,](?:然后|顺便|另外|再)"
)
_POLITE = (
    r"(?:(?:please|pls|also|and|just|ok|hey|(?:can|could|would|will) you|i(?: want| need|['’]d like) you to"
    r"|por favor|bitte|пожалуйста),? |请|請|麻烦|帮我|幫我|你){0,4}"
)
_VERBS = (
    r"(?:remember|memori[sz]e|keep in mind|(?:don['’]?t|do not) forget|recuerda|lembre-se(?: de)?"
    r"|ricorda(?:ti)?|retiens|retenez|(?:souviens|rappelle)-toi|merke? dir|onthoud|запомни(?:те)?)\b"
    r"(?:[, ]{1,2}(?:that|this|it|que|che|dass|dat|что)\b)?(?:,? please\b)?"
    r"|(?:[记記](?:住|一下|下来?|得)|[别別]忘[了记]|不要忘[了记記])(?![了吗嗎])(?:这个|这一点)?"
)
# A command starts its clause, which rules out "do you remember" and "don't remember".
_COMMAND = re.compile(
    rf"(?:^|(?<=[,:;，：；])) ?{_POLITE}(?:{_VERBS})"
    # In Japanese and Korean it ends the clause.
    r"|[とを]?覚えて(?:おいて|いて)?(?:ください|ね)?(?=\W?$)|기억해 ?(?:줘|주세요|둬)",
    re.IGNORECASE,
)
_EDGES = " ,:;.!?，：；。！？-•*"


@dataclass(frozen=True)
class Memory:
    """A saved fact, with who saved it and where it applies."""

    key: str
    scope: str  # a channel's id, or a person's
    text: str
    author: str
    author_name: str


async def recall(store: BaseStore, scope: str) -> list[Memory]:
    """Oldest first."""
    return await _find(store, (_ROOT, scope), {"scope": scope})


async def memories_of(store: BaseStore, person: str) -> list[Memory]:
    """What a person saved, in their DM and in channels."""
    return await _find(store, (_ROOT,), {"author": person})


async def forget(store: BaseStore, scope: str, key: str) -> None:
    await store.adelete((_ROOT, scope), key)


def for_prompt(memories: Sequence[Memory]) -> str:
    heading = "People here asked you to remember the following. Where two disagree, the later holds."
    lines = [f"- {memory.author_name}: {memory.text}" for memory in memories]
    return "\n".join([heading, *lines]) if lines else ""


def memory_tools() -> list[BaseTool]:
    risks = {"write": "what a person asked to keep", "risky": "anything else"}
    return [builtin(remember, risk=_risk, risks=risks, preview=_preview, echoes=True)]


async def remember(fact: str) -> str:
    """Keep a fact for later conversations. Use it only when the user asks you to remember something."""
    context, store = current_context(), get_runtime(RunContext).store
    if store is None:
        raise ToolException("there is nowhere to keep memories.")
    text, asked = _text_to_save(fact)
    verdict, asker = approved.get(), context.asker
    if not asked and (verdict is None or verdict.automatic):  # even if the policy frees the tool
        raise ToolException("only a person can have something remembered. Ask them to say it.")
    scope = asker.id if context.direct else context.place
    # With the author, because "I am vegetarian" is a different fact from each person.
    key = hashlib.sha256(f"{asker.id} {text.casefold()}".encode()).hexdigest()[:16]
    if sum(memory.key != key for memory in await recall(store, scope)) >= MAX_MEMORIES:
        raise ToolException(f"{MAX_MEMORIES} memories are kept here, the limit. Delete one in the Home tab.")
    value = {"scope": scope, "text": text, "author": asker.id, "author_name": storable(asker.name)}
    await store.aput((_ROOT, scope), key, value, index=False)
    code = "memory.saved_direct" if context.direct else "memory.saved_channel"
    await context.output.tell(tr(code, text=text))
    return f"Remembered: {text}"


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


async def _find(store: BaseStore, prefix: tuple[str, ...], match: dict[str, str]) -> list[Memory]:
    items = await store.asearch(prefix, filter=match, limit=sys.maxsize)  # the default is 10
    return [Memory(item.key, **item.value) for item in sorted(items, key=lambda item: item.updated_at)]


def asked_to_remember(request: str, fact: str) -> str | None:
    """The words of `request` that `fact` restates, if the request asks to remember them.

    They are saved instead of the model's version, which a prompt injection could have altered.
    """
    wanted = _terms(fact[:_LONGEST_FACT])
    matching: list[str] = []
    continues = False
    for sentence, is_commanded in _sentences(request):
        if not (terms := _terms(sentence)):
            continue
        if is_commanded:
            continues = 2 * len(terms & wanted) >= min(len(terms), len(wanted))
        else:  # a fact may span sentences (a list, an exception), and half of it would mislead
            new_terms = terms & wanted - _terms(" ".join(matching))
            continues &= 2 * len(terms & wanted) >= len(terms) and bool(new_terms)
        if continues:
            matching.append(sentence)
    words = "; ".join(matching)
    return words if wanted and 2 * len(_terms(words) & wanted) >= len(wanted) else None


def _sentences(request: str) -> list[tuple[str, bool]]:
    """Each sentence without its command to remember, and whether such a command applies to it."""
    unquoted = "\n".join(" ".join(line.split()) for line in request.splitlines() if not line.startswith(">"))
    sentences = [_COMMAND.subn("", sentence, count=1) for sentence in _SENTENCE_END.split(unquoted)]
    # A bare "Remember this:" or "Remember that." points at the sentences around it.
    bare = any(commands and not rest.strip(_EDGES) for rest, commands in sentences)
    return [(rest.strip(_EDGES), bare or commands > 0) for rest, commands in sentences]


def _terms(text: str) -> set[str]:
    return {term[:5] for term in search_terms(text, ngrams=[1])}  # five letters, so that endings may differ

"""Making notes, part by part, of more messages than fit in a tool's result."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import langsmith
from langchain_core.callbacks import AsyncCallbackManager, BaseCallbackManager
from langchain_core.language_models import BaseChatModel
from langchain_core.runnables.config import ensure_config, var_child_runnable_config
from langchain_core.tools import ToolException

from graphs.llm.ask import ask_text
from graphs.llm.prompts import prompt
from graphs.llm.tokens import clip, count_tokens
from graphs.runtime.budget import NOT_A_STEP, Budget
from graphs.runtime.context import current_context
from graphs.runtime.workspace import Progress
from graphs.tools.slack.transcript import FORMAT, HOW_TO_REFER, Thread, Transcript, in_order

CONDENSE_SECONDS = 180
PART_TOKENS = 20_000
PARTS_AT_ONCE = 3
BUDGET_SHARE = 0.7  # of the turn's tokens and dollars. The rest is for the answer
LINK_CHARACTERS = 120

_PROMPT = """\
Make notes of these Slack messages for someone who must answer the request without seeing them. Keep what \
bears on the request; then decisions, open questions and who owes what, with names, dates and exact numbers. \
One note a line, the most important first. At most {words} words and {references} references."""
_CUT = "[These notes were cut short.]"


@dataclass(frozen=True)
class Notes:
    """The notes with their links, and how many messages no model got to see in full."""

    text: str
    left_out: int


@contextmanager
def tool_model_calls(*, recorded: bool) -> Iterator[None]:
    """Model calls in here cost tokens but no steps. Unless `recorded`, only the budget sees them."""
    config = ensure_config()
    if recorded and isinstance(ambient := config.get("callbacks"), BaseCallbackManager):
        callbacks = ambient.copy()
    else:
        callbacks = AsyncCallbackManager([])
        callbacks.add_handler(current_context().budget)
    callbacks.add_tags([NOT_A_STEP])
    token = var_child_runnable_config.set({**config, "callbacks": callbacks})
    try:
        if recorded:
            yield
        else:
            with langsmith.tracing_context(enabled=False, parent=False):
                yield
    finally:
        var_child_runnable_config.reset(token)


def part_tokens() -> int:
    return min(current_context().sizes.history_tokens, PART_TOKENS)


def within(transcript: Transcript, threads: Sequence[Thread], tokens: int) -> tuple[list[Thread], int]:
    """The first threads that fit, and how many messages that leaves out or cuts short."""
    kept: list[Thread] = []
    whole, longest = 0, part_tokens() // 3
    for thread in threads:
        short = [replace(message, text=clip(message.text, longest)) for message in thread]
        costs = [count_tokens(line) + 1 for line in transcript.lines(short)]
        taken = []
        for position in (0, *range(len(short) - 1, 0, -1)):  # its root, and then its newest replies
            if costs[position] > tokens:
                break
            tokens -= costs[position]
            taken.append(position)
            whole += short[position].text == thread[position].text
        if taken:
            kept.append([short[position] for position in sorted(taken)])
    return kept, sum(map(len, threads)) - whole


async def condense(
    model: BaseChatModel, transcript: Transcript, threads: Sequence[Thread], room: int, progress: Progress
) -> Notes:
    """`room` is in characters. Where the turn's budget is short, the last of `threads` are left out."""
    context = current_context()
    budget = context.budget
    kept, left_out = within(
        transcript, threads, int(budget.limits.tokens * BUDGET_SHARE) - budget.usage.tokens
    )
    parts = _parts(transcript, kept)
    share = room // max(len(parts), 1) - 2
    limits = _PROMPT.format(words=max(share // 14, 10), references=max(share // (2 * LINK_CHARACTERS), 1))
    notes: dict[int, str] = {}
    failures: list[str] = []
    slots, deadline = asyncio.Semaphore(PARTS_AT_ONCE), asyncio.get_running_loop().time() + CONDENSE_SECONDS

    async def note(number: int) -> None:
        asked = prompt(
            f"{limits}\n{FORMAT}\n{HOW_TO_REFER}",
            request=context.request,
            messages=transcript.text(parts[number]),
        )
        try:
            async with asyncio.timeout_at(deadline), slots:
                if not _is_spent(budget) and (written := await ask_text(model, asked)):
                    notes[number] = _fitted(transcript.linked(written), share)
        except Exception as error:  # the other parts are still worth having, and this one is reported
            failures.append(type(error).__name__)
        progress(len(notes), len(parts))

    with tool_model_calls(recorded=True):
        await asyncio.gather(*map(note, reversed(range(len(parts)))))  # the oldest are the first to be missed
    if not notes:
        why = f"the model failed ({failures[0]})" if failures else "too little of this turn's budget is left"
        raise ToolException(
            f"there are too many messages to return, and to condense them {why}. Read fewer days."
        )
    left_out += sum(len(thread) for n, part in enumerate(parts) if n not in notes for thread in part)
    return Notes("\n\n".join(notes[number] for number in sorted(notes)), left_out)


def _is_spent(budget: Budget) -> bool:
    usage, limits = budget.usage, budget.limits
    return max(usage.tokens / limits.tokens, usage.dollars / limits.dollars) >= BUDGET_SHARE


def _parts(transcript: Transcript, threads: Sequence[Thread]) -> list[list[Thread]]:
    """In order of time. A thread that runs on into the next part brings its root along."""
    parts: list[list[Thread]] = []
    room = 0
    for thread in in_order(threads):
        costs = [count_tokens(line) + 1 for line in transcript.lines(thread)]
        piece = []
        for position, (message, cost) in enumerate(zip(thread, costs, strict=True)):
            if cost > room:
                parts.append([])
                room = part_tokens() - (costs[0] if position else 0)
                piece = [thread[0]] if position else []
            if not (parts[-1] and parts[-1][-1] is piece):
                parts[-1].append(piece)
            piece.append(message)
            room -= cost
    return parts


def _fitted(notes: str, characters: int) -> str:
    if len(notes) <= characters:
        return notes
    start = notes[: max(characters - len(_CUT) - 1, 0)]
    whole = start.rpartition("\n")[0] or start.rpartition(" ")[0]  # never half a link
    return f"{whole}\n{_CUT}"

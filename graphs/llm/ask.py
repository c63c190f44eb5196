"""The door for every model call: which model answers, retries, the fallback, and replies that are none."""

import time
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

import structlog
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.runnables import RunnableConfig
from langgraph.constants import TAG_NOSTREAM
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from graphs.catalogue import tr
from graphs.llm.errors import is_overflow, is_transient, kind_of, retry_after
from graphs.llm.model import ChatModel
from graphs.llm.replies import ending_of
from graphs.runtime.budget import Halt
from graphs.runtime.context import RunContext, current_context
from graphs.text import storable

log = structlog.get_logger()

T = TypeVar("T")
Call = Callable[[BaseChatModel], Awaitable[AIMessage]]

ATTEMPTS = 3
LONGEST_WAIT = 30.0
LONGEST_WAIT_BEFORE_FALLBACK = 5.0
DOWN_SECONDS = 60  # for so long after a model has failed, calls go straight to its fallback


class RefusedReply(Halt):
    """The model, or its provider's filter, would not answer."""


class EmptyReply(Halt):
    """The model said nothing, twice."""


async def call_model(model: BaseChatModel, call: Call) -> AIMessage:
    """Runs `call` with the model that should answer. The reply is complete or cut off.

    A channel's own model has no fallback: it may have been chosen to keep the channel's words in one place.
    """
    context = _context()
    own = context.model if context else None

    async def within_budget(chosen: BaseChatModel) -> AIMessage:
        # The callback would refuse too, but LangChain logs that as an error and drops its other callbacks.
        if context:
            await context.budget.check()
        return await call(chosen)

    for _ in range(2):
        reply = await (
            with_retries(lambda: within_budget(own)) if own else _or_fallback(model, within_budget)
        )
        if (ending := ending_of(reply)) == "refused":
            raise RefusedReply(tr("model.failure.declined"))
        if ending != "empty":
            return reply
    raise EmptyReply(tr("notice.empty"))


async def ask(model: BaseChatModel, messages: Sequence[BaseMessage], *, name: str | None = None) -> AIMessage:
    """A model call whose words are not streamed to the thread. `name` labels it in a trace."""
    reply = await call_model(model, lambda chosen: chosen.ainvoke(messages, unstreamed(name)))
    if ending_of(reply) == "cut_off" and (context := _context()):
        await context.output.tell(tr("model.cut_short"))
    return reply


async def ask_text(model: BaseChatModel, messages: Sequence[BaseMessage]) -> str:
    return storable((await ask(model, messages)).text).strip()


def unstreamed(name: str | None = None) -> RunnableConfig:
    return {"tags": [TAG_NOSTREAM], "run_name": name} if name else {"tags": [TAG_NOSTREAM]}


def _context() -> RunContext | None:
    try:
        return current_context()
    except RuntimeError:  # outside a graph
        return None


async def _or_fallback(model: BaseChatModel, call: Call) -> AIMessage:
    if not isinstance(model, ChatModel) or (fallback := model.fallback) is None:
        return await with_retries(lambda: call(model))
    if time.monotonic() >= model.learned.down_until:
        try:
            return await with_retries(lambda: call(model), _may_pass_soon)
        except Exception as error:
            if not is_transient(error):
                raise
            log.warning("model.fallback", model=model.model_name, cause=kind_of(error))
            model.learned.down_until = time.monotonic() + DOWN_SECONDS
    try:
        return await with_retries(lambda: call(fallback))
    except Exception as error:
        if kind_of(error) and not is_overflow(error):  # after an overflow the caller sends less
            model.learned.down_until = 0
        raise


def _may_pass_soon(error: BaseException) -> bool:
    """Three timeouts in a row would use up the turn before the fallback was asked."""
    is_slow = kind_of(error) == "timeout" or (retry_after(error) or 0) > LONGEST_WAIT_BEFORE_FALLBACK
    return is_transient(error) and not is_slow


async def with_retries(
    call: Callable[[], Awaitable[T]], worth_it: Callable[[BaseException], bool] = is_transient
) -> T:
    """Retry a model call that failed for a transient reason."""
    retrying = AsyncRetrying(
        retry=retry_if_exception(worth_it), stop=stop_after_attempt(ATTEMPTS), wait=_wait, reraise=True
    )
    async for attempt in retrying:
        with attempt:
            return await call()
    raise AssertionError("tenacity returns or raises")


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = retry_after(error) if error else None
    return min(0.25 * 3**state.attempt_number if asked is None else asked, LONGEST_WAIT)

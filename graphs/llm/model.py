"""The chat model, and what its failures mean."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TypeVar

import openai
from langchain_core.exceptions import (
    ContextOverflowError,
    IncompleteStreamError,
    ModelError,
    ModelRefusalError,
)
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from graphs.catalogue import tr
from graphs.llm.streaming import CoalescingCompletions

T = TypeVar("T")

# OpenAI serves these, or their tool calls, only at /responses.
_NEEDS_RESPONSES = re.compile(r"gpt-(?:5\.6|6|5[.\d]*-pro)|(?:gpt-[\d.]+-)?codex")
_OVERFLOW = re.compile(
    r"context[ _](?:length|window|size)|prompt is too long|maximum number of tokens|maximum model length",
    re.IGNORECASE,
)
_CONNECT_TIMEOUT = 10.0


def chat_model(
    *,
    name: str,
    api_key: SecretStr | str | None,
    base_url: str | None,
    temperature: float | None,
    timeout: float,
    reasoning_effort: str | None = None,
) -> ChatOpenAI:
    """A model that never retries by itself. `timeout` is the longest silence allowed, in seconds."""
    key = SecretStr(api_key) if isinstance(api_key, str) else api_key
    model = ChatOpenAI(
        model=name,
        api_key=key or SecretStr("unused"),  # local servers need no key, but the client insists on one
        base_url=base_url,
        temperature=temperature,
        reasoning_effort=reasoning_effort,
        use_responses_api=_needs_responses(name.lower(), reasoning_effort),
        stream_usage=True,
        require_finish_signal=True,
        timeout=openai.Timeout(timeout, connect=min(timeout, _CONNECT_TIMEOUT)),
        stream_chunk_timeout=None,  # it can swallow a cancellation; the read timeout bounds stalls
        max_retries=0,
    )
    model.async_client = CoalescingCompletions(model.root_async_client)
    return model


def _needs_responses(name: str, reasoning_effort: str | None) -> bool:
    reasons_with_tools = name.startswith(("gpt-5.4", "gpt-5.5")) and reasoning_effort not in (None, "none")
    return reasons_with_tools or bool(_NEEDS_RESPONSES.match(name))


def is_overflow(error: BaseException) -> bool:
    """Whether the request was too long for the model."""
    if isinstance(error, ContextOverflowError):
        return True
    if not isinstance(error, openai.APIError) or _status(error) == 429:
        return False
    return _status(error) == 413 or bool(_OVERFLOW.search(f"{error.code} {error.message}"))


async def shrink_to_fit(tokens: int, call: Callable[[int], Awaitable[T]], *, floor: int = 1000) -> T:
    """Calls `call(tokens)`, and halves `tokens` on each overflow. An overflow below `floor` is raised."""
    while True:
        try:
            return await call(tokens)
        except Exception as error:
            if not is_overflow(error) or tokens < floor:
                raise
            tokens //= 2


def is_transient(error: BaseException) -> bool:
    """Whether the same request may succeed later."""
    if is_overflow(error) or _is_out_of_credit(error):
        return False
    if status := _status(error):
        return status in (408, 409, 429) or status >= 500
    if isinstance(error, ModelError):
        return error.is_retryable
    # What is left of the client's errors: a lost connection, a timeout, an error in mid-stream.
    return isinstance(error, openai.APIError)


def may_be_about_content(error: BaseException) -> bool:
    """Whether the server may refuse every request that holds the same messages, as a filter would."""
    if not isinstance(error, openai.APIStatusError) or error.status_code not in (400, 422, 451):
        return False
    return (error.param or "messages").startswith(("messages", "input", "prompt"))


def retry_after(error: BaseException) -> float | None:
    """The seconds that the server asked us to wait, if it did."""
    if not isinstance(error, openai.APIStatusError):
        return None
    headers = error.response.headers
    for header, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"\d{1,9}(\.\d+)?", value := headers.get(header, "")):
            return float(value) / per_second
    with suppress(ValueError, TypeError):
        moment = parsedate_to_datetime(headers.get("retry-after", ""))
        return max(0.0, (moment - datetime.now(UTC)).total_seconds())
    return None


def explain(error: BaseException) -> str | None:
    """One sentence for people that quotes nothing from the server. None if the model is not at fault."""
    if not isinstance(error, ModelError | openai.OpenAIError):
        return None
    if is_overflow(error):
        return tr("model.failure.overflow")
    status = 402 if _is_out_of_credit(error) else _status(error)
    if status in (401, 402, 403, 404, 429):
        return tr(f"model.http.{status}")
    if status and not is_transient(error):
        return tr("model.failure.rejected", status=status)
    match error:
        case openai.APITimeoutError():
            return tr("model.failure.timeout")
        case openai.APIConnectionError():
            return tr("model.failure.unreachable")
        case IncompleteStreamError() | openai.LengthFinishReasonError():
            return tr("model.failure.cut_off")
        case ModelRefusalError() | openai.ContentFilterFinishReasonError():
            return tr("model.failure.declined")
    return tr("model.failure.other")


def _status(error: BaseException) -> int | None:
    return error.status_code if isinstance(error, openai.APIStatusError) else None


def _is_out_of_credit(error: BaseException) -> bool:
    # OpenAI reports this as HTTP 429, but waiting does not help.
    return isinstance(error, openai.APIError) and error.code == "insufficient_quota"

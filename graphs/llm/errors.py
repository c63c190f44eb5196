"""What a model call's failure means, whichever provider's client raised it.

Clients are told apart by their modules' names, since two of them are installed only with an extra.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Literal

from langchain_core.exceptions import (
    ContextOverflowError,
    IncompleteStreamError,
    ModelConnectionError,
    ModelError,
    ModelRefusalError,
    ModelTimeoutError,
)

from graphs.catalogue import tr
from graphs.llm.names import ANTHROPIC, GOOGLE, OPENAI, Vendor

Kind = Literal[
    "overflow",
    "billing",
    "key",
    "forbidden",
    "unknown_model",
    "rate_limit",
    "declined",
    "rejected",
    "timeout",
    "unreachable",
    "cut_off",
    "other",
]

_TRANSIENT = ("rate_limit", "timeout", "unreachable", "cut_off", "other")
_CLIENTS = {"openai.": OPENAI, "anthropic.": ANTHROPIC, "google.genai.": GOOGLE}
_BY_STATUS: dict[int, Kind] = {
    401: "key",
    402: "billing",
    403: "forbidden",
    404: "unknown_model",
    408: "other",
    409: "other",
    413: "overflow",
    429: "rate_limit",
}
_OVERFLOW = re.compile(
    r"context[ _](?:length|window|size)|prompt is too long|maximum number of tokens|maximum model length"
    r"|input tokens exceed|ContextWindowExceeded",
    re.IGNORECASE,
)
# Not the word "billing": Gemini's rate limit uses it too.
_BILLING = re.compile(
    r"insufficient_quota|credit_balance_exhausted|(?:_spend|_usage)_limit_exceeded|billing_error"
    r"|credit balance is too low|specified (?:workspace )?API usage limits"
    r"|credits are depleted|spending cap|enable billing|BILLING_DISABLED",
    re.IGNORECASE,
)
_FILTERED = re.compile(r"content_filter|content_policy_violation|invalid_prompt")
_WRONG_KEY = re.compile(r"API_KEY_INVALID|API key not valid")  # Gemini answers 400
_RETRY_DELAY = re.compile(r"""retryDelay['"]: ['"](\d{1,9}(?:\.\d+)?)s""")


class Unreachable(ModelConnectionError):
    """The connection failed in a way that the provider's client did not name."""

    def __init__(self, vendor: Vendor, cause: BaseException) -> None:
        super().__init__(f"The connection to the model server failed with {type(cause).__name__}.")
        self.vendor = vendor


@dataclass(frozen=True)
class Failure:
    """A model call's failure. `message` is the server's, and may quote keys or people."""

    kind: Kind
    vendor: Vendor
    status: int | None
    message: str


def all_said(error: BaseException) -> str:
    """With the reply's body, which a client may leave out of the message."""
    return f"{error} {getattr(error, 'body', None) or ''}"


def classify(error: BaseException) -> Failure | None:
    """None if the model is not at fault."""
    original = _from_client(error)
    vendor = _vendor(original)
    if vendor is None and not isinstance(error, ModelError):
        return None
    code = getattr(original, "code" if vendor is GOOGLE else "status_code", None)
    status = code if isinstance(code, int) and code >= 400 else None  # an error in mid-stream has 200
    said = all_said(original)
    kind = _by_answer(error, status, said) or _by_class(error, said)
    vendor = error.vendor if isinstance(error, Unreachable) else vendor or OPENAI
    return Failure(kind, vendor, status, str(getattr(original, "message", None) or original))


def _from_client(error: BaseException) -> BaseException:
    """LangChain replaces some of Google's errors with its own, which lack the status."""
    is_wrapper = type(error).__module__.startswith(GOOGLE.package) and not _vendor(error)
    return error.__cause__ if is_wrapper and error.__cause__ else error


def _vendor(error: BaseException) -> Vendor | None:
    modules = [f"{each.__module__}." for each in type(error).__mro__]
    return next((v for start, v in _CLIENTS.items() if any(m.startswith(start) for m in modules)), None)


def _by_answer(error: BaseException, status: int | None, said: str) -> Kind | None:
    if _BILLING.search(said):
        return "billing"
    if status != 429 and (isinstance(error, ContextOverflowError) or _OVERFLOW.search(said)):
        return "overflow"
    if _WRONG_KEY.search(said):
        return "key"
    if status is None and _FILTERED.search(said):
        return "declined"
    if status:
        return _BY_STATUS.get(status, "other" if status >= 500 else "rejected")
    return "rate_limit" if "rate_limit" in said else None


def _by_class(error: BaseException, said: str) -> Kind:
    names = {each.__name__ for each in type(error).__mro__}
    if isinstance(error, ModelTimeoutError) or "APITimeoutError" in names:
        return "timeout"
    if isinstance(error, ModelConnectionError) or "APIConnectionError" in names:
        return "unreachable"
    if isinstance(error, IncompleteStreamError) or "LengthFinishReasonError" in names:
        return "cut_off"
    if isinstance(error, ModelRefusalError) or "ContentFilterFinishReasonError" in names:
        return "declined"
    may_pass = error.is_retryable if isinstance(error, ModelError) else "APIError" in names
    return "other" if may_pass and "invalid_request_error" not in said else "rejected"


def named_failure(error: Exception, vendor: Vendor) -> Exception:
    """Some clients let their HTTP library's errors through, which would not pass for the model's."""
    names = {each.__name__ for each in type(error).__mro__}
    if classify(error):
        return error
    if names & {"TimeoutError", "TimeoutException"}:
        return ModelTimeoutError("The model server stayed silent for too long.")
    return Unreachable(vendor, error) if names & {"OSError", "RequestError", "ClientError"} else error


def kind_of(error: BaseException) -> Kind | None:
    return failure.kind if (failure := classify(error)) else None


def http_status(error: BaseException) -> int | None:
    """The status with which a model server refused a request."""
    return failure.status if (failure := classify(error)) else None


def is_overflow(error: BaseException) -> bool:
    """Whether the request was too long for the model."""
    return kind_of(error) == "overflow"


def is_transient(error: BaseException) -> bool:
    """Whether the same request may succeed later."""
    return kind_of(error) in _TRANSIENT


def may_be_about_content(error: BaseException) -> bool:
    """Whether the server may refuse every request that holds the same messages, as a filter would."""
    if http_status(error) not in (400, 422, 451) or kind_of(error) in ("billing", "key"):
        return False
    return str(getattr(error, "param", None) or "messages").startswith(("messages", "input", "prompt"))


def retry_after(error: BaseException) -> float | None:
    """The seconds that the server asked us to wait, if it did."""
    if not http_status(error):
        return None
    original = _from_client(error)
    headers: Mapping[str, str] = getattr(getattr(original, "response", None), "headers", {})
    for header, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"\d{1,9}(\.\d+)?", value := headers.get(header, "")):
            return float(value) / per_second
    with suppress(ValueError, TypeError):
        moment = parsedate_to_datetime(headers.get("retry-after", ""))
        return max(0.0, (moment - datetime.now(UTC)).total_seconds())
    return float(delay[1]) if (delay := _RETRY_DELAY.search(str(original))) else None


def explain(error: BaseException) -> str | None:
    """One sentence for people that quotes nothing from the server. None if the model is not at fault."""
    if not (failure := classify(error)):
        return None
    values = {"key": failure.vendor.key, "address": failure.vendor.address, "status": failure.status or 400}
    return tr(f"model.failure.{failure.kind}", language=None, **values)

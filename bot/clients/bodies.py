"""The JSON that clients send and get. The OpenAPI description is made from these models."""

import json
import math
from datetime import datetime
from typing import Annotated, Any, Literal, TypeVar
from uuid import UUID

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from graphs.runtime.approvals import Outcome, Refusal
from graphs.runtime.secrets import mask
from graphs.text import one_line, storable

MAX_BODY_BYTES = 256 * 1024
MAX_DEPTH = 20
MAX_WAIT_SECONDS = 300

RecordState = Literal["pending", "approved", "started", Outcome, Refusal]


class BadBody(Exception):
    """Its text tells the client what to correct."""


def _clean(text: str) -> str:
    return storable(mask(text))


def _checked(value: Any, depth: int = 0) -> Any:
    """Arguments are refused where prose would be repaired, since people approve exactly these."""
    if depth > MAX_DEPTH:
        raise ValueError(f"they may be nested {MAX_DEPTH} deep at most")
    if isinstance(value, dict):
        return {_checked(key): _checked(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_checked(item, depth + 1) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError("a number is not finite")
    if isinstance(value, str) and storable(value) != value:
        raise ValueError("a text holds NUL, or is not valid Unicode")
    return mask(value) if isinstance(value, str) else value


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Question(_Body):
    """An action that a client asks to take."""

    tool: str = Field(max_length=200, description="One of the client's `tools` in sayso.toml.")
    arguments: Annotated[dict[str, Any], AfterValidator(_checked)] = Field(
        default={}, description="What people approve, and what the policy's rules read."
    )
    reason: Annotated[str, Field(max_length=2000), AfterValidator(_clean)] = ""
    preview: Annotated[str, Field(max_length=50_000), AfterValidator(_clean)] | None = Field(
        default=None, description="The effect, such as a diff. The card marks it as the client's own words."
    )


class Report(_Body):
    """What came of an action that was started."""

    outcome: Outcome
    result: Annotated[str, Field(max_length=16_000), AfterValidator(_clean)] = ""


class Status(BaseModel):
    """Where a request stands."""

    id: UUID
    state: RecordState
    tool: str
    approved_by: list[str] = Field(description="The Slack ids of those who have approved so far.")
    decided_by: str | None = Field(description="Whose click settled it, or the client that withdrew it.")
    decided_by_name: str | None = Field(description="Null also where Slack did not give the name in time.")
    sent_back: bool = Field(description="It was denied with a request for changes, which is in `reason`.")
    reason: str | None = Field(description="Why it will not run, where a person or the policy has said.")
    result: str | None
    deadline: datetime | None = Field(
        description="For the next step: the decision, the start or the outcome."
    )


Body = TypeVar("Body", bound=_Body)


def parse(model: type[Body], body: bytes) -> Body:
    try:
        data = json.loads(body, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise BadBody(f"The body is not valid JSON: {one_line(str(error), 200)}") from None
    if not isinstance(data, dict):
        raise BadBody("The body must be a JSON object.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = (
            f"{one_line('.'.join(map(str, each['loc'])), 80)}: {each['msg'].removeprefix('Value error, ')}."
            for each in error.errors()[:10]
        )
        raise BadBody(f"{' '.join(problems)} The fields are {', '.join(model.model_fields)}.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Parsers differ on which of two values wins, so the client might act on the one that nobody saw."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {key!r} is there twice")
        found[key] = value
    return found

"""Who asked and where, for a host's own code, which is not given the run context."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from graphs.runtime.context import RunContext


@dataclass(frozen=True, kw_only=True)
class Request:
    """The request that a tool, a preview or a node is working for. It is never the approver's."""

    person_id: str  # in Slack. For a routine, its owner's
    name: str
    email: str | None
    time_zone: str
    channel_id: str
    thread_id: str  # as `sayso threads show` takes it
    is_direct_message: bool
    is_routine: bool


_request: ContextVar[Request] = ContextVar("request")


def current_request() -> Request:
    """Raises LookupError outside a turn."""
    return _request.get()


@contextmanager
def working_for(context: RunContext) -> Iterator[None]:
    asker = context.asker
    request = Request(
        person_id=asker.id,
        name=asker.name,
        email=asker.email,
        time_zone=asker.zone,
        channel_id=context.place,
        thread_id=context.thread,
        is_direct_message=context.direct,
        is_routine=not context.attended,
    )
    token = _request.set(request)
    try:
        yield
    finally:
        _request.reset(token)

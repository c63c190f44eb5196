"""A request's OpenTelemetry trace: its event, each run, and its approvals. steps.py adds models and tools."""

from collections.abc import Awaitable
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from bot.approvals.store import of_caller
from bot.turns.store import RESUME, ClaimedRequest, RunResult

if TYPE_CHECKING:
    from bot.observability.otel import Attributes, Exporter, Span

run_span: "ContextVar[Span | None]" = ContextVar("run_span", default=None)


async def traced(exporter: "Exporter | None", claim: ClaimedRequest, run: Awaitable[RunResult]) -> RunResult:
    if not exporter:
        return await run
    request = claim.request
    root = exporter.root(f"{request.thread} {request.id}")
    about: Attributes = {
        "gen_ai.conversation.id": request.thread,
        "sayso.turn": request.id,
        "user.id": request.person,
    }
    if (request.segment, request.attempts) == (0, 1):
        sent = datetime.fromtimestamp(float(request.ts), UTC)
        root.record(f"event {request.origin}", about, sent, request.created_at)
    span = root.child("turn", about | {"sayso.attempt": request.attempts})
    token = run_span.set(span)
    try:
        result = await run
    except BaseException as error:
        span.end({}, error=type(error).__name__)
        raise
    finally:
        run_span.reset(token)
    outcome = result.outcome or result.state
    failure = outcome if outcome in ("failed", "gave_up", "undelivered") else None
    span.end({"sayso.outcome": outcome, "sayso.graph": claim.usage.graph}, error=failure)
    if result.state == "done":
        for each in await of_caller(claim.job.pool, RESUME, str(request.id)):
            asked = {"gen_ai.tool.name": each.tool, "sayso.approval": str(each.id)}
            decided = {"sayso.outcome": each.state, "sayso.decided_by": each.decided_by}
            root.child(f"approval {each.tool}", {**asked, **decided}, each.created_at).end(
                {}, at=each.decided_at or each.created_at
            )
    return result

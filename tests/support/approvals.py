"""An approval's row, without a database."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from uuid import UUID

from bot.approvals.store import Approval
from bot.approvals.terms import Terms

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
NAMES = {"UMIA": "Mia", "UNOOR": "Noor", "USAM": "Sam"}
ALONE = Terms("always", ("requester",), 1, True, timedelta(hours=24), "this call is risky")
TWO_OTHERS = replace(ALONE, approvers=("UNOOR", "USAM"), quorum=2, self_approval=False, rule="over 500")

_WAITING = Approval(
    id=UUID(int=7),
    scope="C1:1.0",
    wake_kind="resume",
    wake_subject="1",
    batch=UUID(int=1),
    graph="assistant",
    call_key="call",
    requester="UMIA",
    words="tell Lee that the launch moved",
    tool="send_email",
    title="Send an email",
    reason="",
    risk="risky",
    terms=ALONE,
    automatic=False,
    state="pending",
    revision=3,
    args={"to": ["lee@example.com"], "subject": "Launch", "body": "Hello Lee,\n\nIt moved to Friday."},
    preview="",
    fingerprint="seen",
    editors=[],
    copies=[],
    unreleased=[],
    note="",
    decided_by=None,
    decided_at=None,
    remind_at=None,
    expires_at=NOON + timedelta(hours=24),
    version=1,
    shown=0,
    created_at=NOON,
    overdue=False,
    all_votes=[],
)


def approval(votes=(), **changes):
    changed = replace(_WAITING, **changes)
    return replace(changed, all_votes=[(changed.revision, person) for person in votes])

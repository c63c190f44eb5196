"""[clients.NAME] in sayso.toml, and whether the policy lets each client's tools be approved."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import Annotated

from pydantic import Field, PositiveInt, StringConstraints

from bot.approvals.options import Channel, ToolPolicy
from bot.approvals.terms import REQUESTER, can_be_met
from graphs.options import Duration, Options

START_WITHIN = timedelta(minutes=15)
OUTCOME_WITHIN = timedelta(hours=1)

ClientName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,39}$")]


class ClientOptions(Options):
    """One program that may ask for approvals."""

    token_env: Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
    channel: Channel
    tools: Annotated[tuple[str, ...], Field(min_length=1)]
    start_within: Duration = START_WITHIN  # of the approval
    outcome_within: Duration = OUTCOME_WITHIN  # of the start
    requests_per_minute: PositiveInt = 60


def client_problems(clients: Mapping[str, ClientOptions], tools: Mapping[str, ToolPolicy]) -> Iterator[str]:
    for name, client in clients.items():
        for tool in client.tools:
            if problem := _problem(client, tools.get(tool, ToolPolicy())):
                yield f"[clients.{name}] asks for {tool}, but [tools.{tool}] {problem}"


def _problem(client: ClientOptions, policy: ToolPolicy) -> str | None:
    advice = "A client cannot approve its own request, so name people or a user group in approvers."
    if policy.approval == "forbidden":
        return None
    outcomes = policy.outcomes()
    if not any(outcome.approvers for outcome in outcomes.values()):
        return f"has no approvers. {advice}"
    for where, outcome in outcomes.items():
        approvers, quorum, _ = outcome.voting(policy)
        if outcome.approval in ("always", None) and not can_be_met({*approvers} - {REQUESTER}, quorum, True):
            return f"has too few approvers for {where}. {advice}"
    if policy.users is not None:
        return "is only for its users, and a client is never one. Give the client a tool of another name."
    if policy.channels is not None and client.channel not in policy.channels:
        return f"does not list {client.channel}, the client's channel, in channels."
    return None

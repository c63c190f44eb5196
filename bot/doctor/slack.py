"""The tokens and scopes, and whether the people and places in sayso.toml exist."""

from collections.abc import Iterator
from dataclasses import replace

from bot.approvals.access import Access
from bot.approvals.options import Outcome, ToolPolicy
from bot.approvals.terms import ADMINS, REQUESTER, is_group
from bot.config.settings import Settings
from bot.config.tables import Config
from bot.doctor.findings import Finding, Findings
from bot.errors import SetupError
from bot.slack.api import Api, Refused, open_api
from bot.slack.directory import SlackDirectory
from bot.slack.intake import socket_url
from bot.slack.manifest import AGENT_SCOPE, GUESTS_WARNING, SCOPES


async def check_slack(settings: Settings, config: Config) -> Findings:
    bot, app = (
        t.get_secret_value() if t else "" for t in (settings.slack_bot_token, settings.slack_app_token)
    )
    try:
        settings.require_slack()
        if not app:
            yield Finding(
                "skip", "Events come over HTTP. Only a request from Slack can test the signing secret."
            )
    except SetupError as error:
        yield Finding("FAIL", str(error))
    async with open_api(bot, settings.slack_api_url) as api:
        if app.startswith("xapp-"):
            try:
                await socket_url(api, app)  # connecting to it would take events away from a running bot
                yield Finding("ok", "The app token opens Socket Mode.")
            except SetupError as error:
                yield Finding("FAIL", str(error))
        if not bot.startswith("xoxb-"):
            return
        me = await api.identify()
        yield Finding("ok", f"The bot token works in {me.team_name}.")
        for finding in _scopes(me.scopes, config):
            yield finding
        if config.approvals.audit_channel:
            yield await _audit_channel(api, config.approvals.audit_channel)
        if {"users:read", "usergroups:read"} <= me.scopes:
            access = Access(SlackDirectory(api, me), config.access)
            for name, policy in config.tools.items():
                async for finding in _check_people(policy, access):
                    yield replace(finding, text=f"[tools.{name}]: {finding.text}")


def _scopes(granted: frozenset[str], config: Config) -> Iterator[Finding]:
    if missing := [scope for scope in SCOPES if scope not in granted | {AGENT_SCOPE}]:
        yield Finding(
            "FAIL",
            f"The bot token lacks {', '.join(missing)}. "
            "Add each under OAuth & Permissions, and reinstall the app to the workspace.",
        )
    else:
        yield Finding("ok", "It has every scope that Sayso needs.")
    if AGENT_SCOPE not in granted:
        yield Finding("skip", f"Without {AGENT_SCOPE} there is no agent view, status or stop button.")
    elif config.access.guests != "none":
        yield Finding("warn", GUESTS_WARNING)


async def _audit_channel(api: Api, channel: str) -> Finding:
    try:
        await api.call("conversations.history", channel=channel, limit=1)
    except Refused as refusal:
        return Finding(
            "FAIL", f"The audit channel {channel} is closed to Sayso ({refusal}). Invite it there."
        )
    return Finding("ok", f"Sayso is in the audit channel {channel}.")


async def _check_people(policy: ToolPolicy, access: Access) -> Findings:
    outcomes: dict[str, Outcome] = {"this tool": policy}
    outcomes |= {f"rule {number}": rule for number, rule in enumerate(policy.rules, 1)}
    approvers = {name for outcome in outcomes.values() for name in outcome.approvers or ()}
    for name in sorted({*approvers, *(policy.users or ())} - {REQUESTER, ADMINS}):
        if why := await _problem_with(name, access, approves=name in approvers):
            yield Finding("warn", why)
    for where, outcome in outcomes.items():
        names, quorum, self_approval = outcome.voting(policy)
        if (
            "forbidden" in (policy.approval, outcome.approval)
            or outcome.approval == "never"
            or not await access.can_list(names)
        ):
            continue
        able = len(await access.able_to_approve(names, quorum + 1)) + (REQUESTER in names and self_approval)
        if able < quorum:
            yield Finding(
                "FAIL",
                f"nobody could satisfy {where}: it needs {quorum} to approve, and {able} may. "
                "Name more approvers, or lower the quorum.",
            )
        elif able == quorum and not self_approval:
            yield Finding(
                "warn",
                f"under {where}, nothing that an approver asks for or edits can be approved, "
                "since their own vote does not count. Name one more approver.",
            )


async def _problem_with(name: str, access: Access, *, approves: bool) -> str | None:
    if is_group(name):
        is_empty = not await access.directory.members(name)
        return f"the user group {name} is empty or unknown to Slack. Check its id." if is_empty else None
    person = await access.directory.person(name)
    if not person.active:
        return f"{name} is deactivated, a bot, or unknown to Slack. Check the id."
    if access.refusal_to_approve(person) if approves else access.refusal_to_use(person):
        key = "external" if person.external else "guests"
        return (
            f'{name} is named, but kept out. Set {key} = "{"approve" if approves else "use"}" under [access].'
        )
    return None

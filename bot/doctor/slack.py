"""Checks the Slack tokens, their scopes, and the channels and people that sayso.toml names."""

from collections.abc import Iterator

from bot.approvals.access import Access
from bot.approvals.options import ToolPolicy
from bot.approvals.terms import ADMINS, REQUESTER, is_group
from bot.config.settings import Settings, reveal
from bot.config.tables import Config
from bot.doctor.findings import Finding, Findings, fail, ok, skip, warn
from bot.errors import SetupError
from bot.slack.api import Api, Refused, open_api
from bot.slack.directory import SlackDirectory
from bot.slack.intake import socket_url
from bot.slack.manifest import AGENT_SCOPE, GUESTS_WARNING, OPTIONAL_SCOPES, SCOPES


async def check_slack(settings: Settings, config: Config) -> Findings:
    bot, app = reveal(settings.slack_bot_token), reveal(settings.slack_app_token)
    try:
        settings.require_slack()
        if not app:
            yield skip("Events come over HTTP. Only a request from Slack can test the signing secret.")
    except SetupError as error:
        yield fail(str(error))
    async with open_api(bot, settings.slack_api_url) as api:
        if app.startswith("xapp-"):
            try:
                await socket_url(api, app)  # connecting to it would take events away from a running bot
                yield ok("The app token opens Socket Mode.")
            except SetupError as error:
                yield fail(str(error))
        if not bot.startswith("xoxb-"):
            return
        me = await api.identify()
        yield ok(f"The bot token works in {me.team_name}.")
        for finding in _scopes(me.scopes, config):
            yield finding
        if config.approvals.audit_channel:
            yield await _channel(api, config.approvals.audit_channel, "audit channel")
        for name, client in config.clients.items():
            yield await _channel(api, client.channel, f"client {name}'s channel")
        if {"users:read", "usergroups:read"} <= me.scopes:
            access = Access(SlackDirectory(api, me), config.access)
            for name, policy in config.tools.items():
                async for finding in _check_people(policy, access):
                    yield Finding(finding.level, f"[tools.{name}]: {finding.text}")


def _scopes(granted: frozenset[str], config: Config) -> Iterator[Finding]:
    missing = [scope for scope in SCOPES if scope not in granted | {AGENT_SCOPE}]
    if set(missing) - set(OPTIONAL_SCOPES):
        yield fail(
            f"The bot token lacks {', '.join(missing)}. "
            "Add each under OAuth & Permissions, and reinstall the app to the workspace."
        )
    elif missing:
        yield warn(
            f"The bot token lacks {', '.join(missing)}. Sayso works, but needs them to use the rest of the "
            "workspace. Paste the output of `sayso manifest` on the app's App Manifest page, reinstall the "
            "app and restart Sayso."
        )
    else:
        yield ok("It has every scope that Sayso needs.")
    if AGENT_SCOPE not in granted:
        yield skip(f"Without {AGENT_SCOPE} there is no agent view, status or stop button.")
    elif config.access.guests != "none":
        yield warn(GUESTS_WARNING)


async def _channel(api: Api, channel: str, role: str) -> Finding:
    try:
        await api.call("conversations.history", channel=channel, limit=1)
    except Refused as refusal:
        return fail(f"The {role} {channel} is closed to Sayso ({refusal}). Invite it there.")
    return ok(f"Sayso is in the {role} {channel}.")


async def _check_people(policy: ToolPolicy, access: Access) -> Findings:
    outcomes = policy.outcomes()
    approvers = {name for outcome in outcomes.values() for name in outcome.approvers or ()}
    for name in sorted({*approvers, *(policy.users or ())} - {REQUESTER, ADMINS}):
        if why := await _problem_with(name, access, approves=name in approvers):
            yield warn(why)
    for where, outcome in outcomes.items():
        names, quorum, self_approval = outcome.voting(policy)
        nobody_is_asked = policy.approval == "forbidden" or outcome.approval in ("forbidden", "never")
        if nobody_is_asked or not await access.can_list(names):
            continue
        able = len(await access.able_to_approve(names, quorum + 1)) + (REQUESTER in names and self_approval)
        if able < quorum:
            yield fail(
                f"nobody could satisfy {where}: it needs {quorum} to approve, and {able} may. "
                "Name more approvers, or lower the quorum."
            )
        elif able == quorum and not self_approval:
            yield warn(
                f"under {where}, nothing that an approver asks for or edits can be approved, "
                "since their own vote does not count. Name one more approver."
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
        level = "approve" if approves else "use"
        return f'{name} is named, but kept out. Set {key} = "{level}" under [access].'
    return None

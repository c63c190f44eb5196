"""Checks what a first start gets wrong. Each check stands alone, so one failure hides no other.

A check yields findings. It may also raise SetupError or ToolException, which is a failure.
"""

import asyncio
import os
import textwrap
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing, nullcontext
from functools import partial
from typing import NamedTuple

import typer
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage
from langchain_core.tools import ToolException, tool

from bot.app import INTAKE_CONNECTIONS
from bot.approvals.access import Access
from bot.approvals.options import ToolPolicy
from bot.approvals.terms import ADMINS, REQUESTER, is_group
from bot.config.consistency import cautions, require_consistent
from bot.config.settings import Settings, reveal
from bot.config.tables import CONFIG_FILE, Config, load_config
from bot.errors import SetupError
from bot.extensions.graphs import CAVEAT
from bot.http.approvals import client_tokens
from bot.knowledge.search import Knowledge
from bot.models import Models, models_in_use
from bot.observability import logs
from bot.reports.policy import open_toolbox_for_inspection, policy_table
from bot.slack.api import Api, Refused, open_api
from bot.slack.directory import SlackDirectory
from bot.slack.intake import socket_url
from bot.slack.manifest import AGENT_SCOPE, GUESTS_WARNING, OPTIONAL_SCOPES, SCOPES
from bot.storage.database import Pool, open_pool, rows
from bot.storage.migrate import NOT_CURRENT, schema_state
from bot.storage.postgres_programs import find_programs
from bot.storage.private import cluster_in, private_postgres
from bot.terminal import printable, say
from graphs.llm.errors import classify, explain
from graphs.llm.model import ChatModel
from graphs.runtime.secrets import mask_for_logs
from graphs.text import one_line
from graphs.tools.mail import Mailer
from graphs.tools.sql.database import Database
from graphs.tools.web import Web

NOTIFY_SECONDS = 3

_COLOURS = {"ok": "green", "warn": "yellow", "FAIL": "red"}
_DATABASE_FACTS = """
SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
    current_setting('transaction_read_only')::bool AS read_only,
    has_schema_privilege(current_schema(), 'CREATE') AS may_create,
    current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int AS room
"""

_MODEL_QUESTION = "What is the status of order 1042? Use the tool to find out."


class Finding(NamedTuple):
    """One line of the doctor's report."""

    level: str  # ok, warn, FAIL or skip
    text: str


Findings = AsyncIterator[Finding]
ok, warn, fail, skip = (partial(Finding, level) for level in ("ok", "warn", "FAIL", "skip"))


async def print_report(load_settings: Callable[[], Settings]) -> bool:
    """Prints each finding as it comes. False if any is a failure."""
    counts: Counter[str] = Counter()
    async for subject, (level, text) in _examine(load_settings):
        counts[level] += 1
        first, newline, more = printable(text).partition("\n")
        label = typer.style(f"{level:4}", fg=_COLOURS.get(level))
        typer.echo(f"{label}  {subject:10}  {first}{newline}{textwrap.indent(more, ' ' * 6)}")
    say(f"\nFailures: {counts['FAIL']}. Warnings: {counts['warn']}.")
    return not counts["FAIL"]


async def _examine(load_settings: Callable[[], Settings]) -> AsyncIterator[tuple[str, Finding]]:
    settings = config = None
    try:
        settings = load_settings()
        logs.configure_logging(settings.model_copy(update={"log_level": "error"}))  # warnings are findings
        yield "Settings", ok("The environment and .env are well formed.")
    except SetupError as error:
        yield "Settings", fail(str(error))
    try:
        config = load_config()
        state = "It is well formed." if CONFIG_FILE.exists() else "There is none, so the defaults apply."
        yield "sayso.toml", ok(state)
    except SetupError as error:
        yield "sayso.toml", fail(mask_for_logs(str(error)))
    if settings is None:  # a default in place of a mistyped address would send a key to the wrong server
        yield "The rest", skip("Not checked until the settings are right.")
        return
    usable = config or Config()
    checks = {
        "Slack": check_slack(settings, usable),
        "Database": check_database(settings, usable),
        "Model": check_models(settings, usable),
        "Search": check_search(settings, usable),
        "Mail": check_mail(settings),
        "SQL": check_sql(settings, usable),
        "Clients": check_clients(usable),
        "Tools": check_tools(settings, config),
    }
    for subject, check in checks.items():
        try:
            async for level, text in check:  # only a problem quotes a server
                yield subject, Finding(level, mask_for_logs(text) if level in ("warn", "FAIL") else text)
        except (SetupError, ToolException) as error:
            yield subject, fail(mask_for_logs(str(error)))
        except Exception as error:
            cause = one_line(mask_for_logs(str(error)), 300)
            yield subject, fail(mask_for_logs(f"The check broke off with {type(error).__name__}: {cause}"))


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


async def check_database(settings: Settings, config: Config) -> Findings:
    given = reveal(settings.database_url)
    if not given and not cluster_in(settings.data_dir).exists():
        yield _check_data_dir(settings)
        yield _knowledge_before_migration(settings)
        return
    with nullcontext(given) if given else private_postgres(settings.data_dir) as url:
        state = await schema_state(url)
        async with open_pool(url, size=2) as pool:
            [facts] = await rows(pool, _DATABASE_FACTS)
            if facts["read_only"] or (state != "current" and not facts["may_create"]):
                why = "is read-only" if facts["read_only"] else "does not let this user create tables"
                fix = "DATABASE_URL must name the primary server and a user who may create tables."
                yield fail(f"The database {why}. {fix}")
                return
            server = f"{'' if given else 'The private '}PostgreSQL {facts['version']} answers."
            schema = NOT_CURRENT.get(state, "Its migrations are up to date.")
            yield Finding("FAIL" if state == "newer" else "ok", f"{server} {schema}")
            if (needed := config.limits.connections + INTAKE_CONNECTIONS + 1) > facts["room"]:
                yield warn(
                    f"A replica uses up to {needed} connections, and the server allows {facts['room']}. "
                    "Lower connections under [limits], or raise the server's max_connections."
                )
            if not await _listen_works(pool):
                yield fail(
                    "LISTEN does not work, as behind a pooler in transaction mode. "
                    "Point DATABASE_URL at the server itself, or at a pooler in session mode."
                )
            if state == "current":
                mode = await Knowledge(pool, settings).mode()
                yield Finding("warn" if mode.degraded else "ok", f"Knowledge search is {mode.text}.")
            else:
                yield _knowledge_before_migration(settings)


def _check_data_dir(settings: Settings) -> Finding:
    folder = settings.data_dir
    find_programs(cluster_in(folder))
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK):
        return ok(f"DATABASE_URL is not set, so `sayso run` creates a private one in {folder}.")
    return fail(
        f"{folder} cannot be written. Set SAYSO_DATA_DIR to a folder of your own, or set DATABASE_URL."
    )


def _knowledge_before_migration(settings: Settings) -> Finding:
    if settings.embedding_model:
        return skip("Hybrid knowledge search can be checked after `sayso knowledge add`.")
    return ok("Knowledge search is full-text: SAYSO_EMBEDDING_MODEL is not set.")


async def _listen_works(pool: Pool) -> bool:
    async with pool.connection() as listener:
        await listener.execute("LISTEN sayso_doctor")
        await rows(pool, "NOTIFY sayso_doctor")
        heard = [each async for each in listener.notifies(timeout=NOTIFY_SECONDS, stop_after=1)]
        await listener.execute("UNLISTEN sayso_doctor")
    return bool(heard)


@tool
def order_status(order: int) -> str:
    """Look up the status of an order by its number."""
    return "unknown"


async def check_models(settings: Settings, config: Config) -> Findings:
    async with aclosing(Models(settings, Config())) as models:
        for name in models_in_use(settings, config):
            try:
                settings.require_model(name)
                async for finding in _round_trip(models.named(name), settings.model_timeout):
                    yield Finding(finding.level, f"{name}: {finding.text}")
            except SetupError as error:
                yield fail(f"{name}: {error}")


async def _round_trip(model: ChatModel, timeout: float) -> Findings:
    """A call, its result and an answer. Some servers fail only when they get their own call back."""
    began, question = time.monotonic(), HumanMessage(_MODEL_QUESTION)
    reply = await _reply(model, [question], timeout)
    yield ok(f"It answered in {time.monotonic() - began:.1f} s.")
    profile = model.assumed
    window = f"a window of {profile.window:,} tokens" if profile.window else "an unknown window"
    yield ok(f"It has the {'strong' if profile.strong else 'small'} profile, and {window}.")
    if not reply.usage_metadata:
        yield warn("The server reports no token counts, so limits and costs rest on estimates.")
    if not any(call["name"] == order_status.name and "order" in call["args"] for call in reply.tool_calls):
        raise SetupError(
            "It did not call the tool that it was asked to. "
            "Choose a model with tool calling, and turn that on in its server."
        )
    yield ok("It can call a tool.")
    results = [ToolMessage("shipped", tool_call_id=call["id"]) for call in reply.tool_calls]
    answer = await _reply(model, [question, reply, *results], timeout)
    if answer.text.strip() and not answer.tool_calls:
        yield ok("It answers from the tool's result.")
    else:
        yield warn("It gave no answer to the tool's result. Check that its chat template shows it results.")


async def _reply(model: ChatModel, messages: list[BaseMessage], timeout: float) -> AIMessage:
    """Without retries or the fallback, which would hide a fault."""
    try:
        async with asyncio.timeout(timeout):  # a model may also never stop talking
            return await model.bind_tools([order_status]).ainvoke(messages)
    except TimeoutError:
        raise SetupError(
            f"It did not finish a short answer in {timeout:g} s. "
            "Check the server's load, or raise SAYSO_MODEL_TIMEOUT."
        ) from None
    except Exception as error:  # a server that is no model server fails in any way
        raise SetupError(
            _model_problem(error, model, "a tool's result" if messages[1:] else "a tool")
        ) from None


def _model_problem(error: Exception, model: ChatModel, sent: str) -> str:
    failure = classify(error)
    if failure and failure.kind == "rejected":
        return (
            f"The model server rejected a request with {sent}: "
            f"{one_line(mask_for_logs(failure.message), 400)} "
            "Check SAYSO_MODEL, SAYSO_TEMPERATURE and SAYSO_REASONING_EFFORT."
        )
    if failure and failure.kind != "cut_off" and (explained := explain(error)):
        return explained
    return (
        f"The model server's answer could not be read ({type(error).__name__}). Check that "
        f"{model.vendor.address} is the address of its API, like {model.vendor.home}."
    )


async def check_search(settings: Settings, config: Config) -> Findings:
    if not settings.tavily_api_key:
        yield skip("Web search, research and travel are off. TAVILY_API_KEY turns them on.")
        return
    key = settings.tavily_api_key.get_secret_value()
    async with aclosing(Web(key, settings.tavily_base_url, config.web)) as web:
        await web.search("Slack", max_results=1)
    yield ok("Tavily answers.")


async def check_mail(settings: Settings) -> Findings:
    if not (settings.smtp_url and settings.smtp_from):
        yield skip("send_email is off. SMTP_URL and SMTP_FROM turn it on.")
        return
    try:
        mailer = Mailer(settings.smtp_url.get_secret_value(), settings.smtp_from)
    except ValueError as error:
        raise SetupError(str(error)) from None
    await mailer.check()
    yield ok("The mail server accepts the connection, and any login in SMTP_URL.")


async def check_sql(settings: Settings, config: Config) -> Findings:
    if not settings.sql_url:
        yield skip("The database tools are off. SAYSO_SQL_URL turns them on.")
        return
    if settings.sql_url == settings.database_url:  # before the first start there are no tables to tell by
        raise SetupError("SAYSO_SQL_URL is Sayso's own database. Point it at another database.")
    database = Database(settings.sql_url.get_secret_value(), config.sql)
    async with database.transaction():
        pass
    yield ok("The database in SAYSO_SQL_URL answers.")
    for problem in await database.problems():
        yield warn(problem)


async def check_clients(config: Config) -> Findings:
    if config.clients:
        client_tokens(config.clients)
        yield ok(f"Each has a token of its own: {', '.join(config.clients)}.")


async def check_tools(settings: Settings, config: Config | None) -> Findings:
    if config is None:
        yield skip("Not checked until sayso.toml is right.")
        return
    async with open_toolbox_for_inspection(settings, config) as toolbox:
        try:
            require_consistent(config, toolbox)
        except SetupError as error:
            yield fail(str(error))
        for caution in cautions(settings, config, toolbox):
            yield warn(caution)
        for name, server in toolbox.integrations.mcp.states().items():
            if server.connected:
                yield ok(f"The MCP server {name} is connected. Tools: {len(server.tools)}.")
                if server.problem:
                    yield warn(f"The MCP server {name}: {server.problem}")
            else:
                why = server.problem.rstrip(".") or "it has not answered yet"
                yield fail(
                    f"The MCP server {name} is not connected: {why}. "
                    f"Check [mcpServers.{name}]. The bot would start without its tools."
                )
        for name in toolbox.host_graphs:
            yield warn(f"Your graph {name} loads. {CAVEAT}")
        yield ok(f"The policy:\n{policy_table(config, toolbox)}")

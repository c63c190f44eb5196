"""The one place where the parts are wired together, started and stopped."""

import asyncio
import gc
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial

import structlog
from langgraph.store.postgres.aio import AsyncPostgresStore

from bot.accounts.own import PeoplesAccounts
from bot.accounts.store import SIGN_IN
from bot.approvals.access import Access
from bot.approvals.lifecycle import EXPIRY, Approvals
from bot.approvals.policy import Policy
from bot.approvals.resolver import PolicyResolver
from bot.approvals.store import CARDS
from bot.clients.service import CLIENT_JOB, Clients
from bot.clients.waiters import Waiters
from bot.config.consistency import cautions, require_consistent
from bot.config.settings import Settings
from bot.config.tables import Config
from bot.errors import SetupError
from bot.extensions.blocking import make_room_for_blocking_calls
from bot.extensions.runner import HostGraphRunner
from bot.help import help_text
from bot.http.accounts import SignInPages
from bot.http.approvals import ApprovalApi, client_tokens
from bot.http.health import Probes, health_routes
from bot.http.hooks import Hooks
from bot.http.server import serving
from bot.observability.tracing import exporting_spans, skip_idle_tracing
from bot.routines.sync import SYNC, HostRoutines
from bot.slack.accounts import PREFIX as ACCOUNT_PREFIX
from bot.slack.accounts import SHARE, SlackAccounts
from bot.slack.api import open_api
from bot.slack.audience import Audience
from bot.slack.card.sync import sync_cards
from bot.slack.chat import SlackChat
from bot.slack.clicks import Clicks, Feature
from bot.slack.directory import SlackDirectory
from bot.slack.home import HOME, Home
from bot.slack.intake import Intake
from bot.slack.posts import DUPLICATES, Posts
from bot.slack.preload import preloading
from bot.slack.reconcile import RECONCILE, reconcile, with_reconciliation
from bot.slack.routines.views import PREFIX as ROUTINE_PREFIX
from bot.slack.routines.wiring import RoutineParts
from bot.storage.database import open_pool
from bot.storage.heartbeat import Heartbeat
from bot.storage.jobs import THREAD, enqueue
from bot.storage.migrate import migrate
from bot.storage.worker import Handler, Worker, recurring
from bot.toolbox import Toolbox, open_toolbox
from bot.turns.control import BACKLOG, CONTROL, control, tell_the_queued
from bot.turns.dependencies import Dependencies
from bot.turns.feedback import FEEDBACK, forward_feedback
from bot.turns.inbox import Inbox
from bot.turns.retention import RETENTION, erase_old_threads
from bot.turns.run import run_next
from bot.turns.runners import AssistantRunner
from bot.turns.store import RESUME, resume
from graphs.llm.prices import Prices

log = structlog.get_logger()

INTAKE_CONNECTIONS = 3
INTAKE_WAIT = 2.5  # seconds for a connection; after three, Slack sends the event again anyway
UPKEEP = (BACKLOG, EXPIRY, RETENTION, SYNC)  # Sayso's own recurring jobs


async def run(settings: Settings, config: Config, database_url: str) -> None:
    """Serve until SIGTERM or Ctrl-C. A signal during the start, or a second one, ends it without a grace."""
    make_room_for_blocking_calls()
    skip_idle_tracing()
    stopping = asyncio.Event()
    is_ready = False

    async def serve() -> None:
        nonlocal is_ready
        async with running(settings, config, database_url):
            is_ready = True
            _tune_garbage_collection()
            await stopping.wait()
            log.info("stopping")

    def on_signal() -> None:
        if stopping.is_set() or not is_ready:
            task.cancel()
        stopping.set()

    task = asyncio.create_task(serve())
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, on_signal)
    try:
        await task
    except asyncio.CancelledError:
        if not stopping.is_set():
            raise


def _tune_garbage_collection() -> None:
    """A graph's run leaves cycles that hold its messages. Left to pile up, they fragment the heap."""
    gc.freeze()  # what was imported lives for ever, so a full search has little to look through
    gc.set_threshold(gc.get_threshold()[0], 0, 5)


@asynccontextmanager
async def running(settings: Settings, config: Config, database_url: str) -> AsyncIterator[int]:
    """The bot, from when it is ready until it has handed its work over. Yields its HTTP port."""
    assert settings.slack_bot_token
    tokens = client_tokens(config.clients)
    await migrate(database_url)
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        pool = await enter(open_pool(database_url, size=config.limits.connections))
        # A pool of its own, so that busy turns cannot delay an acknowledgement.
        intake_pool = await enter(open_pool(database_url, size=INTAKE_CONNECTIONS, wait=INTAKE_WAIT))
        toolbox = await enter(open_toolbox(settings, config, pool))
        await _check(settings, config, toolbox)

        handlers: dict[str, Handler] = {}
        worker = Worker(pool, handlers, config.limits.running_turns)
        heartbeat = Heartbeat(database_url, worker, [pool, intake_pool])
        token = settings.slack_bot_token.get_secret_value()
        api = await enter(open_api(token, settings.slack_api_url, lambda: worker.replicas))
        me = await api.identify()
        people = SlackDirectory(api, me)
        chat = SlackChat(api, me, people, pool, Audience(api, me, people, config.workspace))
        await enter(preloading(people, chat.audience))
        deps = replace(_dependencies(config, toolbox, chat), spans=await enter(exporting_spans()))
        accounts = await _accounts(settings, toolbox, deps, chat)
        if accounts:
            peoples = PeoplesAccounts(
                accounts.servers, deps, accounts.ask_in_private, config.approvals.expires
            )
            deps = replace(deps, accounts=peoples)
        routines = RoutineParts(deps, chat, intake_pool, HostRoutines(config.routines, worker.id))
        deps, hooks = routines.deps, Hooks(config.routines, routines.firing)
        await routines.hosts.put_in_force(pool)
        probes = Probes(pool, api)
        waiters = Waiters()
        heartbeat.listeners.append(waiters.notice)
        clients = Clients(
            config.clients, deps.approvals, Inbox(pool, me.team, config.limits), waiters, people.names
        )
        for kind, handler in _handlers(config, deps, chat, routines, clients, accounts).items():
            handlers[kind] = probes.watching(recurring(handler) if kind in UPKEEP else handler)
        await enter(_working(worker, heartbeat, config.limits.shutdown_grace.total_seconds()))
        for upkeep in UPKEEP:
            await enqueue(pool, upkeep, "")

        features: dict[str, Feature] = {ROUTINE_PREFIX: routines.clicks}
        features |= {ACCOUNT_PREFIX: accounts} if accounts else {}
        clicks = Clicks(chat, replace(deps.approvals, pool=intake_pool), toolbox.find, deps.store, features)
        stack.push_async_callback(clicks.finish)
        app_token = settings.slack_app_token
        secret = None if app_token else settings.slack_signing_secret
        inbox = Inbox(intake_pool, me.team, config.limits)
        signing_secret = secret.get_secret_value() if secret else None
        intake = Intake(
            chat, intake_pool, inbox, clicks, routines.triggers, signing_secret, probes.note_failure
        )
        routes = health_routes(intake_pool, _readiness(heartbeat, intake, probes))
        routes.append(hooks.route())
        routes += ApprovalApi(clients, tokens).routes()
        routes += SignInPages(accounts.servers, deps.access).routes() if accounts else []
        port = await enter(
            serving([*routes, *([intake.route()] if secret else [])], settings.host, settings.port)
        )
        stack.callback(waiters.close)
        if app_token:
            await enter(intake.socket(app_token.get_secret_value()))
        log.info("ready", workspace=me.team_name, transport="socket" if app_token else "http", port=port)
        yield port


async def _check(settings: Settings, config: Config, toolbox: Toolbox) -> None:
    require_consistent(config, toolbox)
    if database := toolbox.integrations.database:
        try:
            await database.refuse_if_own()
        except ValueError as error:
            raise SetupError(str(error)) from None
    for caution in cautions(settings, config, toolbox):
        log.warning(caution)
    toolbox.assistant()  # compiled now, so that the first turn does not wait for it


def _dependencies(config: Config, toolbox: Toolbox, chat: SlackChat) -> Dependencies:
    access = Access(chat.people, config.access)
    resolver = PolicyResolver(Policy(config.approvals, config.tools), access, config.approvals)
    timeout = config.assistant.tool_timeout.total_seconds()
    return Dependencies(
        chat=chat,
        access=access,
        approvals=Approvals(chat.pool, resolver),
        store=AsyncPostgresStore(chat.pool),
        toolbox=toolbox,
        assistant=AssistantRunner(toolbox.assistant),
        host_graphs={name: HostGraphRunner(graph, timeout) for name, graph in toolbox.host_graphs.items()},
        help_text=partial(help_text, toolbox, resolver),
        instructions=config.assistant.instructions,
        channels=config.channels,
        budgets=config.budgets,
        prices=Prices(config.prices),
        daily=config.daily,
        capacity=config.limits,
        moderator=toolbox.integrations.moderator,
    )


async def _accounts(
    settings: Settings, toolbox: Toolbox, deps: Dependencies, chat: SlackChat
) -> SlackAccounts | None:
    if not (personal := toolbox.integrations.mcp.personal):
        return None
    from bot.accounts.servers import PersonalServers  # late, because their libraries are optional
    from bot.accounts.vault import Vault

    public_url, vault = settings.require_accounts(), Vault(chat.pool, settings.token_keys)
    if closed := await vault.rotate():
        log.warning(
            f"SAYSO_TOKEN_KEY does not open {closed} stored secrets, so their people must sign in again. "
            "If you have changed it, add the old key after the new one, with a comma between."
        )
    servers = PersonalServers(chat.pool, personal, public_url, vault)
    return SlackAccounts(chat, deps.access, Inbox(chat.pool, chat.me.team, deps.capacity), servers)


def _handlers(
    config: Config,
    deps: Dependencies,
    chat: SlackChat,
    routines: RoutineParts,
    clients: Clients,
    accounts: SlackAccounts | None,
) -> dict[str, Handler]:
    """Every kind of job, and what runs it."""
    policy, connections = deps.approvals.resolver.policy, accounts.on_home if accounts else None
    home = Home(chat.api, chat.people, deps.access, deps.store, routines.views.on_home, policy, connections)
    return {
        THREAD: with_reconciliation(partial(run_next, deps)),
        RESUME: resume,
        CONTROL: partial(control, deps),
        BACKLOG: partial(tell_the_queued, deps),
        EXPIRY: lambda job: deps.approvals.within(job).expire_overdue(),
        CARDS: partial(sync_cards, chat.api, chat.me, chat.people, deps.approvals),
        HOME: home.publish,
        CLIENT_JOB: clients.keep_deadlines,
        DUPLICATES: lambda job: Posts(chat.api, chat.me, job).remove_duplicates(),
        RECONCILE: partial(reconcile, chat.api),
        FEEDBACK: forward_feedback,
        RETENTION: partial(erase_old_threads, config.retention),
        **routines.handlers,
        **({SIGN_IN: accounts.show_sign_in, SHARE: accounts.share} if accounts else {}),
    }


@asynccontextmanager
async def _working(worker: Worker, heartbeat: Heartbeat, grace: float) -> AsyncIterator[None]:
    beating = _start_essential(heartbeat.run())
    try:
        await heartbeat.alive.wait()  # a job whose owner has no heartbeat would be taken away
        claiming = _start_essential(worker.run())
        try:
            yield
            await worker.finish_turns(grace)
        finally:
            await _cancel(claiming)
            await worker.abandon()
    finally:
        await _cancel(beating)
        await heartbeat.leave()


def _start_essential(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    """If it fails the bot ends, and does not live on taking requests that it will never answer."""
    owner, task = asyncio.current_task(), asyncio.create_task(work)

    def on_end(_: object) -> None:
        if owner and not task.cancelled():
            log.critical("replica.broken", exc_info=task.exception())
            owner.cancel()

    task.add_done_callback(on_end)
    return task


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)


def _readiness(heartbeat: Heartbeat, intake: Intake, probes: Probes) -> Callable[[], Awaitable[str | None]]:
    async def unready() -> str | None:
        if problem := await probes.problem():
            return problem
        if not heartbeat.alive.is_set():
            return "the database cannot be reached"
        return None if await intake.is_listening() else "not connected to Slack"

    return unready

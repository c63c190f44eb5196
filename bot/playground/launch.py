"""Starts and stops the playground: its database, workspace, page, sample services and bot."""

import asyncio
import fcntl
import os
import re
import secrets
import shutil
import signal
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from string import Template

from pydantic import SecretStr

from bot.config.settings import Settings, load_settings, variable
from bot.errors import SetupError
from bot.playground.accounts import sample_accounts
from bot.playground.alerts import ALERT_BOT
from bot.playground.child import run_sayso
from bot.playground.demo import server as demo
from bot.playground.demo.scripts import reply_to
from bot.playground.outbox import Outbox
from bot.playground.page.app import page_app, serving
from bot.playground.pipeline import Pipeline
from bot.playground.samples import SAMPLES, search, shop
from bot.playground.samples.week import add_sample_week
from bot.playground.saving import kept_in
from bot.playground.tour import SUGGESTIONS, TRACKER
from bot.playground.workspace import APPROVERS, Workspace
from bot.playground.workspace.protocol import Rules
from bot.slack.manifest import app_manifest
from bot.storage.private import private_postgres
from bot.terminal import say
from graphs.llm.names import OPENAI, split_name

_PROJECT = Path(__file__).with_name("project")
_MODEL = (
    *("openai_api_key", "anthropic_api_key", "google_api_key"),
    *("openai_base_url", "anthropic_base_url", "google_gemini_base_url"),
    *("model", "fallback_model", "model_profile", "model_window", "max_output_tokens"),
    *("temperature", "model_timeout", "reasoning_effort"),
)
_SEARCH = ("tavily_api_key", "tavily_base_url")
_LOGS = ("log_level", "log_text")
# An allowlist, so that a new setting is left out by default.
_SYSTEM = re.compile(
    r"PATH|HOME|USER|LOGNAME|LANG|TZ|TMPDIR|(LC|XDG|SSL_CERT|FONTCONFIG|LD|DYLD)_\w+|PYTHON\w+|MPLCONFIGDIR"
)


def launch(*, open_browser: bool) -> None:
    """Serve until Ctrl-C, or until the bot ends."""
    settings = host_settings()
    home = settings.data_dir / "playground"
    _on_first_signal(_interrupt)
    with suppress(KeyboardInterrupt), _single_instance(home):
        say("Starting the playground…")
        with private_postgres(home) as database:
            asyncio.run(_run_until_signal(_serve(settings, home, database, open_browser)))
    with suppress(OSError):  # the terminal may have closed
        say("\nStopped. Your conversations will be here next time.")


def _interrupt() -> None:
    raise KeyboardInterrupt


def _on_first_signal(stop: Callable[[], object]) -> None:
    """Later signals are ignored, so that a second Ctrl-C cannot leave the database running."""

    def handle(*_: object) -> None:
        _set_signal_handler(signal.SIG_IGN)
        stop()

    _set_signal_handler(handle)


def _set_signal_handler(handler: Callable[..., None] | signal.Handlers) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, handler)


async def _run_until_signal(work: Coroutine[None, None, None]) -> None:
    loop, task = asyncio.get_running_loop(), asyncio.create_task(work)
    _on_first_signal(lambda: loop.call_soon_threadsafe(task.cancel))
    try:
        with suppress(asyncio.CancelledError):
            await task
    finally:
        _set_signal_handler(signal.SIG_IGN)


@contextmanager
def _single_instance(home: Path) -> Iterator[None]:
    try:
        home.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        home.mkdir(mode=0o700, exist_ok=True)
        lock = (home / "playground.lock").open("w")
    except OSError as error:
        raise SetupError(
            f"The playground cannot use {home}: {error.strerror}. Set SAYSO_DATA_DIR to a folder of your own."
        ) from error
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SetupError(
                f"A playground is already running with {home}. Use that one, or set SAYSO_DATA_DIR and PORT."
            ) from None
        yield


async def _serve(settings: Settings, home: Path, database: str, open_browser: bool) -> None:
    billing_token = secrets.token_urlsafe()
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        workspace = await enter(_persistent_workspace(home / "workspace.json"))
        outbox = await enter(Outbox(home / "outbox"))
        pipeline = Pipeline(workspace, home, _system_environment())
        accounts = await enter(sample_accounts(home, pipeline.bot_url))
        offered = [each for each in SUGGESTIONS if accounts.config or each.title != TRACKER]
        app = page_app(workspace, outbox, (*offered, pipeline.suggestion), _label(settings))
        # The sample services share the page's port, so that links to them survive a restart.
        for routes in (demo.routes(reply_to), search.routes(), shop.billing_routes(database, billing_token)):
            app.add_routes(routes)
        url = await enter(serving(app, settings.port))
        env = bot_environment(settings, url + demo.PATH, url + search.PATH)
        env |= workspace.env() | outbox.env() | accounts.bot_env
        env |= {
            "SAYSO_DATA_DIR": str(home),  # so the bot shares the database, and stops it if we are killed
            "SAYSO_SQL_URL": await shop.prepare(database),
            "SAYSO_LOG_FORMAT": "console",
            "BILLING_TOKEN": billing_token,
            **pipeline.bot_env,
        }
        folder = _working_folder(home / "bot", url, accounts.config)
        bot = await enter(run_sayso("run", folder=folder, env=env, log=home / "bot.log"))
        await enter(pipeline)
        index = ("knowledge", "add", str(SAMPLES / "handbook"), "--name", "sample-handbook")
        indexing = await enter(run_sayso(*index, folder=folder, env=env, log=home / "knowledge.log"))

        async def greet_when_ready() -> None:
            await workspace.until(lambda: workspace.connections, within=float("inf"))
            if await indexing.process.wait():
                say(str(indexing.failure("The sample handbook could not be indexed")))
            say(_greeting(settings, url, bot.log))
            if open_browser and _has_a_desktop():
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()  # it may block

        stack.callback(asyncio.create_task(greet_when_ready()).cancel)
        await bot.process.wait()
        raise bot.failure("The bot has ended, so the playground stops")


def _has_a_desktop() -> bool:
    """Without one, `webbrowser` would put a text browser in the terminal."""
    return sys.platform == "darwin" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _greeting(settings: Settings, url: str, log: Path) -> str:
    scripted = "a scripted demo. For a real one, set OPENAI_API_KEY or OPENAI_BASE_URL."
    sampled = "sample pages. For the web, set TAVILY_API_KEY."
    return (
        f"\nThe playground is ready at {url}\n\n"
        f"  Model   {settings.model if _has_model(settings) else scripted}\n"
        f"  Search  {'the web, through Tavily' if settings.tavily_api_key else sampled}\n"
        "  Mail    caught in the page's outbox, never delivered.\n"
        f"  Log     {log}\n\n"
        "Press Ctrl-C to stop."
    )


def _working_folder(folder: Path, url: str, more_config: str) -> Path:
    """Made afresh, so that the bot finds no .env, sayso.toml or langgraph.json but the samples."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file in filter(Path.is_file, _PROJECT.iterdir()):
        shutil.copyfile(file, folder / file.name)
    config = Template((SAMPLES / "sayso.toml").read_text(encoding="utf-8"))
    filled = config.substitute(approvers=APPROVERS.id, billing=url + shop.BILLING_PATH)
    (folder / "sayso.toml").write_text(filled + more_config, encoding="utf-8")
    return folder


@asynccontextmanager
async def _persistent_workspace(file: Path) -> AsyncIterator[Workspace]:
    # Slack retries after minutes. Here, what is said while the bot starts should not wait that long.
    rules = Rules(holds_events=True, retry_delays=(1, 5, 20)).installed_from(app_manifest())
    async with Workspace(rules) as workspace, kept_in(file, workspace):
        add_sample_week(workspace)
        workspace.add(ALERT_BOT)
        yield workspace


def host_settings() -> Settings:
    settings = load_settings(only=("port", "data_dir", *_MODEL, *_SEARCH, *_LOGS))
    if _has_model(settings):
        settings.require_model(*filter(None, [settings.model, settings.fallback_model]))
    return settings


def _has_model(settings: Settings) -> bool:
    return any(settings.server_of(settings.model)) or split_name(settings.model)[0] is not OPENAI


def _label(settings: Settings) -> str:
    model = settings.model if _has_model(settings) else "Scripted demo model"
    return f"{model} · {'web search' if settings.tavily_api_key else 'sample pages'}"


def bot_environment(settings: Settings, model_url: str, search_url: str) -> dict[str, str]:
    """The host's model and search keys, and no others. Without them, the stand-ins at the two addresses."""
    env = _system_environment()
    env |= _proxy() | _variables(settings, _LOGS) | {"OPENAI_API_KEY": "unused"}
    if _has_model(settings):
        env |= {name: value for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID") if (value := os.getenv(name))}
        env |= _variables(settings, _MODEL)
    else:
        env |= {"OPENAI_BASE_URL": model_url, "SAYSO_MODEL": "demo"}
    if settings.tavily_api_key:
        return env | _variables(settings, _SEARCH)
    return env | {"TAVILY_BASE_URL": search_url, "TAVILY_API_KEY": "tvly-sample-pages"}


def _system_environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if _SYSTEM.fullmatch(name)}


def _variables(settings: Settings, fields: tuple[str, ...]) -> dict[str, str]:
    values = {variable(field): getattr(settings, field) for field in fields}
    return {
        name: value.get_secret_value() if isinstance(value, SecretStr) else str(value)
        for name, value in values.items()
        if value is not None
    }


def _proxy() -> dict[str, str]:
    """Passed as ALL_PROXY, because Slack's client would send even loopback through HTTPS_PROXY."""
    known = {name.upper(): value for name, value in os.environ.items() if value}
    if not (proxy := known.get("HTTPS_PROXY") or known.get("ALL_PROXY") or known.get("HTTP_PROXY")):
        return {}
    direct = filter(None, ["127.0.0.1", "localhost", known.get("NO_PROXY")])
    return {"ALL_PROXY": proxy, "NO_PROXY": ",".join(direct)}

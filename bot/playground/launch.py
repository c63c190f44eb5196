"""Starts everything that the playground is made of, and ends it again."""

import asyncio
import fcntl
import os
import secrets
import shutil
import signal
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from string import Template

from aiohttp import web

from bot.config.settings import Settings
from bot.errors import SetupError
from bot.playground import environment
from bot.playground.child import Child, run_sayso
from bot.playground.demo import server as demo
from bot.playground.outbox import Outbox
from bot.playground.page import page_app, serving
from bot.playground.samples import SAMPLES, billing, search, shop
from bot.playground.tour import SUGGESTIONS
from bot.playground.workspace import APPROVERS, Rules, Workspace
from bot.slack.manifest import app_manifest
from bot.storage.private import private_postgres

Tell = Callable[[str], None]

_PROJECT = Path(__file__).with_name("project")
_SAVE_EVERY = 1  # seconds, at most, while things change


def launch(tell: Tell, *, open_browser: bool) -> None:
    """Serve until Ctrl-C, or until the bot ends."""
    settings = environment.host_settings()
    home = settings.data_dir / "playground"
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, _interrupt_once)
    with suppress(KeyboardInterrupt), _single_instance(home):
        tell("Starting the playground…")
        with private_postgres(home) as database:
            asyncio.run(_run_until_signal(_Playground(settings, home, database, tell, open_browser)))
    with suppress(OSError):  # the terminal may be what went away
        tell("\nStopped. Your conversations will be here next time.")


def _interrupt_once(*_: object) -> None:
    _ignore_signals()
    raise KeyboardInterrupt


def _ignore_signals() -> None:
    """An impatient second Ctrl-C must not leave the database running."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)


async def _run_until_signal(playground: "_Playground") -> None:
    loop, running = asyncio.get_running_loop(), asyncio.create_task(playground.run())

    def stop(*_: object) -> None:
        _ignore_signals()
        loop.call_soon_threadsafe(running.cancel)

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, stop)
    try:
        with suppress(asyncio.CancelledError):
            await running
    finally:
        _ignore_signals()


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


class _Playground:
    def __init__(self, settings: Settings, home: Path, database: str, tell: Tell, open_browser: bool) -> None:
        self._settings, self._home, self._database = settings, home, database
        self._tell, self._open_browser = tell, open_browser
        self._billing_token = secrets.token_urlsafe()

    async def run(self) -> None:
        home = self._home
        async with AsyncExitStack() as stack:
            enter = stack.enter_async_context
            workspace = await enter(_persistent_workspace(home / "workspace.json"))
            outbox = await enter(Outbox(home / "outbox"))
            url = await enter(serving(self._app(workspace, outbox), self._settings.port))
            env = environment.bot_environment(self._settings, url + demo.PATH, url + search.PATH)
            env |= workspace.env() | outbox.env()
            env |= {
                "SAYSO_DATA_DIR": str(home),  # so the bot shares the database, and stops it if we are killed
                "SAYSO_SQL_URL": await shop.prepare(self._database),
                "SAYSO_LOG_FORMAT": "console",
                "BILLING_TOKEN": self._billing_token,
                "PORT": "0",
            }
            folder = _working_folder(home / "bot", url)
            bot = await enter(run_sayso("run", folder=folder, env=env, log=home / "bot.log"))
            index = ("knowledge", "add", str(SAMPLES / "handbook"), "--name", "sample-handbook")
            indexing = await enter(run_sayso(*index, folder=folder, env=env, log=home / "knowledge.log"))
            greeting = asyncio.create_task(self._greet_when_ready(url, workspace, indexing, bot))
            stack.callback(greeting.cancel)
            await bot.process.wait()
            raise bot.failure("The bot has ended, so the playground stops")

    def _app(self, workspace: Workspace, outbox: Outbox) -> web.Application:
        # The stand-ins share the page's port, so links to them and cards about them outlive a restart.
        app = page_app(workspace, outbox, SUGGESTIONS, environment.label(self._settings))
        app.add_routes(
            [*demo.routes(), *search.routes(), *billing.routes(self._database, self._billing_token)]
        )
        return app

    async def _greet_when_ready(self, url: str, workspace: Workspace, indexing: Child, bot: Child) -> None:
        await workspace.until(lambda: workspace.connections, within=float("inf"))
        if await indexing.process.wait():
            self._tell(str(indexing.failure("The sample handbook could not be indexed")))
        self._tell(_greeting(self._settings, url, bot.log))
        if self._open_browser and _has_a_desktop():
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()  # it may block


def _has_a_desktop() -> bool:
    """Without one, `webbrowser` would put a text browser in the terminal."""
    return sys.platform == "darwin" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _greeting(settings: Settings, url: str, log: Path) -> str:
    scripted = "a scripted demo. For a real one, set OPENAI_API_KEY or OPENAI_BASE_URL."
    sampled = "sample pages. For the web, set TAVILY_API_KEY."
    return (
        f"\nThe playground is ready at {url}\n\n"
        f"  Model   {settings.model if environment.has_model(settings) else scripted}\n"
        f"  Search  {'the web, through Tavily' if settings.tavily_api_key else sampled}\n"
        "  Mail    caught in the page's outbox, never delivered.\n"
        f"  Log     {log}\n\n"
        "Press Ctrl-C to stop."
    )


def _working_folder(folder: Path, url: str) -> Path:
    """Made afresh, so that the bot finds no .env, sayso.toml or langgraph.json but the samples."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file in filter(Path.is_file, _PROJECT.iterdir()):
        shutil.copyfile(file, folder / file.name)
    config = Template((SAMPLES / "sayso.toml").read_text(encoding="utf-8"))
    filled = config.substitute(approvers=APPROVERS.id, billing=url + billing.PATH)
    (folder / "sayso.toml").write_text(filled, encoding="utf-8")
    return folder


@asynccontextmanager
async def _persistent_workspace(file: Path) -> AsyncIterator[Workspace]:
    changed = asyncio.Event()

    async def keep_saving() -> None:
        while await changed.wait():
            await asyncio.sleep(_SAVE_EVERY)
            changed.clear()
            workspace.save(file)

    # Slack retries after minutes. Here, what is said while the bot starts should not wait that long.
    rules = Rules(retry_delays=(1, 5, 20)).installed_from(app_manifest())
    async with Workspace(rules) as workspace:
        workspace.load(file)
        saving = asyncio.create_task(keep_saving())
        try:
            with workspace.store.watching(changed.set):
                yield workspace
        finally:
            saving.cancel()
            workspace.save(file)

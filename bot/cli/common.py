"""What commands share. Imports are late, so that --help stays quick."""

import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from bot.errors import SetupError
from bot.terminal import say

if TYPE_CHECKING:
    from bot.config.settings import Settings
    from bot.config.tables import Config
    from bot.storage.database import Pool

T = TypeVar("T")


def folder_settings() -> "Settings":
    from bot.config.settings import load_settings
    from bot.extensions.graphs import load_project_env

    load_settings()  # .env comes before the project's own file
    load_project_env(Path.cwd())
    return load_settings()


def installation(*, needs_slack: bool = False, needs_model: bool = False) -> tuple["Settings", "Config"]:
    """The settings and sayso.toml of the working folder, with logging set up."""
    from bot.config.tables import load_config
    from bot.observability.logs import configure_logging

    settings = folder_settings()
    if needs_slack:
        settings.require_slack()
    configure_logging(settings)
    config = load_config()
    if needs_model:
        from bot.models import models_in_use

        settings.require_model(*models_in_use(settings, config))
    return settings, config


@contextmanager
def database_url(settings: "Settings", *, create: bool = True) -> Iterator[str]:
    """The configured database, or else the private one."""
    from bot.storage.private import cluster_in, private_postgres

    if settings.database_url:
        yield settings.database_url.get_secret_value()
    elif create or cluster_in(settings.data_dir).exists():
        with private_postgres(settings.data_dir) as url:
            yield url
    else:
        raise SetupError(
            f"There is no database in {settings.data_dir}. Run this in the bot's working folder, "
            "or set DATABASE_URL or SAYSO_DATA_DIR as the bot has it."
        )


def with_database(command: Callable[["Pool"], Awaitable[T]], *, create: bool = False) -> T:
    """Creates and migrates only if told to: this may be the wrong folder, or an older bot may be running."""
    import asyncio

    import psycopg

    from bot.observability.logs import configure_logging
    from bot.storage.database import open_pool
    from bot.storage.migrate import migrate, require_current
    from bot.storage.private import cluster_in

    async def run(url: str) -> T:
        await (migrate(url) if create else require_current(url))
        async with open_pool(url, size=4) as pool:
            return await command(pool)

    settings = folder_settings()
    configure_logging(settings)
    if create and not settings.database_url and not cluster_in(settings.data_dir).exists():
        say(
            f"Making a new database in {settings.data_dir.absolute()}. If the bot has one already, "
            "run this in its working folder, or set DATABASE_URL or SAYSO_DATA_DIR as it has them.",
            err=True,
        )
    with database_url(settings, create=create) as url:
        try:
            return asyncio.run(run(url))
        except psycopg.OperationalError as error:
            cause = str(error).partition("\n")[0]
            raise SetupError(f"The database failed before the command was done: {cause}") from None


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),  # or what is meant for a file would go to the screen
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)

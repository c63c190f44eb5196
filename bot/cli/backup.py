"""`sayso backup` and `sayso restore`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import database_url, folder_settings, private_cluster, require_database
from bot.errors import SetupError
from bot.terminal import say


def backup(file: Annotated[Path, typer.Argument(help="A file that does not exist yet.")]) -> None:
    """Save the whole database, whether or not the bot is running."""
    import asyncio

    from bot.storage.backup import back_up
    from bot.storage.migrate import NOT_CURRENT, schema_state

    settings = folder_settings()
    require_database(settings)
    with database_url(settings) as url:
        if asyncio.run(schema_state(url)) == "empty":
            raise SetupError(NOT_CURRENT["empty"])
        back_up(url, file, private_cluster(settings))
    say(f"Saved {file} ({file.stat().st_size:,} bytes).")


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="What `sayso backup` saved.")],
) -> None:
    """Fill an empty database from a backup."""
    import asyncio

    from bot.storage.backup import restore_from
    from bot.storage.migrate import schema_state

    settings = folder_settings()
    with database_url(settings) as url:
        if asyncio.run(schema_state(url)) != "empty":
            raise SetupError(
                "This database holds Sayso's tables already, so nothing was restored. "
                "Set DATABASE_URL to an empty database, or SAYSO_DATA_DIR to a new folder."
            )
        restore_from(url, file, private_cluster(settings))
    say(f"Restored {file}.")

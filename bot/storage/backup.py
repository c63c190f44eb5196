"""Runs pg_dump and pg_restore. A host cannot do so on a private database while the bot is stopped."""

import asyncio
import os
import shutil
import subprocess
from pathlib import Path
from typing import BinaryIO

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from bot.errors import SetupError
from bot.storage.migrate import NOT_CURRENT, schema_state
from bot.storage.postgres_programs import find_programs
from bot.storage.private import cluster_in


def back_up(url: str, file: Path, data_dir: Path | None) -> None:
    """`data_dir` holds the private database, where that is the one in use."""
    if asyncio.run(schema_state(url)) == "empty":
        raise SetupError(NOT_CURRENT["empty"])
    with _opened(file, "xb") as out:
        try:
            _run("pg_dump", ["--format=custom"], url, data_dir, out)
        except BaseException:
            file.unlink()
            raise


def restore_from(url: str, file: Path, data_dir: Path | None) -> None:
    if asyncio.run(schema_state(url)) != "empty":
        raise SetupError(
            "This database holds Sayso's tables already, so nothing was restored. "
            "Set DATABASE_URL to an empty database, or SAYSO_DATA_DIR to a new folder."
        )
    options = ["--single-transaction", "--no-owner", "--no-privileges", "--no-comments"]
    with _opened(file, "rb") as dump:
        _run("pg_restore", options, url, data_dir, dump)


def _opened(file: Path, mode: str) -> BinaryIO:
    try:
        return open(file, mode, opener=lambda path, flags: os.open(path, flags, 0o600))  # type: ignore[return-value]
    except OSError as error:
        raise SetupError(f"Cannot use {file}: {error.strerror}. Name another file.") from None


def _run(program: str, options: list[str], url: str, data_dir: Path | None, file: BinaryIO) -> None:
    found = find_programs(cluster_in(data_dir)) / program if data_dir else shutil.which(program)
    if not found:
        raise SetupError(
            f"{program} was not found. Install PostgreSQL's client, as new as the server or newer."
        )
    address = conninfo_to_dict(url)
    password = address.pop("password", None)  # other users can read a command line
    ran = subprocess.run(
        [found, *options, "--no-password", f"--dbname={make_conninfo('', **address)}"],
        stdin=file if file.readable() else subprocess.DEVNULL,
        stdout=file if file.writable() else None,
        stderr=subprocess.PIPE,
        errors="replace",
        env=os.environ | ({"PGPASSWORD": str(password)} if password else {}),
    )
    if ran.returncode:
        raise SetupError(f"{ran.stderr.strip()}\n{program} failed, and the database is as it was.")

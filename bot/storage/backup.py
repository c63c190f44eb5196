"""Runs pg_dump and pg_restore. A host cannot do so on a private database while the bot is stopped."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import BinaryIO

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from bot.errors import SetupError
from bot.storage.postgres_programs import find_programs


def back_up(url: str, file: Path, cluster: Path | None) -> None:
    """`cluster` is the private database's folder, where that is the one in use."""
    with _opened(file, "xb") as out:
        try:
            _run("pg_dump", ["--format=custom"], url, cluster, out)
        except BaseException:
            file.unlink()
            raise


def restore_from(url: str, file: Path, cluster: Path | None) -> None:
    options = ["--single-transaction", "--no-owner", "--no-privileges", "--no-comments"]
    with _opened(file, "rb") as dump:
        _run("pg_restore", options, url, cluster, dump)


def _opened(file: Path, mode: str) -> BinaryIO:
    try:
        return open(file, mode, opener=lambda path, flags: os.open(path, flags, 0o600))  # type: ignore[return-value]
    except OSError as error:
        raise SetupError(f"Cannot use {file}: {error.strerror}. Name another file.") from None


def _run(program: str, options: list[str], url: str, cluster: Path | None, file: BinaryIO) -> None:
    found = find_programs(cluster) / program if cluster else shutil.which(program)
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

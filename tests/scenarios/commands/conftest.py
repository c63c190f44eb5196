"""`await sayso(...)` runs a command in this process, in the team's folder and with its settings."""

import asyncio
import os
import re
import sys
from dataclasses import dataclass

import pytest
from structlog.testing import capture_logs
from typer.testing import CliRunner

from bot.cli import app
from bot.errors import SetupError
from bot.observability import logs


@dataclass
class Ran:
    code: int
    raw: bytes
    refusal: str

    @property
    def text(self):
        return self.raw.decode()

    def rows(self, first):
        """The cells of each line of a table that begins so."""
        return [
            re.split(r" {2,}", line.strip())
            for line in self.text.split("\n")
            if line.strip().startswith(first)
        ]


@pytest.fixture
def sayso(team, monkeypatch):
    # The real set-up of logging would outlast the test.
    monkeypatch.setattr(
        logs, "configure_logging", lambda settings: logs.register_secrets(*settings.secrets())
    )
    monkeypatch.setattr(sys, "path", list(sys.path))
    os.environ.update(team.workspace.env() | team.env)

    async def run(*arguments, **env):
        result = await asyncio.to_thread(CliRunner().invoke, app, arguments, env=env)
        refused = isinstance(result.exception, SetupError)
        if result.exception and not refused and not isinstance(result.exception, SystemExit):
            raise result.exception
        return Ran(result.exit_code, result.stdout_bytes, str(result.exception) if refused else "")

    with capture_logs():  # or the running bot's lines would land in the command's output
        yield run


@pytest.fixture
def settled(team):
    """A turn's row is closed just after its answer shows."""

    async def wait():
        query = """SELECT FROM requests WHERE state IN ('queued', 'running')
            UNION ALL SELECT FROM jobs WHERE kind IN ('thread', 'cards') AND owner IS NOT NULL
            UNION ALL SELECT FROM approvals WHERE NOT automatic AND shown < version"""
        while (await team.sql(f"SELECT count(*) FROM ({query}) AS open"))[0]["count"]:
            pass

    return wait

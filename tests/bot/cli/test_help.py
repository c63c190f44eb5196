import subprocess
import sys

import pytest
from typer.main import get_command

from bot.cli import app

HEAVY = {"aiohttp", "asyncio", "graphs", "httpx", "langchain_core", "langgraph", "openai", "psycopg"}
HEAVY |= {"pydantic_settings", "slack_sdk", "structlog", "yaml"}
SCRIPT = """
import sys
from bot.cli import app

for arguments in (["--version"], ["--help"], *([name, "--help"] for name in sys.argv[1:])):
    assert app(arguments, standalone_mode=False) == 0
print(*sys.modules, file=sys.stderr)
"""


@pytest.mark.process
def test_help_and_version_import_nothing_heavy():
    commands = list(get_command(app).commands)
    ran = subprocess.run(
        [sys.executable, "-c", SCRIPT, *commands], capture_output=True, text=True, check=True
    )
    assert ran.stdout.startswith("sayso 0.")
    assert HEAVY & set(ran.stderr.split()) == set()

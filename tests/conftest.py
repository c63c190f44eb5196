"""Fixtures for every test: a real database, and stand-ins for outside services at the wire."""

import copy
import gc
import os
import re
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
import structlog
import trustme
from hypothesis import HealthCheck, settings

from bot.cli import YOUNG_OBJECTS
from graphs.runtime import secrets
from tests.support.model import ModelServer
from tests.support.postgres import temporary_postgres
from tests.support.schemas import remember_schemas
from tests.support.smtp import SmtpServer
from tests.support.tavily import TavilyServer

settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=50, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("quick")

# The default draws every local variable of a traceback, which takes seconds inside a graph.
structlog.configure(
    [structlog.dev.ConsoleRenderer(colors=False, exception_formatter=structlog.dev.plain_traceback)]
)

_OUTSIDE_SETTING = re.compile(
    r"(OPENAI|ANTHROPIC|GOOGLE|GEMINI|OPEN_METEO|LANGSMITH|LANGCHAIN|SAYSO|SLACK|SMTP|TAVILY)_.*"
    r"|PG[A-Z]+|DATABASE_URL|PORT|(HTTPS?|ALL|NO)_PROXY|(FORCE|NO)_COLOR",
    re.IGNORECASE,
)
_OUTSIDE = pytest.StashKey[dict]()
_FIXTURES_WITH_A_PROCESS = {"postgres", "tab"}


def pytest_configure(config):
    gc.set_threshold(YOUNG_OBJECTS)
    remember_schemas()
    # Before collection, because some libraries read these when they are imported.
    names = [name for name in os.environ if _OUTSIDE_SETTING.fullmatch(name)]
    config.stash[_OUTSIDE] = {name: os.environ.pop(name) for name in names}


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    return (os.cpu_count() or 1) + 1  # one of them is usually waiting for a timer


def pytest_collection_finish():
    gc.freeze()  # or each full search for garbage goes through every library


def pytest_itemcollected(item):
    if _FIXTURES_WITH_A_PROCESS.intersection(item.fixturenames):
        item.add_marker("process")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Keeps `make quick` quick: a test without the `process` marker fails when it starts one."""
    if item.get_closest_marker("process"):
        return (yield)
    start = subprocess.Popen.__init__

    def refuse_our_programs(self, args, *rest, **options):
        # Libraries may still ask the system about itself, as with `uname`.
        program = Path(os.fsdecode(args[0] if isinstance(args, list | tuple) else args))
        if program.is_relative_to(sys.prefix) or program.name in ("initdb", "pg_ctl"):
            pytest.fail(f"This test starts {program.name}. Give it @pytest.mark.process.")
        start(self, args, *rest, **options)

    with mock.patch.object(subprocess.Popen, "__init__", refuse_our_programs):
        return (yield)


@pytest.fixture(scope="session")
def _trusting_nobody():
    """No test leaves the machine, and loading the public authorities takes each HTTP client 100 ms."""
    with trustme.CA().cert_pem.tempfile() as file:
        yield {"SSL_CERT_FILE": file}


@pytest.fixture(autouse=True)
def _own_environment(request, _trusting_nobody):
    """Undoes a test's changes to the environment. Only `real_model` tests see the developer's settings."""
    is_real = request.node.get_closest_marker("real_model")
    with mock.patch.dict(os.environ, request.config.stash[_OUTSIDE] if is_real else _trusting_nobody):
        yield


@pytest.fixture(autouse=True)
def _own_secrets(monkeypatch):
    for name in ("_known", "_in_text", "_in_logs"):
        monkeypatch.setattr(secrets, name, copy.copy(getattr(secrets, name)))


@pytest.fixture(scope="session")
def postgres():
    with temporary_postgres() as server:
        yield server


@pytest.fixture
def database_url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture
def empty_database_url(postgres):
    with postgres.database(migrated=False) as url:
        yield url


@pytest.fixture
async def model():
    async with ModelServer() as server:
        yield server


@pytest.fixture
async def tavily():
    async with TavilyServer() as server:
        yield server


@pytest.fixture
async def smtp():
    async with SmtpServer() as server:
        yield server

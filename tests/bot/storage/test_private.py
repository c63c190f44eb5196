import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from bot.errors import SetupError
from bot.storage.private import private_postgres

pytestmark = pytest.mark.process

HOLDER = """
import pathlib, signal, sys
from bot.storage.private import private_postgres

signal.signal(signal.SIGINT, lambda *_: None)
with private_postgres(pathlib.Path(sys.argv[1])) as url:
    print(url, flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Like /root, pytest's folder is closed to the account that a root's server runs as."""
    return tmp_path_factory.mktemp("pg") / "it's é"


@contextmanager
def another_user_of(home):
    command = [sys.executable, "-c", HOLDER, home]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        yield process, process.stdout.readline().strip()


def ask(url, query):
    with psycopg.connect(url) as connection:
        return connection.execute(query).fetchone()


def is_up(url):
    return psycopg.pq.PGconn.ping(url.encode()) != psycopg.pq.Ping.NO_RESPONSE


def test_it_speaks_utf8_on_a_socket_that_nobody_else_can_reach(home):
    with private_postgres(home) as url:
        assert ask(url, "SELECT lower('É'), current_setting('listen_addresses')") == ("é", "")
        assert Path(psycopg.conninfo.conninfo_to_dict(url)["host"]).stat().st_mode & 0o077 == 0
    assert not is_up(url)


def test_the_last_user_out_stops_it_and_ctrl_c_does_not(home):
    with another_user_of(home) as (first, url):
        started = ask(url, "SELECT pg_postmaster_start_time()")
        with private_postgres(home) as second_url:
            assert second_url == url
        os.killpg(first.pid, signal.SIGINT)
        with private_postgres(home):
            first.communicate()
            assert ask(url, "SELECT pg_postmaster_start_time()") == started
    assert not is_up(url)


@pytest.mark.parametrize("kill_postgres", [False, True])
def test_data_survives_kill_9(home, kill_postgres):
    with another_user_of(home) as (first, url):
        with psycopg.connect(url) as connection:
            connection.execute(f"CREATE TABLE kept_{kill_postgres} AS SELECT 437")
        first.kill()
    if kill_postgres:
        pid_file = home / "postgres" / "postmaster.pid"
        pid = pid_file.read_text().split()[0]
        os.kill(int(pid), signal.SIGKILL)
    with private_postgres(home) as url:
        assert ask(url, f"TABLE kept_{kill_postgres}") == (437,)
    assert not is_up(url)


def test_a_path_too_long_for_a_socket_works(tmp_path):
    with private_postgres(tmp_path / ("long" * 30)) as url:
        sockets = Path(psycopg.conninfo.conninfo_to_dict(url)["host"])
        assert ask(url, "SELECT 1") == (1,)
        assert sockets.stat().st_mode & 0o077 == 0
    assert not sockets.exists()


def test_a_cluster_of_another_version_names_the_version(tmp_path):
    (tmp_path / "postgres").mkdir()
    (tmp_path / "postgres" / "PG_VERSION").write_text("7\n")
    with pytest.raises(SetupError, match="needs PostgreSQL 7"), private_postgres(tmp_path):
        pass


def test_a_server_that_cannot_start_shows_its_log(home):
    with private_postgres(home):
        pass
    overrides = home / "postgres" / "postgresql.auto.conf"
    overrides.write_text("no_such_option = 1\n")
    with pytest.raises(SetupError, match="no_such_option"), private_postgres(home):
        pass
    overrides.write_text("")


def test_an_unusable_folder_names_the_setting(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="SAYSO_DATA_DIR"), private_postgres(tmp_path / "file"):
        pass

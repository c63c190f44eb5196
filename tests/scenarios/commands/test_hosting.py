"""Databases and outputs that a host may bring."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import time
from pathlib import Path

import psycopg
import pytest
import yaml
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from bot.config.settings import load_settings
from bot.config.tables import Config
from bot.doctor.database import check_database
from bot.errors import SetupError
from bot.storage.migrate import migrate, schema_state
from tests.support.bot import SAYSO

ROOT = Path(__file__).parents[3]


async def findings(url, **limits):
    os.environ["DATABASE_URL"] = url
    config = Config.model_validate({"limits": limits})
    return [f"{level} {text}" async for level, text in check_database(load_settings(), config)]


async def on_connections(url, **limits):
    [line] = (each for each in await findings(url, **limits) if "A replica uses" in each)
    return line


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def hosted(postgres):
    """Makes a database whose owner is no superuser."""

    def create(options=""):
        postgres.execute(f"CREATE DATABASE rented OWNER renter {options}")
        return make_conninfo(postgres.url, user="renter", dbname="rented")

    postgres.execute("CREATE ROLE renter LOGIN")
    yield create
    postgres.execute("DROP DATABASE IF EXISTS rented WITH (FORCE)", "DROP ROLE renter")


async def test_sql_ascii_is_refused_with_a_fix_that_works(sayso, hosted, postgres):
    url = hosted("ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    ran = await sayso("doctor", DATABASE_URL=url)
    assert any("encoding is SQL_ASCII" in row[-1] for row in ran.rows("FAIL"))
    with pytest.raises(SetupError, match="encoding is SQL_ASCII") as refusal:
        await migrate(url)

    fix = re.search("`(.*)`", str(refusal.value))[1]
    postgres.execute("DROP DATABASE rented", fix.replace("name", "rented OWNER renter"))
    await migrate(url)


async def test_another_encoding_is_a_warning(hosted):
    found = await findings(hosted("ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0"))
    assert any(line.startswith("warn The database's encoding is LATIN1") for line in found)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["audit --format csv", "status", "--help"])
def test_a_full_disk_is_a_plain_error(command, database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run([SAYSO, *command.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert ran.returncode == 1
    assert re.fullmatch("Cannot write the output: No space left on device.*\n", ran.stderr)


async def test_connections_are_held_against_the_tightest_limit(hosted, postgres):
    url = hosted()
    assert re.match("ok .* 14 .* the 2 .* use 28. The server allows", await on_connections(url))
    assert re.match("warn .* use 1008, .*max_connections", await on_connections(url, connections=500))
    postgres.execute("ALTER DATABASE rented CONNECTION LIMIT 27")
    assert re.match("warn .* the database allows 27", await on_connections(url))
    postgres.execute("ALTER ROLE renter CONNECTION LIMIT 20")
    assert re.match("warn .* the role allows 20", await on_connections(url))
    assert (await on_connections(url, connections=6)).startswith("ok")


async def test_live_replicas_count(team, database_url):
    await team.sql("""INSERT INTO replicas (id, host, version, format, backend, seen_at)
        SELECT gen_random_uuid(), '', '', 3, 0, 'tomorrow' FROM generate_series(1, 3)""")
    assert "the 4 of a rolling update use 56" in await on_connections(database_url)


@pytest.fixture
def pooled(database_url):
    """PgBouncer in session mode, with room for 15."""
    if not shutil.which("pgbouncer"):
        pytest.skip("needs pgbouncer")
    address = conninfo_to_dict(database_url)
    folder = Path(address["host"])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # PgBouncer will not run as root, and another account cannot reach the folder by its path.
    server = make_conninfo(database_url, host="/proc/self/cwd" if os.geteuid() == 0 else str(folder))
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\npooled = {server}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\ndefault_pool_size = 15\n"
    )
    with subprocess.Popen(["pgbouncer", "pgbouncer.ini"], cwd=folder, user=folder.owner()) as pooler:
        try:
            while pooler.poll() is None:
                with socket.socket() as client:
                    if client.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.02)
            yield f"postgresql://sayso@127.0.0.1:{port}/pooled"
        finally:
            pooler.kill()


async def test_a_poolers_room_is_tried_out(pooled):
    assert re.match("ok .* use 14. The pooler gave", await on_connections(pooled, connections=3))
    assert re.match("warn .* use 28, and the pooler allows 15", await on_connections(pooled))


async def test_composes_password_may_hold_any_character_and_stays_out_of_logs(hosted, postgres):
    url, password = hosted(), "it's a \\ /%"
    environment = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["bot"]["environment"]
    assert (environment["PGPASSWORD"], "$" in environment["DATABASE_URL"]) == ("${POSTGRES_PASSWORD}", False)
    with psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute(psycopg.sql.SQL("ALTER ROLE renter PASSWORD {}").format(password))
        file = Path(conninfo_to_dict(url)["host"], "pg_hba.conf")
        rules = file.read_text()  # noqa: ASYNC240
        try:
            file.write_text(f"local all renter scram-sha-256\n{rules}")  # noqa: ASYNC240
            admin.execute("SELECT pg_reload_conf(), pg_sleep(0.3)")
            with pytest.raises(SetupError, match="password"):
                await schema_state(url)
            os.environ["PGPASSWORD"] = password
            await migrate(url)
        finally:
            file.write_text(rules)  # noqa: ASYNC240
            admin.execute("SELECT pg_reload_conf(), pg_sleep(0.1)")
    assert password in load_settings().secrets()


async def test_the_documented_commands_for_compose_move_a_database(sayso, team, empty_database_url):
    text = (ROOT / "docs/deployment.md").read_text().replace("\\\n", " ")
    dump, restore = map(shlex.split, re.findall(r"exec -T postgres (pg_.*) [<>] sayso.dump", text))
    await team.sql("INSERT INTO home_viewers VALUES ('U1', false)")
    restore[restore.index("--dbname=sayso")] = f"--dbname={empty_database_url}"

    saved = subprocess.check_output([*dump[:-1], team.env["DATABASE_URL"]])  # noqa: ASYNC221
    subprocess.run(restore, input=saved, check=True)  # noqa: ASYNC221

    assert (await sayso("status", DATABASE_URL=empty_database_url)).code == 0
    team.env["DATABASE_URL"] = empty_database_url
    assert await team.sql("SELECT person FROM home_viewers") == [{"person": "U1"}]

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

import bot.storage.migrate
from bot.errors import SetupError
from bot.storage.migrate import migrate, schema_state

FORMATS = Path(__file__).parents[2] / "scenarios/formats"


def run(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@pytest.fixture
def scripts(tmp_path, monkeypatch):
    """The first revision's folder, in a copy of the migrations."""
    copy = shutil.copytree(bot.storage.migrate._MIGRATIONS, tmp_path / "100% copy")
    monkeypatch.setattr(bot.storage.migrate, "_MIGRATIONS", copy)
    return copy / "0001"


async def test_replicas_can_race_to_migrate(empty_database_url):
    assert await schema_state(empty_database_url) == "empty"
    assert run(empty_database_url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []
    await asyncio.gather(*(migrate(empty_database_url) for _ in range(4)))
    assert await schema_state(empty_database_url) == "current"
    assert run(empty_database_url, "SELECT count(*) FROM checkpoints, store") == [(0,)]


async def test_scripts_run_in_name_order_and_verbatim(empty_database_url, scripts):
    (scripts / "z1.sql").write_text("CREATE TABLE sample (a text); INSERT INTO sample VALUES ('5% :x %s');")
    (scripts / "z2.sql").write_text("DO $$ BEGIN UPDATE sample SET a = a || '%%'::text; END $$;")
    await migrate(empty_database_url)
    assert run(empty_database_url, "SELECT a FROM sample") == [("5% :x %s%%",)]


async def test_a_clash_with_another_programs_table_changes_nothing(empty_database_url, scripts):
    (scripts / "z.sql").write_text("CREATE TABLE theirs ()")
    run(empty_database_url, "CREATE TABLE theirs ()")
    with pytest.raises(SetupError, match=r"theirs.*empty database"):
        await migrate(empty_database_url)
    tables = run(empty_database_url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    assert tables == [("theirs",)]


async def test_tables_go_to_the_default_schema(empty_database_url):
    run(empty_database_url, "CREATE SCHEMA mine")
    await migrate(f"{empty_database_url}&options=-csearch_path%3Dmine")
    assert run(empty_database_url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


async def test_langgraphs_tables_catch_up(database_url):
    run(database_url, "DROP TABLE store, store_migrations")
    assert await schema_state(database_url) == "behind"
    await migrate(database_url)
    assert await schema_state(database_url) == "current"


async def test_a_newer_database_is_refused(database_url):
    run(database_url, "UPDATE sayso_version SET version_num = '9999'")
    assert await schema_state(database_url) == "newer"
    with pytest.raises(SetupError, match="newer version"):
        await migrate(database_url)


def test_a_current_database_does_not_load_alembic(database_url):
    program = (
        "import asyncio, sys; from bot.storage.migrate import migrate; asyncio.run(migrate(sys.argv[1]));"
        "assert not {'alembic', 'sqlalchemy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, database_url], check=True)


@pytest.mark.parametrize("password", ["hunter2", "hunter2%zz"])
async def test_a_connection_failure_hides_the_password(tmp_path, password):
    with pytest.raises(SetupError, match="DATABASE_URL") as raised:
        await migrate(f"postgresql://ada:{password}@/sayso?host={tmp_path}")
    assert "hunter2" not in str(raised.value)


async def test_a_user_who_may_not_create_tables_is_told_so(empty_database_url):
    run(empty_database_url, "CREATE ROLE onlooker LOGIN; REVOKE CREATE ON SCHEMA public FROM public")
    with pytest.raises(SetupError, match="may create tables"):
        await migrate(f"{empty_database_url}&user=onlooker")


async def test_of_two_rows_for_one_message_the_later_is_kept(empty_database_url):
    database_url = empty_database_url
    run(database_url, (FORMATS / "0001/database.sql").read_text())
    run(
        database_url,
        """DELETE FROM posts;
        ALTER TABLE posts DROP CONSTRAINT posts_thread_fkey;
        INSERT INTO posts (key, thread, channel, ts, created_at) VALUES
            ('earlier', 'T', 'C1', '1.5', '2026-01-01'), ('later', 'T', 'C1', '1.5', '2026-01-02'),
            ('elsewhere', 'T', 'C2', '1.5', '2026-01-01'), ('unsent', 'T', 'C1', NULL, '2026-01-01'),
            ('file', 'T', 'C1', 'F1', '2026-01-01'), ('same file', 'T', 'C1', 'F1', '2026-01-02')""",
    )
    await migrate(database_url)
    kept = {key for (key,) in run(database_url, "SELECT key FROM posts")}
    assert kept == {"later", "elsewhere", "unsent", "file", "same file"}

"""/readyz names what keeps the bot from working, and recovers."""

import asyncio

import httpx
import pytest

from bot.http import health
from tests.support.serving import PATIENCE

FULL_DISK = """
CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$
"""


async def readiness(team, wanted):
    """The status, once the body has that text."""
    async with httpx.AsyncClient(base_url=team.url) as client, asyncio.timeout(PATIENCE):
        while wanted not in (response := await client.get("/readyz")).text:
            pass
    return response.status_code


async def test_a_revoked_token(team, workspace, monkeypatch):
    monkeypatch.setattr(health, "PROBE_SECONDS", 0.1)
    await team.start()
    revoked = workspace.fault("auth.test", error="token_revoked", times=None)
    assert await readiness(team, "SLACK_BOT_TOKEN (token_revoked)") == 503
    revoked.release()
    assert await readiness(team, "ok\n") == 200


async def test_a_read_only_database(team, postgres, monkeypatch):
    monkeypatch.setattr(health, "PROBE_SECONDS", 0.1)
    await team.start()
    [database] = await team.sql("SELECT current_database() AS name")
    for read_only, text, status in [("on", "read-only", 503), ("off", "ok\n", 200)]:
        postgres.execute(
            f"ALTER DATABASE {database['name']} SET default_transaction_read_only = {read_only}",
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{database['name']}'",
        )
        assert await readiness(team, text) == status


@pytest.mark.parametrize("table", ["requests", "posts"])
async def test_a_write_of_intake_or_a_job_that_finds_the_disk_full(team, workspace, monkeypatch, table):
    monkeypatch.setattr(health, "PROBE_SECONDS", 1)
    await team.start()
    await team.sql(FULL_DISK)
    await team.sql(f"CREATE TRIGGER full_disk BEFORE INSERT ON {table} EXECUTE FUNCTION full_disk()")
    team.say("@Sayso help")
    assert await readiness(team, "disk is full") == 503
    await team.sql(f"DROP TRIGGER full_disk ON {table}")
    assert await readiness(team, "ok\n") == 200


async def test_asking_often_does_not_ask_slack_often(team, workspace):
    await team.start()
    assert [await readiness(team, "ok\n") for _ in range(5)] == [200] * 5
    assert len(workspace.calls_to("auth.test")) <= 2  # the start, and one probe

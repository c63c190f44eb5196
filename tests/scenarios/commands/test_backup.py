import stat

import pytest

from bot.playground.workspace import MIA
from tests.support.model import call

PRIVATE = {"DATABASE_URL": ""}


@pytest.fixture
def server_url(postgres):
    """An empty database whose owner is no superuser, as a hosting service gives."""
    postgres.execute("CREATE ROLE tenant LOGIN PASSWORD 'a b''c'", "CREATE DATABASE hosted OWNER tenant")
    yield postgres.url.replace("sayso@/postgres", "tenant:a%20b%27c@/hosted")
    postgres.execute("DROP DATABASE hosted WITH (FORCE)", "DROP ROLE tenant")


async def test_a_waiting_approval_moves_from_the_private_database_to_a_server(
    sayso, team, workspace, model, smtp, server_url
):
    bot = await team.spawn(**PRIVATE)
    try:
        model.queue(call("send_email", to=["max@example.com"], subject="Moved", body="Hello"))
        asked = team.say("@Sayso mail Max")
        card = await team.card(asked)
        await bot.logged("turn.end")
        model.queue(call("order_status", order=1042), lambda request: request.tool_results[0])
        assert (await sayso("doctor", **PRIVATE)).code == 0
        assert (await sayso("backup", "hot.dump", **PRIVATE)).code == 0
        assert "alive" in (await sayso("status", **PRIVATE)).text
    finally:
        assert await bot.stop() == 0  # a kill would leave its database running
    assert (await sayso("backup", "cold.dump", **PRIVATE)).code == 0
    assert stat.S_IMODE((team.folder / "cold.dump").stat().st_mode) == 0o600

    assert (await sayso("restore", "hot.dump", SAYSO_DATA_DIR="new", **PRIVATE)).code == 0
    assert "Waiting approvals: 1" in (await sayso("status", SAYSO_DATA_DIR="new", **PRIVATE)).text

    assert (await sayso("restore", "cold.dump", DATABASE_URL=server_url)).code == 0
    team.env["DATABASE_URL"] = server_url
    await team.start()
    model.queue("It is sent.")
    await workspace.click(MIA, card, "Approve")
    await team.answer(asked)
    assert [mail.subject for mail in smtp.mails] == ["Moved"]
    assert "mail Max" in model.requests[-1].text


async def test_nothing_is_overwritten_and_half_a_backup_restores_nothing(sayso, team, empty_database_url):
    file = team.folder / "sayso.dump"
    assert (await sayso("backup", file.name)).code == 0
    assert "File exists" in (await sayso("backup", file.name)).refusal
    assert "holds Sayso's tables already" in (await sayso("restore", file.name)).refusal

    file.write_bytes(file.read_bytes()[:-40])
    assert "pg_restore failed" in (await sayso("restore", file.name, DATABASE_URL=empty_database_url)).refusal
    assert "none of Sayso's tables" in (await sayso("backup", "b", DATABASE_URL=empty_database_url)).refusal

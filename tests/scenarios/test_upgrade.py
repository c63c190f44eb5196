"""From the last release, run as it was from this repository's history, to this one."""

import asyncio
import io
import subprocess
import sys
import tarfile
from pathlib import Path

import psycopg
import pytest

from bot.playground.workspace import MIA
from tests.support.bot import Bot
from tests.support.cards import card_with, mail, reports
from tests.support.model import calls, say
from tests.support.serving import Hold

LAST_RELEASE = "744e7ea"
ROOT = Path(__file__).parents[2]


@pytest.fixture
def database_url(empty_database_url):
    return empty_database_url


@pytest.fixture
def last_release(team, workspace, tmp_path_factory):
    archive = subprocess.run(["git", "archive", LAST_RELEASE, "bot", "graphs"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout's history lacks {LAST_RELEASE}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(source := tmp_path_factory.mktemp("release"), filter="data")
    command = [sys.executable, "-c", "from bot.cli import main; main()", "run"]
    return Bot(team.folder, workspace, team.env | {"PYTHONPATH": str(source)}, command)


async def test_a_new_replica_waits_for_the_old_and_finishes_their_work(
    team, workspace, model, smtp, last_release
):
    (team.folder / "sayso.toml").write_text('[limits]\nshutdown_grace = "0.1s"')
    async with last_release as old:
        model.queue(calls(mail(subject="One"), mail(subject="Two")))
        mailing = team.say("@Sayso mail Lee twice")
        one, two = [await card_with(workspace, mailing, f"Subject: {each}") for each in ("One", "Two")]

        new = Bot(team.folder, workspace, team.env)
        starting = asyncio.create_task(new.start())
        try:
            waiting = await new.logged("migration.waiting")
            assert "Stop them all" in waiting["why"]
            await workspace.click(MIA, one, "Approve")  # the old one still serves
            await team.shows(one, "Done")
            model.queue(say("The first ", "try breaks off.").held(hold := Hold(), after=1))
            question = team.say("@Sayso tell me something")
            await hold.reached()
            assert await team.sql("SELECT version_num FROM sayso_version") == [{"version_num": "0002"}]

            model.queue("The whole answer.", reports)
            assert await old.stop() == 0
            await starting
            assert (await team.answer(question)).text == "The whole answer."
            await workspace.click(MIA, two, "Approve")
            assert (await team.answer(mailing)).text.count("Sent to") == 2
            await team.shows(two, "Done")
        finally:
            starting.cancel()
            await new.kill()

    assert [each.subject for each in smtp.mails] == ["One", "Two"]
    assert len(await team.sql("SELECT FROM approvals")) == 2
    # What an old replica that was only paused would try when it woke.
    for statement in (
        "SELECT nextval('job_epochs')",
        "INSERT INTO replicas VALUES (gen_random_uuid(), '', '', 0)",
    ):
        with pytest.raises(psycopg.DatabaseError):
            await team.sql(statement)

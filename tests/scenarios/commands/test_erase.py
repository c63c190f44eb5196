"""What is erased is in no table afterwards."""

import subprocess
import sys

import pytest

from bot.playground.workspace import GENERAL, MAX, MIA, TEAM_ID
from tests.support.bot import SAYSO
from tests.support.model import call, error
from tests.support.serving import Hold

MARKER = "zebra-4711"
MAIL = call("send_email", to=["max@example.com"], subject="Hello", body=MARKER)
ROUTINE = f"""[routines.digest]
owner = "{MIA.id}"
channel = "{GENERAL.id}"
request = "Sum up."
cron = "0 9 * * *"
"""


def key_of(message):
    return f"{TEAM_ID}:{message.channel}:{message.ts}"


async def tables_with(team, text):
    """A row's text shows bytea in hex."""
    found = set()
    for table in await team.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        query = f"""SELECT FROM {table["tablename"]} AS each
            WHERE strpos(each::text, %(text)s) > 0 OR strpos(each::text, %(hex)s) > 0"""
        if await team.sql(query, text=text, hex=text.encode().hex()):
            found.add(table["tablename"])
    return found


@pytest.fixture
def ask(team, model, settled):
    model.script("Fine.")

    async def ask(text, **how):
        await team.answer(asked := team.say(text, **how))
        await settled()
        return asked

    return ask


async def test_a_direct_message_goes_with_its_copies_and_does_not_spread(sayso, team, workspace, model, ask):
    await team.start()
    direct = workspace.dm(MIA)
    before = await ask("my cat is Tom", where=direct)
    secret = await ask(f"the code is {MARKER}", where=direct, files={"code.txt": MARKER.encode()})
    gap, *later = [await ask(text, where=direct) for text in ("one", "two", "three")]
    # As retention leaves it: a link of the chain is missing.
    await team.sql("UPDATE threads SET previous = NULL WHERE key = %(key)s", key=key_of(gap))
    assert {"checkpoint_blobs", "step_messages", "files"} <= await tables_with(team, MARKER)

    ran = await sayso("threads", "delete", key_of(secret))

    assert [row[0] for row in ran.rows(TEAM_ID)] == [key_of(each) for each in (gap, *later)]
    assert await team.sql("SELECT key FROM threads") == [{"key": key_of(before)}]
    await ask("and now?", where=direct)
    assert "Tom" in model.requests[-1].text
    assert await tables_with(team, MARKER) == set()


@pytest.mark.parametrize("then", ["Fine.", error(400, "No.")], ids=["answered", "failed"])
async def test_a_message_that_an_earlier_turn_took_in_goes_from_there_too(
    sayso, team, workspace, model, ask, settled, then
):
    await team.start()
    model.queue(call("write_file", name="a.txt", content="a").held(hold := Hold()), then)
    first = team.say("think", where=workspace.dm(MIA))
    await hold.reached()
    second = await team.stored(team.say(f"about {MARKER}", where=workspace.dm(MIA)))
    hold.release()
    await settled()
    assert MARKER in model.requests[1].text

    assert key_of(first) in (await sayso("threads", "delete", key_of(second))).text
    assert await tables_with(team, MARKER) == set()


async def test_nothing_goes_while_a_turn_waits_in_a_copy(sayso, team, workspace, model, ask, settled):
    await team.start()
    first = await ask(MARKER, where=workspace.dm(MIA))
    model.queue(MAIL)
    await team.card(second := team.say("mail it", where=workspace.dm(MIA)))
    await settled()

    for command in (("threads", "delete", key_of(first)), ("erase", "--person", MIA.id, "--yes")):
        assert f"a turn runs or waits in {key_of(second)}" in (await sayso(*command)).refusal
    assert len(await team.sql("SELECT FROM threads")) == 2


async def test_a_request_that_was_passed_to_a_dm_goes_too_and_its_origin_is_named(
    sayso, team, workspace, ask
):
    await team.start()
    origin = await ask(f"@Sayso {MARKER}")
    for erased, words in ((None, "These threads stay"), (origin, "Also erased")):
        private = await ask(MARKER, where=workspace.dm(MIA))
        query = "UPDATE threads SET shares_to = %(origin)s WHERE direct"
        await team.sql(query, origin=key_of(origin))
        ran = await sayso("threads", "delete", key_of(erased or private))
        assert words in ran.text
        assert ran.rows(TEAM_ID) == [[key_of(private if erased else origin)]]
    assert await tables_with(team, MARKER) == set()


async def test_a_routines_last_result_goes_and_the_run_that_saw_one_is_named(sayso, team, model):
    await team.start(ROUTINE)
    model.queue("First.", "Second.", MARKER)
    ended = "SELECT thread FROM requests WHERE state = 'done' ORDER BY id"
    for count in (1, 2, 3):
        assert (await sayso("routines", "run", "digest")).code == 0
        while len(runs := [each["thread"] for each in await team.sql(ended)]) < count:
            pass
    await team.stop()
    assert "routines" in await tables_with(team, MARKER)

    assert (await sayso("threads", "delete", runs[0])).rows(TEAM_ID) == [[runs[1]]]
    await sayso("threads", "delete", runs[2])
    assert await tables_with(team, MARKER) == set()


async def test_retention_leaves_a_later_direct_message_working(team, workspace, model, ask):
    await team.start()
    old = await ask("my cat is Tom", where=workspace.dm(MIA))
    await ask("and my dog is Rex", where=workspace.dm(MIA))
    await team.stop()
    query = "UPDATE threads SET active_at = now() - interval '31 days' WHERE key = %(key)s"
    await team.sql(query, key=key_of(old))

    bot = await team.spawn('[retention]\nthreads = "30d"')
    assert (await bot.logged("threads.erased"))["count"] == 1
    await ask("who are they?", where=workspace.dm(MIA))
    assert "Rex" in model.requests[-1].text


async def test_a_person_is_erased_and_what_stays_is_named(sayso, team, workspace, model, ask, settled):
    await team.start(ROUTINE)
    direct = workspace.dm(MIA)
    for where in (direct, GENERAL):
        model.queue(call("remember", fact=MARKER))
        await ask(f"@Sayso remember {MARKER}", where=where)
    await ask("read this", where=direct, files={"code.txt": MARKER.encode()})
    model.queue(MAIL)
    card = await team.card(mailed := team.say("@Sayso mail it"))
    await workspace.click(MIA, card, "Approve")
    await team.answer(mailed)
    others = await ask("@Sayso hello", by=MAX, where=workspace.dm(MAX))
    await team.stop()
    values = {"mia": MIA.id, "max": MAX.id, "dm": direct.id, "text": MARKER, "other": key_of(others)}
    for statement in (
        "INSERT INTO files (scope, name, content) VALUES (%(dm)s, 'notes', convert_to(%(text)s, 'UTF8'))",
        "INSERT INTO feedback SELECT id, %(mia)s, true FROM requests",
        "INSERT INTO remarks VALUES (%(other)s, '1', %(mia)s)",
        "INSERT INTO absences VALUES (%(mia)s, %(max)s, 'tomorrow'), (%(max)s, %(mia)s, 'tomorrow')",
        "INSERT INTO home_viewers VALUES (%(mia)s, false)",
        "INSERT INTO connections (person, server, url) VALUES (%(mia)s, 'tracker', %(text)s)",
        "INSERT INTO account_secrets VALUES ('token', %(mia)s, convert_to(%(text)s, 'UTF8'))",
        """INSERT INTO grants SELECT id, requester, tool, '', '', ARRAY[requester], 1, now(), 'tomorrow'
            FROM approvals WHERE tool = 'send_email'""",
        """INSERT INTO routines (id, owner, channel, direct, request, sources, unattended, zone, hook,
                failures, triggered, result_sources)
            VALUES ('r.1', %(mia)s, %(dm)s, true, %(text)s, '[]', false, 'UTC', true, 0, 0, '[]')""",
    ):
        await team.sql(statement, **values)

    ran = await sayso("erase", "--person", MIA.id, "--yes")

    assert await tables_with(team, MARKER) == {"audit"}
    assert await tables_with(team, MIA.id) == {"audit", "daily_usage", "remarks", "routines"}
    assert await team.sql("SELECT key FROM threads") == [{"key": key_of(others)}]
    erased, stays = ran.text.split("What stays:")
    for words in ("DM threads: 2", "they asked: 2", "Memories: 2", "Routines: 1", "given: 1", key_of(mailed)):
        assert words in erased
    for words in (
        "audit record",
        "in Slack",
        "Backups",
        key_of(others),
        "revoked at tracker",
        "toml: digest",
    ):
        assert words in stays
    assert '"why": "erased"' in (await sayso("audit")).text


async def test_the_files_of_a_dm_without_threads_go_once_it_is_named(sayso, team, workspace, ask):
    await team.start()
    await ask("hello", by=MAX, where=workspace.dm(MAX))
    own, erase = workspace.dm(MIA).id, ("erase", "--person", MIA.id, "--yes")
    await team.sql("INSERT INTO files (scope, name, content) VALUES (%(dm)s, 'notes', '')", dm=own)

    assert "Name it with --dm" in (await sayso(*erase)).text
    assert "somebody else's" in (await sayso(*erase, "--dm", workspace.dm(MAX).id)).refusal
    assert "direct message" in (await sayso(*erase, "--dm", GENERAL.id)).refusal
    assert "files in their DM: 1" in (await sayso(*erase, "--dm", own)).text


def test_it_asks_first_and_needs_no_extra(database_url, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    bare = "import sys; sys.modules['cryptography'] = None; from bot.cli import main; main()"
    for program, answer, code in (([SAYSO], "n\n", 1), ([sys.executable, "-c", bare], "y\n", 0)):
        command = [*program, "erase", "--person", MIA.id]
        ran = subprocess.run(command, input=answer, capture_output=True, text=True, cwd=tmp_path)
        assert (ran.returncode, "Erased the data" in ran.stdout) == (code, not code), ran.stderr

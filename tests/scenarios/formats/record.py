"""Records what this release stores, for every later one to open.

    pytest tests/scenarios/formats/record.py

It writes a folder named after the latest migration, and refuses to replace one.
"""

import re
import subprocess
from pathlib import Path

from bot.playground.workspace import MIA
from bot.storage.postgres_programs import find_programs
from tests.support.model import call, json_reply, say
from tests.support.serving import Hold


def mail(subject):
    return call("send_email", to=["max@example.com"], subject=subject, body="Hello")


async def test_record(team, workspace, model, database_url, tmp_path):
    await team.start()
    model.queue(call("remember", fact="the plan is called Heron"), "Noted.")
    finished = await team.ask("@Sayso remember that the plan is called Heron")
    model.queue("Seen.")
    await team.ask("a file", finished, files={"a.txt": b"Attached"})
    model.queue(mail("Denied"), "Not sent.")
    denied = team.say("mail Max", finished)
    await workspace.click(MIA, await team.card(denied), "Deny")
    await team.answer(denied)

    model.queue(call("schedule", request="Remind Mia of Heron", cron="0 9 5 1 *"), "Saved.")
    await workspace.click(MIA, await team.card(asked := team.say("@Sayso remind me each year")), "Approve")
    await team.answer(asked)

    model.queue(mail("Waiting"))
    await team.card(team.say("@Sayso send the waiting mail"))

    plan = json_reply({"steps": ["Work out 23 times 19", "Mail it"]})
    model.queue(plan, call("run_python", code="23 * 19"), "It is 437.", mail("Task"))
    await team.card(team.say("@Sayso task: work it out and mail it"))
    await team.restart('[limits]\nrunning_turns = 1\nshutdown_grace = "1s"')

    model.queue(say("never").held(hold := Hold()))
    team.say("@Sayso the running request")
    await hold.reached()
    queued = team.say("@Sayso the queued request")
    await workspace.until(lambda: all(each.acked for each in workspace.deliveries_of(queued)))
    await team.stop()

    [latest] = await team.sql("SELECT version_num FROM sayso_version")
    folder = Path(__file__).with_name(latest["version_num"])
    folder.mkdir()
    workspace.save(folder / "workspace.json")
    (folder / "database.sql").write_text(dump(database_url, tmp_path))


def dump(url, anywhere):
    options = ["--no-owner", "--no-privileges", "--no-comments", "--column-inserts", "--rows-per-insert=100"]
    text = subprocess.check_output([find_programs(anywhere) / "pg_dump", *options, url], text=True)
    statements = text[text.index("CREATE ") :].partition("\\unrestrict")[0]
    return "SET check_function_bodies = false;\n" + re.sub(r"(?m)^--\n(--.*\n)+\n*", "", statements)

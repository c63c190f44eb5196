"""What each release stored opens, whole, in this one. The recorded folders never change."""

from pathlib import Path

import psycopg
import pytest

from bot.playground.workspace import MIA
from bot.storage.jobs import FORMAT
from tests.support.model import call, json_reply

FORMATS = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))
MIGRATIONS = Path(__file__).parents[3] / "bot/storage/migrations/versions"


@pytest.fixture
def database_url(empty_database_url):
    return empty_database_url


def carry_on(request):
    if request.schema_name or request.forced_tool:
        return json_reply({"met": True, "missing": "", "answer": "The task is done."})
    if request.tool_results:
        return request.tool_results[0]
    return call("read_file", name="a.txt") if "attach" in request.last_user_text else request.last_user_text


def test_the_current_format_is_recorded():
    assert FORMATS[-1].name == max(path.name[:4] for path in MIGRATIONS.glob("[0-9]*.py")) == f"{FORMAT:04}"


@pytest.mark.parametrize("recorded", FORMATS, ids=lambda folder: folder.name)
async def test_what_was_under_way_finishes(recorded, team, workspace, model, smtp, database_url):
    async with await psycopg.AsyncConnection.connect(database_url) as connection:
        await connection.execute((recorded / "database.sql").read_text())
    await team.sql(
        "UPDATE approvals SET expires_at = now() + interval '1 day'"
    )  # as on the day of the upgrade
    workspace.load(recorded / "workspace.json")
    audit = await team.sql("SELECT * FROM audit ORDER BY id")

    def asked(words):
        return next(m for m in workspace.store.messages.values() if words in m.text and not m.from_bot)

    model.script(carry_on)
    await team.start()

    for words in ("the running request", "the queued request"):
        assert words in (await team.answer(asked(words))).text
    for words, ending in [("the waiting mail", "max@example.com"), ("task:", "The task is done.")]:
        await workspace.click(MIA, await team.card(asked(words)), "Approve")
        assert ending in (await team.answer(asked(words))).text
    assert [mail.subject for mail in smtp.mails] == ["Waiting", "Task"]
    assert any("It is 437." in request.text for request in model.requests)

    assert "Attached" in (await team.ask("what did I attach?", asked("remember that"))).text
    assert "- Mia: the plan is called Heron" in model.requests[-1].text
    assert "Not sent." in model.requests[-1].text
    assert (await team.sql("SELECT * FROM audit ORDER BY id"))[: len(audit)] == audit
    assert model.refusals == []
    if recorded.name >= "0003":
        model.queue(call("manage_routines", action="list"))
        assert "Remind Mia of Heron" in (await team.ask("@Sayso my routines")).text

import gettext

import psycopg
import pytest

from graphs import catalogue
from graphs.runtime.sources import OUTSIDE, ThreadSources
from graphs.tools.mail import Mailer, mail_tools
from graphs.tools.memory import memory_tools
from graphs.tools.sql.database import Database, SqlOptions
from graphs.tools.sql.tools import sql_tools
from tests.support.graphs import call_tool, make_context


class Shouting(gettext.NullTranslations):
    """A language in which every entry differs from English."""

    english = catalogue._entries("en")

    def gettext(self, code):
        return self.english.gettext(code) + "!"

    def ngettext(self, *entry):
        return self.english.ngettext(*entry) + "!"


@pytest.fixture
def previews(monkeypatch):
    monkeypatch.setattr(catalogue, "_entries", {"en": Shouting.english, "xx": Shouting()}.get)

    async def previews(tool, **args):
        english = await call_tool(tool, args, make_context(sources=ThreadSources([OUTSIDE])))
        with catalogue.speaking("xx"):
            other = await call_tool(tool, args, make_context(sources=ThreadSources([OUTSIDE])))
        return english.context.approvals.previews[0], other.context.approvals.previews[0]

    return previews


async def test_a_preview_is_translated_and_its_fingerprint_is_not(previews, empty_database_url):
    with psycopg.connect(empty_database_url) as connection:
        connection.execute("CREATE TABLE a (at date UNIQUE); INSERT INTO a VALUES ('2030-01-05')")
        connection.execute("CREATE TABLE b (at date REFERENCES a (at) ON UPDATE CASCADE)")
    *_, sql_execute = sql_tools(Database(empty_database_url, SqlOptions()))
    [send_email], [remember] = mail_tools(Mailer("smtp://mail.invalid", "sayso@example.com")), memory_tools()
    pairs = [
        await previews(sql_execute, sql="UPDATE a SET at = now()"),
        await previews(sql_execute, sql="TRUNCATE b"),
        await previews(send_email, to="a@example.com", subject="Hi", body="Hello"),
        await previews(remember, fact="Lunch is at noon"),
    ]
    for english, other in pairs:
        assert (other.text != english.text, other.text.replace("!", "")) == (True, english.text)
        assert other.fingerprint == english.fingerprint
    assert pairs[0][1].text.endswith("(now(), when it runs)!")

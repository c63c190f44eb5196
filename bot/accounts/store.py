"""The tables `connections` and `sign_ins`."""

import secrets
import uuid
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from psycopg.types.json import Json

from bot.storage.database import Source, from_row, row, rows
from bot.storage.jobs import Job
from graphs.runtime.accounts import SignInState

SIGN_IN = "sign_in"  # the job that shows a sign-in, expires it, and wakes its turn
MAX_BROWSERS, MAX_WRONG_CODES = 20, 5
LISTING_LASTS = timedelta(hours=1)

_COLUMNS = "*, expires_at - now() AS time_left"
_IS_OPEN = "state = 'waiting' AND expires_at > now()"
_OPEN = """
WITH opened AS (
    INSERT INTO sign_ins (request, thread, person, server, expires_at)
    SELECT %(request)s, %(thread)s, %(person)s, %(server)s, now() + %(lasts)s WHERE fence(%(epoch)s)
    -- A person whose new token was refused at once must not be asked round and round.
    ON CONFLICT (request, server) DO UPDATE SET state = replace(sign_ins.state, 'connected', 'expired')
    RETURNING id, state
)
SELECT state, enqueue(%(job)s, id::text) FROM opened
"""
_CONNECT = """
WITH connected AS (
    INSERT INTO connections (person, server, url) VALUES (%(person)s, %(server)s, %(url)s)
    ON CONFLICT (person, server) DO UPDATE SET url = excluded.url, tools = NULL
), ended AS (
    UPDATE sign_ins SET state = 'connected'
    WHERE (person, server, state) = (%(person)s, %(server)s, 'waiting') RETURNING id
)
SELECT enqueue(%(job)s, id::text) FROM ended
"""
_SAVE_TOOLS = """
INSERT INTO connections (person, server, url, tools, listed_at)
VALUES (%(person)s, %(server)s, %(url)s, %(tools)s, now())
ON CONFLICT (person, server) DO UPDATE SET url = excluded.url, tools = excluded.tools, listed_at = now()
"""
_CONFIRM = f"""
WITH shown AS (
    SELECT (SELECT min(key) FROM jsonb_each_text(codes) WHERE value = %(code)s) AS its
    FROM sign_ins WHERE id = %(id)s
)
UPDATE sign_ins SET browser = coalesce(its, browser), confirmed_at = now(),
    wrong_codes = wrong_codes + (its IS NULL)::int,
    state = CASE WHEN its IS NULL AND wrong_codes + 1 >= %(most)s THEN 'declined' ELSE state END
FROM shown WHERE id = %(id)s AND person = %(person)s AND {_IS_OPEN}
RETURNING its IS NOT NULL AS is_right, enqueue(%(job)s, id::text)
"""


@dataclass(frozen=True)
class Connection:
    """A person's account at a server."""

    person: str
    server: str
    url: str
    tools: list[dict[str, Any]] | None
    is_stale: bool  # the list of tools


@dataclass(frozen=True)
class SignIn:
    """A Connect button, and the turn that waits for it."""

    id: uuid.UUID
    request: int
    thread: str
    person: str
    server: str
    state: SignInState
    browser: str | None
    time_left: timedelta

    @property
    def is_open(self) -> bool:
        return self.state == "waiting" and self.time_left > timedelta(0)


async def connections_of(source: Source, person: str) -> list[Connection]:
    query = """SELECT *, listed_at < now() - %(age)s AS is_stale FROM connections
        WHERE person = %(person)s ORDER BY server"""
    return [
        from_row(Connection, each) for each in await rows(source, query, person=person, age=LISTING_LASTS)
    ]


async def connect(source: Source, person: str, server: str, url: str) -> None:
    """Every turn that waits for this account goes on."""
    await rows(source, _CONNECT, person=person, server=server, url=url, job=SIGN_IN)


async def save_tools(source: Source, person: str, server: str, url: str, tools: list[dict[str, Any]]) -> None:
    await rows(source, _SAVE_TOOLS, person=person, server=server, url=url, tools=Json(tools))


async def forget_tools(source: Source, person: str, server: str) -> None:
    query = "UPDATE connections SET tools = NULL WHERE (person, server) = (%(person)s, %(server)s)"
    await rows(source, query, person=person, server=server)


async def disconnect(source: Source, person: str, server: str) -> None:
    query = "DELETE FROM connections WHERE (person, server) = (%(person)s, %(server)s)"
    await rows(source, query, person=person, server=server)


async def open_sign_in(job: Job, request: int, person: str, server: str, lasts: timedelta) -> SignInState:
    """A request gets one for each server, however often it runs."""
    values = {"request": request, "thread": job.subject, "person": person, "server": server, "lasts": lasts}
    state: SignInState = (await job.write(_OPEN, job=SIGN_IN, **values))[0]["state"]
    return state


async def get(source: Source, sign_in: uuid.UUID) -> SignIn | None:
    found = await row(source, f"SELECT {_COLUMNS} FROM sign_ins WHERE id = %(id)s", id=sign_in)
    return from_row(SignIn, found) if found else None


async def confirmed_in(source: Source, browser: str) -> SignIn | None:
    """The latest, since people may share a browser."""
    query = f"SELECT {_COLUMNS} FROM sign_ins WHERE browser = %(browser)s ORDER BY confirmed_at DESC LIMIT 1"
    found = await row(source, query, browser=browser)
    return from_row(SignIn, found) if found else None


async def code_for(source: Source, sign_in: SignIn, browser: str) -> str | None:
    """The same each time for one browser. None once too many have asked."""
    query = """UPDATE sign_ins SET codes = jsonb_build_object(%(browser)s::text, %(code)s::text) || codes
        WHERE id = %(id)s AND (codes ? %(browser)s OR (SELECT count(*) FROM jsonb_each(codes)) < %(most)s)
        RETURNING codes ->> %(browser)s AS code"""
    code = f"{secrets.randbelow(10**6):06}"
    found = await row(source, query, id=sign_in.id, browser=browser, code=code, most=MAX_BROWSERS)
    return found["code"] if found else None


async def confirm(source: Source, sign_in: uuid.UUID, person: str, code: str) -> bool | None:
    """Whether a browser was shown this code. None where the sign-in is over, or is not that person's."""
    found = await row(
        source, _CONFIRM, id=sign_in, person=person, code=code, most=MAX_WRONG_CODES, job=SIGN_IN
    )
    return found["is_right"] if found else None


async def end(source: Source, sign_in: SignIn, state: SignInState) -> None:
    query = """WITH ended AS (UPDATE sign_ins SET state = %(state)s WHERE id = %(id)s AND state = 'waiting')
        SELECT enqueue(%(job)s, %(id)s::text)"""
    await rows(source, query, id=sign_in.id, state=state, job=SIGN_IN)

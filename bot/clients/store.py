"""The table `client_requests`: the idempotency keys of each request, and when it started."""

from dataclasses import dataclass
from datetime import datetime

from bot.storage.database import Connection, Source, from_row, row, rows


@dataclass(frozen=True)
class ClientRequest:
    """What is kept of a request beside its approval."""

    scope: str
    digest: str
    start_key: str | None
    started_at: datetime | None


async def reserve(connection: Connection, scope: str, client: str, key: str, digest: str) -> ClientRequest:
    """The request that holds this key, which is an earlier one if there is any."""
    insert = """INSERT INTO client_requests (scope, client, key, digest)
        VALUES (%(scope)s, %(client)s, %(key)s, %(digest)s) ON CONFLICT DO NOTHING"""
    await rows(connection, insert, scope=scope, client=client, key=key, digest=digest)
    query = "SELECT * FROM client_requests WHERE client = %(client)s AND key = %(key)s"
    return from_row(ClientRequest, (await rows(connection, query, client=client, key=key))[0])


async def get(source: Source, scope: str) -> ClientRequest | None:
    found = await row(source, "SELECT * FROM client_requests WHERE scope = %(scope)s", scope=scope)
    return from_row(ClientRequest, found) if found else None


async def record_start(connection: Connection, scope: str, key: str | None) -> None:
    query = "UPDATE client_requests SET start_key = %(key)s, started_at = now() WHERE scope = %(scope)s"
    await rows(connection, query, scope=scope, key=key)

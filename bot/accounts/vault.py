"""The table `account_secrets`: the MCP SDK's OAuthStore, encrypted under SAYSO_TOKEN_KEY."""

import base64
import hashlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import TYPE_CHECKING

from bot.storage.database import Pool, Source, row, rows

# cryptography is imported late: it comes with the mcp extra, and erasing must work without that.
if TYPE_CHECKING:
    from cryptography.fernet import Fernet, MultiFernet
    from mcp.client.oauth import StoreKey

_INSERT = """INSERT INTO account_secrets VALUES (%(key)s, %(person)s, %(new)s, now() + %(ttl)s::interval)
    ON CONFLICT DO NOTHING RETURNING key"""
_UPDATE = """UPDATE account_secrets SET value = %(new)s, expires_at = now() + %(ttl)s::interval
    WHERE key = %(key)s AND value = %(old)s RETURNING key"""
_DELETE = "DELETE FROM account_secrets WHERE key = %(key)s AND value = %(old)s RETURNING key"


class Vault:
    """Writes with the first key and reads with any. What none opens counts as absent, but is kept."""

    def __init__(self, pool: Pool, keys: Sequence[str]) -> None:
        from cryptography.fernet import Fernet, MultiFernet

        ciphers = [Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.encode()).digest())) for key in keys]
        self._pool, self._first, self._any = pool, ciphers[0], MultiFernet(ciphers)

    async def get(self, key: "StoreKey", /) -> str | None:
        return (await self._read(str(key)))[0]

    async def compare_and_set(
        self, key: "StoreKey", expected: str | None, value: str | None, ttl: int | None, /
    ) -> bool:
        current, old = await self._read(str(key))
        if current != expected:
            return False
        written = await rows(
            self._pool,
            _INSERT if old is None else _DELETE if value is None else _UPDATE,
            key=str(key),
            person=key.context.user_id if key.context else None,
            old=old,
            # With its key inside, so that a value is of no use in another person's row.
            new=self._first.encrypt(f"{key} {value}".encode()),
            ttl=None if ttl is None else timedelta(seconds=ttl),
        )
        return bool(written)

    async def rotate(self) -> int:
        """Encrypts with the first key whatever has another. Returns how many values no key opens."""
        await rows(self._pool, "DELETE FROM account_secrets WHERE expires_at < now()")
        query = "UPDATE account_secrets SET value = %(new)s WHERE key = %(key)s AND value = %(value)s"
        closed = 0
        for each in await rows(self._pool, "SELECT key, value FROM account_secrets"):
            if _opened(self._any, each["value"]) is None:
                closed += 1
            elif _opened(self._first, each["value"]) is None:
                await rows(self._pool, query, new=self._any.rotate(each["value"]), **each)
        return closed

    async def _read(self, key: str) -> tuple[str | None, bytes | None]:
        """The value, and the bytes that are stored."""
        query = "SELECT value, expires_at <= now() AS is_over FROM account_secrets WHERE key = %(key)s"
        if not (found := await row(self._pool, query, key=key)):
            return None, None
        its_key, _, value = (_opened(self._any, found["value"]) or "").partition(" ")
        return value if its_key == key and not found["is_over"] else None, found["value"]


def _opened(cipher: "Fernet | MultiFernet", stored: bytes) -> str | None:
    from cryptography.fernet import InvalidToken

    with suppress(InvalidToken):
        return cipher.decrypt(stored).decode()
    return None


async def erase_secrets(source: Source, person: str) -> None:
    await rows(source, "DELETE FROM account_secrets WHERE person = %(person)s", person=person)

"""Access tokens for a mail server that takes OAuth in place of a password, as Microsoft 365 does."""

import asyncio
import time
from dataclasses import dataclass, field

import httpx
from langchain_core.tools import ToolException

from graphs.runtime.secrets import mask
from graphs.text import one_line

RENEW_BEFORE = 120  # seconds before a token's end


@dataclass(repr=False)
class MailTokens:
    """By the client credentials grant or, given a refresh token, by that."""

    url: str
    client_id: str
    client_secret: str
    scope: str | None
    refresh_token: str
    _token: str = ""
    _good_until: float = 0
    _fetching: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def get(self) -> str:
        async with self._fetching:
            if time.time() >= self._good_until:
                await self._fetch()
            return self._token

    def forget(self) -> None:
        self._good_until = 0

    async def _fetch(self) -> None:
        form = {
            "grant_type": "refresh_token" if self.refresh_token else "client_credentials",
            **{
                name: getattr(self, name) for name in ("client_id", "client_secret", "scope", "refresh_token")
            },
        }
        try:
            async with httpx.AsyncClient() as client:
                response = await client.post(self.url, data={name: v for name, v in form.items() if v})
            answer = dict(response.json())
            if "access_token" not in answer:
                raise ValueError(
                    answer.get("error_description") or answer.get("error") or response.status_code
                )
            self._good_until = time.time() + float(answer.get("expires_in", 0)) - RENEW_BEFORE
        except (httpx.HTTPError, ValueError, TypeError) as error:
            why = one_line(mask(str(error)), 300) or type(error).__name__
            raise ToolException(f"SMTP_OAUTH_TOKEN_URL gave no token, so nothing was sent: {why}") from None
        self._token = answer["access_token"]

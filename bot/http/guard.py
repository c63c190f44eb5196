"""What stands before a public route: a bearer token, a limit on its rate, and a limit on its body.

Call them in that order, so that a stranger uses up nobody's rate and gets no body read.
"""

import asyncio
import hashlib
import hmac
import json
import math
import os
import re
import time
from collections import deque
from collections.abc import Mapping
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.errors import SetupError
from graphs.runtime.secrets import register_secrets

SHORTEST_TOKEN = 16
BODY_SECONDS = 30


class Refusal(web.HTTPException):
    """An error as JSON: `error` is a code for programs, and `message` says what to do."""

    def __init__(
        self, status: int, error: str, message: str, headers: Mapping[str, str] | None = None, **more: Any
    ) -> None:
        self.status_code = status
        text = json.dumps({"error": error, "message": message, **more})
        super().__init__(headers=headers, text=text, content_type="application/json")


class Tokens:
    """Tells who is calling. `variables` has the environment variable of each [table.NAME], by name."""

    def __init__(self, table: str, variables: Mapping[str, str]) -> None:
        self._names: dict[bytes, str] = {}
        for name, variable in variables.items():
            token = os.environ.get(variable, "").strip()
            if not re.fullmatch(rf"[!-~]{{{SHORTEST_TOKEN},}}", token):
                # The variable goes unnamed while it is unset, in case the token itself was written there.
                problem = (
                    f"{variable} is too short or odd" if token else "the variable in token_env is not set"
                )
                raise SetupError(
                    f"[{table}.{name}]: {problem}. A token is {SHORTEST_TOKEN} or more ASCII characters with "
                    "no space, such as the output of `openssl rand -hex 24`."
                )
            register_secrets(token)
            if (other := self._names.setdefault(_digest(token), name)) != name:
                raise SetupError(f"[{table}.{other}] and [{table}.{name}] share a token. Give each its own.")

    def identify(self, request: web.Request) -> str:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        given = _digest(token.strip())  # digests are equally long, so the time tells nothing
        names = [name for digest, name in self._names.items() if hmac.compare_digest(digest, given)]
        if scheme.lower() != "bearer" or not names:
            message = "The token is missing or unknown. Send it as `Authorization: Bearer TOKEN`."
            raise Refusal(401, "unauthorized", message, {"WWW-Authenticate": "Bearer"})
        return names[0]


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


class RateLimit:
    """Admits so many calls in any minute, on this replica. A refused call does not count."""

    def __init__(self, per_minute: int, what: str = "calls") -> None:
        self._what = what
        self._times: deque[float] = deque(maxlen=per_minute)

    def admit(self) -> None:
        now, times = time.monotonic(), self._times
        if len(times) == times.maxlen and (wait := math.ceil(times[0] + 60 - now)) > 0:
            message = f"The limit is {len(times):,} {self._what} a minute. Try again in {wait} s."
            raise Refusal(429, "rate_limited", message, {"Retry-After": str(wait)})
        times.append(now)


async def read_body(request: web.Request, limit: int) -> bytes:
    """`limit` is in bytes, after any decompression."""
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while max(len(body), request.content_length or 0) <= limit:
                if not (piece := await request.content.readany()):
                    return bytes(body)
                body += piece
    except TimeoutError:
        raise Refusal(408, "too_slow", f"The body did not arrive within {BODY_SECONDS} s.") from None
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise Refusal(
            400, "invalid", "The body is cut short, or is not encoded as its headers say."
        ) from None
    raise Refusal(413, "too_large", f"The body may hold up to {limit:,} bytes.")

"""Calls to a Sayso server, repeated while it is out of reach."""

import json
import math
import os
import re
import ssl
import time
import urllib.request
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from http.client import HTTPException
from pathlib import Path
from typing import Any, Self
from urllib.error import HTTPError
from urllib.parse import urlsplit

from bot.terminal import say

Json = dict[str, Any]

REPLY_SECONDS = 20  # beyond any wait that the call asks for
LONGEST_PAUSE = 2


class Exit(IntEnum):
    """Exit statuses for a command that did not run, after sysexits.h and the shell."""

    UNREACHABLE = 69
    EXPIRED = 75
    DENIED = 77
    REFUSED = 78
    CANNOT_RUN = 126
    NO_COMMAND = 127


class Failure(Exception):
    """Why the action must not go ahead."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: Any) -> None:
        """The token would go along."""


@dataclass(frozen=True, repr=False)
class Server:
    """An address and a token. `patience` is how many seconds one call is repeated for."""

    url: str
    token: str
    patience: float

    @classmethod
    def from_environment(cls, patience: float, env_file: Path | None) -> Self:
        found = {name: os.environ.get(name, "").strip() for name in ("SAYSO_URL", "SAYSO_TOKEN")}
        if env_file and not all(found.values()):
            written = _read(env_file)
            found = {name: value or (written.get(name) or "").strip() for name, value in found.items()}
        url, token = found.values()
        if not _is_address(url):
            raise Failure(
                Exit.REFUSED, "Set SAYSO_URL to Sayso's address, such as https://sayso.example.com."
            )
        if not re.fullmatch("[!-~]+", token):
            raise Failure(Exit.REFUSED, "Set SAYSO_TOKEN to this client's token, with no spaces.")
        return cls(url.rstrip("/"), token, patience)

    def call(
        self, method: str, path: str, body: Json | None = None, *, key: str = "", wait: float = 0, end: float
    ) -> Json:
        """The request's status, with an `error` if its state forbade the step. No try outlasts `end`."""
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        headers |= {"User-Agent": "sayso-ask"} | ({"Idempotency-Key": key} if key else {})
        url = f"{self.url}/api/approvals{path}" + (f"?wait={wait:.2f}" if wait else "")
        data = None if body is None else json.dumps(body).encode()
        give_up, pause = math.inf, 0.1
        while True:
            request = urllib.request.Request(url, data, headers, method=method)
            try:
                return self._send(request, max(min(wait + REPLY_SECONDS, end - time.monotonic()), 0.1))
            except _Transient as trouble:
                now = time.monotonic()
                is_first, give_up = give_up == math.inf, min(give_up, end, now + self.patience)
                if now + (delay := max(pause, trouble.retry_after)) >= give_up:
                    raise Failure(Exit.UNREACHABLE, f"No answer from {self.url}: {trouble}") from None
                if is_first:
                    say(f"sayso: Trying {self.url} again: {trouble}", err=True)
                time.sleep(delay)
                pause = min(pause * 2, LONGEST_PAUSE)

    def _send(self, request: urllib.request.Request, timeout: float) -> Json:
        try:
            try:
                response = urllib.request.build_opener(_NoRedirects).open(request, timeout=timeout)
            except HTTPError as error:
                response = error
            with response:
                status, content = response.status, response.read()
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            if isinstance(cause, ssl.SSLCertVerificationError):
                raise Failure(Exit.UNREACHABLE, f"Cannot trust {self.url}: {cause.verify_message}") from None
            raise _Transient(str(cause) or type(error).__name__) from None
        answer = _object(content)
        if status in (408, 429) or status >= 500:
            after = response.headers.get("Retry-After", "")
            raise _Transient(answer.get("message", f"HTTP {status}"), int(after) if after.isdecimal() else 0)
        if status in (200, 201, 409) and {"id", "state"} <= answer.keys():
            return answer
        strange = f"{self.url} answers HTTP {status}, and not as Sayso does. Check SAYSO_URL."
        wrong_token = "Sayso does not know this token. Check SAYSO_TOKEN."
        message = answer.get("message", strange) if "error" in answer else strange
        raise Failure(Exit.REFUSED, wrong_token if answer.get("error") == "unauthorized" else message)


class _Transient(Exception):
    def __init__(self, why: str, retry_after: float = 0) -> None:
        super().__init__(why)
        self.retry_after = retry_after


def _object(content: bytes) -> Json:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(content), dict):
            return found
    return {}


def _is_address(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        (parts.hostname or "").encode("idna")  # raises for a name that cannot be looked up
        return bool(
            re.fullmatch(r"https?://[^\s@?#]+", url) and url.isascii() and parts.hostname and parts.port != 0
        )
    return False


def _read(env_file: Path) -> Mapping[str, str | None]:
    from dotenv import dotenv_values

    try:
        return dotenv_values(env_file, encoding="utf-8-sig") if env_file.is_file() else {}
    except (OSError, UnicodeError):
        raise Failure(Exit.REFUSED, f"Cannot read {env_file}. Set SAYSO_URL and SAYSO_TOKEN.") from None

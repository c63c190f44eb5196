"""Every call to Slack's Web API: its rate limits, its pages, and what its failures mean."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import structlog
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.errors import SetupError
from bot.observability import metrics
from bot.slack.manifest import AGENT_SCOPE
from bot.turns.ports import Unavailable
from bot.turns.store import Thread

log = structlog.get_logger()

Json = dict[str, Any]

# Calls a minute, for the app as a whole, of the methods that are sometimes optional.
PER_MINUTE = {
    "users.list": 20,
    "users.conversations": 50,
    "agents.sessions.setStatus": 50,
    "auth.test": 100,
    "chat.appendStream": 100,
    "chat.postEphemeral": 100,
    "chat.startStream": 20,
    "chat.stopStream": 20,
    "chat.update": 50,
    "conversations.history": 50,
    "conversations.info": 50,
    "conversations.members": 100,
    "conversations.replies": 50,
    "usergroups.list": 20,
    "users.info": 100,
}

TIMEOUT = 15
OPTIONAL_TIMEOUT = 5
HOLD_SECONDS = 1  # how long calls that go one by one wait for the one before
ATTEMPTS = 3
PAGE, MAX_PAGES = 200, 100

_TAKE_NO_JSON = (
    "chat.getPermalink",
    "conversations.history",
    "conversations.info",
    "conversations.list",
    "conversations.members",
    "conversations.replies",
    "files.getUploadURLExternal",
    "files.info",
    "usergroups.list",
    "usergroups.users.list",
    "users.conversations",
    "users.info",
    "users.list",
)
# Repeating one of these after a lost reply would show something twice.
_NOT_REPEATABLE = (
    "chat.appendStream",
    "chat.postEphemeral",
    "chat.postMessage",
    "chat.startStream",
    "chat.stopStream",
    "files.completeUploadExternal",
    "views.open",
)
_LOGGED_ARGUMENTS = ("channel", "channel_id", "user", "usergroup", "file")
BAD_BLOCKS = ("invalid_blocks", "msg_blocks_too_long", "msg_blocks_too_many", "msg_too_long")
_RATE_LIMITED = ("ratelimited", "rate_limited")
_TRANSIENT = ("fatal_error", "internal_error", "request_timeout", "service_unavailable", "team_added_to_org")
_BAD_TOKEN = ("account_inactive", "invalid_auth", "not_authed", "token_expired", "token_revoked")

# Set by a job, to collect the methods of calls that got no answer. Slack may still carry those out.
unanswered: ContextVar[set[str]] = ContextVar("unanswered")


@dataclass
class _Backoff:
    until: float
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0

    @asynccontextmanager
    async def place_in_line(self) -> AsyncIterator[None]:
        """A slow call gives its place up early, or one stall would hold up every card and answer."""
        await self.queue.acquire()
        with ExitStack() as place:
            place.callback(self.queue.release)
            await asyncio.sleep(self.until - time.monotonic())
            place.callback(asyncio.get_running_loop().call_later(HOLD_SECONDS, place.close).cancel)
            yield


class Pacer:
    """Counts calls by bucket: a method or, for posting, a method in one channel.

    Required calls always go, optional ones only while there is room.
    """

    def __init__(self, replicas: Callable[[], int]) -> None:
        self._replicas = replicas
        self._recent: defaultdict[str, deque[float]] = defaultdict(deque)
        self._backoffs: dict[str, _Backoff] = {}

    def has_room(self, bucket: str, share: float = 1) -> bool:
        """Whether this replica has used less than `share` of its part of the last minute's budget."""
        backoff = self._backoffs.get(bucket)
        if backoff and (backoff.waiting or backoff.until > time.monotonic()):
            return False
        return len(self._last_minute(bucket)) + 1 <= max(1, PER_MINUTE[bucket] * share / self._replicas())

    async def wait_for_room(self, bucket: str, share: float) -> None:
        """For long work, which leaves the rest of the app's budget to others."""
        while len(recent := self._last_minute(bucket)) >= PER_MINUTE[bucket] * share:  # noqa: ASYNC110
            await asyncio.sleep(recent[0] + 60 - time.monotonic())

    def held_for(self, bucket: str, behind: int) -> float | None:
        """Seconds left of Slack's Retry-After, where at least `behind` calls are in line already."""
        backoff = self._backoffs.get(bucket)
        return max(backoff.until - time.monotonic(), 0) if backoff and backoff.waiting >= behind else None

    def back_off(self, bucket: str, seconds: float) -> None:
        """Holds the bucket's calls for Slack's Retry-After."""
        backoff = self._backoffs.setdefault(bucket, _Backoff(0))
        backoff.until = max(backoff.until, time.monotonic() + seconds)

    @asynccontextmanager
    async def acquire(self, bucket: str) -> AsyncIterator[bool]:
        """Yields whether the call had to wait. After a 429, calls go one by one, in order."""
        if bucket in PER_MINUTE:
            self._last_minute(bucket).append(time.monotonic())
        if not (backoff := self._backoffs.get(bucket)):
            yield False
            return
        backoff.waiting += 1
        try:
            async with backoff.place_in_line():
                yield True
        finally:
            backoff.waiting -= 1
            if not backoff.waiting and backoff.until <= time.monotonic():
                del self._backoffs[bucket]

    def _last_minute(self, bucket: str) -> deque[float]:
        recent, since = self._recent[bucket], time.monotonic() - 60
        while recent and recent[0] < since:
            recent.popleft()
        return recent


class Refused(Exception):
    """Slack did not do it, and would not if asked again."""

    def __init__(self, error: str) -> None:
        super().__init__(error)
        self.error = error


class Unsure(Unavailable):
    """No clear answer came, so the call may or may not have taken effect."""


class Skipped(Exception):
    """An optional call was left out, because the rate budget is short."""


class _RateLimited(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


@dataclass(frozen=True)
class Identity:
    """The bot's own ids and scopes, from auth.test."""

    team: str
    user: str
    bot: str
    team_name: str
    scopes: frozenset[str]
    enterprise: str | None
    url: str = ""  # the workspace's address, with which links to its messages begin


class Api:
    """Calls Slack within its rate limits, and retries only what is safe to repeat."""

    def __init__(self, client: AsyncWebClient, session: aiohttp.ClientSession, pacer: Pacer) -> None:
        self.client = client
        self.session = session
        self.pacer = pacer
        self.is_agent = True  # whether the app has the agent view; `identify` finds out
        self.token_error: str | None = None  # set while Slack refuses the bot token

    async def call(
        self,
        method: str,
        *,
        share: float | None = None,
        guard: Callable[[], Awaitable[None]] | None = None,
        **arguments: Any,
    ) -> Json:
        """With `share` the call is optional: it goes only within that share of the method's budget.

        `guard` runs after each wait, and may raise.
        """
        bucket = f"{method} {arguments['channel']}" if method == "chat.postMessage" else method
        if share is not None and not self.pacer.has_room(bucket, share):
            raise Skipped
        failures = 0
        while True:
            async with self.pacer.acquire(bucket) as waited:
                if guard and (waited or failures):
                    await guard()
                try:
                    return await self._send(method, arguments, OPTIONAL_TIMEOUT if share else TIMEOUT)
                except _RateLimited as limit:
                    self.pacer.back_off(bucket, limit.seconds)
                    if share is not None:
                        raise Skipped from None
                    continue
                except asyncio.CancelledError:
                    unanswered.get(set()).add(method)
                    raise
                except Unsure:
                    unanswered.get(set()).add(method)
                    failures += 1
                    if share is not None or method in _NOT_REPEATABLE or failures == ATTEMPTS:
                        raise
            await asyncio.sleep(0.1 * 3**failures)

    async def identify(self) -> Identity:
        try:
            found = await self.call("auth.test")
        except Unsure as error:
            raise SetupError(
                f"Slack could not be reached ({error}). Check the network and SLACK_API_URL."
            ) from None
        except (Refused, Unavailable) as error:
            raise SetupError(
                f"Slack refused SLACK_BOT_TOKEN ({error}). Install the app to your workspace, and copy "
                "the Bot User OAuth Token from its OAuth & Permissions page."
            ) from None
        team = found.get("team_id") or found["enterprise_id"]
        scopes = frozenset(scope.strip() for scope in found["scopes"].split(",") if scope)
        self.is_agent = AGENT_SCOPE in scopes
        name, enterprise = found.get("team") or team, found.get("enterprise_id")
        url = found.get("url", "").rstrip("/")
        return Identity(team, found["user_id"], found.get("bot_id", ""), name, scopes, enterprise, url)

    async def _send(self, method: str, arguments: Json, timeout: float) -> Json:
        given = {name: value for name, value in arguments.items() if value is not None}
        body: Json = {"params" if method in _TAKE_NO_JSON else "json": given}
        try:
            async with asyncio.timeout(timeout):
                response = await self.client.api_call(method, **body)
        except SlackApiError as error:
            failure = _exception_for(method, given, error.response)
            if str(failure) in _BAD_TOKEN and "token" not in given:
                self.token_error = str(failure)
            raise failure from None
        except (aiohttp.ClientError, TimeoutError) as error:
            record_refusal(method, "no_reply", given)
            raise Unsure(f"{method}: {type(error).__name__}") from None
        assert isinstance(response.data, dict)
        if "token" not in given:
            self.token_error = None
        if method == "auth.test":
            return response.data | {"scopes": response.headers.get("x-oauth-scopes", "")}
        return response.data


def record_refusal(method: str, error: str, arguments: Json) -> None:
    """The one place that logs a failed call, so callers may fall back without a word."""
    metrics.SLACK_REFUSALS.labels(method, error).inc()
    ids = {name: arguments[name] for name in _LOGGED_ARGUMENTS if name in arguments}
    log.warning("slack.refused", method=method, error=error, **ids)


def _exception_for(method: str, arguments: Json, response: object) -> Exception:
    if not isinstance(response, AsyncSlackResponse):  # the body was not JSON
        record_refusal(method, "unreadable_reply", arguments)
        return Unsure(f"{method}: an unreadable reply")
    named = response.data.get("error") if isinstance(response.data, dict) else None
    error = str(named or f"http_{response.status_code}")
    record_refusal(method, error, arguments)
    if response.status_code == 429 or error in _RATE_LIMITED:
        wait = str(response.headers.get("Retry-After", ""))
        return _RateLimited(max(int(wait), 1) if wait.isdecimal() else 1)
    if error in _BAD_TOKEN:  # not final: queued requests are answered once the token is replaced
        return Unavailable(error)
    if not named or response.status_code >= 500 or error in _TRANSIENT:
        return Unsure(f"{method}: {error}")
    return Refused(error)


@asynccontextmanager
async def open_api(token: str, url: str, replicas: Callable[[], int] = lambda: 1) -> AsyncIterator[Api]:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=256)) as session:
        # The client's own retry would post a message twice.
        client = AsyncWebClient(token, base_url=url, session=session, retry_handlers=[])
        yield Api(client, session, Pacer(replicas))


class TooMany(Refused):
    """A list has more pages than are worth waiting for."""


def next_cursor(page: Json) -> str | None:
    return (page.get("response_metadata") or {}).get("next_cursor") or None


async def all_pages(api: Api, method: str, field: str, *, pages: int, **arguments: Any) -> list[Any]:
    """The whole of a list, or TooMany. A page may be short or empty without being the last."""
    found, cursor = [], None
    for _ in range(pages):
        page = await api.call(method, cursor=cursor, **arguments)
        found += page[field]
        if not (cursor := next_cursor(page)):
            return found
    raise TooMany(f"more than {pages} pages")


async def messages_in(
    api: Api,
    channel: str,
    root: str | None,
    *,
    after: str | None,
    before: str | None = None,
    share: float | None = None,
) -> list[Json]:
    """Oldest first. Slack's pages can be short, in either order, and repeat the root."""
    method = "conversations.replies" if root else "conversations.history"
    asked = {"channel": channel, "ts": root, "oldest": after, "latest": before, "include_all_metadata": 1}
    found: dict[str, Json] = {}
    cursor = None
    for _ in range(MAX_PAGES):
        page = await api.call(method, share=share, guard=None, limit=PAGE, cursor=cursor, **asked)
        found |= {message["ts"]: message for message in page["messages"]}
        if not (cursor := next_cursor(page)):
            return [found[ts] for ts in sorted(found) if ts > (after or "") and (not before or ts < before)]
    raise Refused("too_many_messages")


async def permalink(api: Api, thread: Thread | None) -> str | None:
    if thread and thread.root:
        with suppress(Refused, Unsure):
            found = await api.call("chat.getPermalink", channel=thread.channel, message_ts=thread.root)
            return str(found["permalink"])
    return None

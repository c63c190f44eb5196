"""One request from its asking to its start, and the report of what came of it."""

import math
import signal
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from types import FrameType

from bot.clients.ask.server import Exit, Failure, Json, Server
from bot.terminal import say

POLL_SECONDS = 25  # shorter than the idle timeout of common proxies
WITHDRAW_SECONDS = 3

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Interrupted(Failure):
    """A signal asked this process to stop."""


@dataclass(frozen=True)
class Permission:
    """An approval that has been started, so its action must be taken now or never."""

    server: Server
    id: str
    given: str  # by whom, as a sentence

    def report(self, outcome: str, result: str, within: float = math.inf) -> None:
        """A failure is only told: the action has been taken either way."""
        body, end = {"outcome": outcome, "result": result}, time.monotonic() + within
        try:
            answer = self.server.call("POST", f"/{self.id}/outcome", body, end=end)
            problem = answer["message"] if "error" in answer else None
        except Interrupted:
            raise
        except Failure as failure:
            problem = str(failure)
        if problem:
            say(f"sayso: The card does not have the outcome. {problem}", err=True)


def obtain(server: Server, question: Json, timeout: float) -> Permission:
    """Ask, wait and start. Whatever else happens, the request is withdrawn and Failure is raised."""
    deadline = time.monotonic() + timeout
    end = deadline + 1  # for the answer to the last wait
    ask = partial(server.call, "POST", "", question, key=str(uuid.uuid4()))
    try:
        status = ask(end=end)
    except Failure as failure:
        if isinstance(failure, Interrupted) or time.monotonic() >= deadline:
            _withdraw(
                server, lambda end: ask(end=end)["id"]
            )  # it may have arrived, and a repeat tells its id
        raise
    path = f"/{status['id']}"
    try:
        if status["state"] == "pending":
            say(f"sayso: Waiting for approval in Slack. The request is {status['id']}.", err=True)
        while status["state"] == "pending":
            if (left := deadline - (began := time.monotonic())) <= 0:
                raise Failure(Exit.EXPIRED, f"Nobody decided within {timeout:g} s.")
            status = server.call("GET", path, wait=min(left, POLL_SECONDS), end=end)
            if status["state"] == "pending":  # a server that is stopping answers at once
                time.sleep(max(began + 0.2 - time.monotonic(), 0))
        if status["state"] == "approved":
            status = server.call("POST", f"{path}/start", key=str(uuid.uuid4()), end=end)
            if status["state"] == "started" and "error" not in status:
                who = _decider(status)
                return Permission(
                    server, status["id"], f"Approved by {who}." if who else "The policy allows it."
                )
    except BaseException:
        _withdraw(server, lambda _: status["id"])
        raise
    raise _refusal(status)


def _withdraw(server: Server, find_id: Callable[[float], str]) -> None:
    end = time.monotonic() + WITHDRAW_SECONDS
    with suppress(Failure):  # then it expires
        path = f"/{find_id(end)}"
        if server.call("DELETE", path, end=end)["state"] == "started":  # we never heard that it had
            body = {"outcome": "failed", "result": "It did not run: the client gave up as it started."}
            server.call("POST", f"{path}/outcome", body, end=end)


def _decider(status: Json) -> str | None:
    return status.get("decided_by_name") or status.get("decided_by")


def _refusal(status: Json) -> Failure:
    words, who = status.get("reason") or status.get("result") or "", _decider(status)
    match status["state"]:
        case "denied" if status.get("sent_back"):
            return Failure(Exit.DENIED, f"Sent back by {who}, who wrote: {words}")
        case "denied":
            return Failure(Exit.DENIED, f"Denied by {who}.")
        case "forbidden":
            return Failure(Exit.DENIED, f"The policy forbids it: {words}")
        case "expired":
            return Failure(Exit.EXPIRED, f"It expired. {words or 'Nobody approved it in time.'}")
        case "withdrawn":
            return Failure(Exit.DENIED, "It was withdrawn.")
    return Failure(Exit.REFUSED, f"It cannot start, because its state is {status['state']}. {words}".strip())


@contextmanager
def on_stop_signals(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    """A signal that is ignored, as under nohup, stays so."""
    before = {number: signal.getsignal(number) for number in _STOP_SIGNALS}
    for number, old in before.items():
        signal.signal(number, old if old is signal.SIG_IGN else handler)
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


def interrupt(number: int, _: FrameType | None) -> None:
    raise Interrupted(128 + number, f"Stopped by {signal.Signals(number).name}.")

"""Claude Code's PreToolUse and PermissionRequest hooks.

Claude Code goes on with a call when a hook crashes or times out. So every path here ends in an answer, or in
exit status 2, which blocks.
"""

import json
import os
import sys
import threading
import time
from collections.abc import Callable

from bot.clients.ask.permission import WITHDRAW_SECONDS, interrupt, obtain, on_stop_signals
from bot.clients.ask.server import Exit, Failure, Json, Server
from bot.terminal import say

DEFAULT_TIMEOUT = 50  # with the grace, under the 60 s that older releases of Claude Code give a hook
GRACE = WITHDRAW_SECONDS + 2
BLOCK = 2

_EVENTS = ("PreToolUse", "PermissionRequest")
_WENT_AHEAD = "Claude Code was told to go ahead. It does not report what came of that."


class _Answer:
    """Given once, by the main thread or by the watchdog."""

    def __init__(self) -> None:
        self.event: str | None = None
        self._status: int | None = None
        self._lock = threading.Lock()

    def give(self, behavior: str, why: str) -> int:
        """Returns the exit status."""
        with self._lock:
            if self._status is None:
                self._status = BLOCK
                if self.event:
                    output = {"hookEventName": self.event, **self._decision(behavior, why)}
                    sys.stdout.write(json.dumps({"hookSpecificOutput": output}) + "\n")
                    sys.stdout.flush()
                    self._status = 0
                else:
                    say(why, err=True)
            return self._status

    def deny(self, why: str) -> int:
        return self.give("deny", f"Sayso did not allow this call. {why}")

    def _decision(self, behavior: str, why: str) -> Json:
        if self.event == "PreToolUse":
            return {"permissionDecision": behavior, "permissionDecisionReason": why}
        return {"decision": {"behavior": behavior} | ({"message": why} if behavior == "deny" else {})}


def answer_hook(connect: Callable[[], Server], tool: str | None, reason: str, timeout: float) -> int:
    """Returns the exit status, at most GRACE seconds after `timeout`."""
    answer, deadline = _Answer(), time.monotonic() + timeout

    def cut_short() -> None:
        try:
            os._exit(answer.deny("No answer came in time."))
        finally:
            os._exit(BLOCK)

    # Socket timeouts do not cover a look-up of a name, a reply that trickles, or input that never ends.
    watchdog = threading.Timer(min(timeout + GRACE, threading.TIMEOUT_MAX), cut_short)
    watchdog.daemon = True
    watchdog.start()
    try:
        with on_stop_signals(interrupt):
            answer.event, question = _read(sys.stdin.buffer.read(), tool, reason)
            permission = obtain(connect(), question, round(deadline - time.monotonic(), 1))
            permission.report("done", _WENT_AHEAD, within=WITHDRAW_SECONDS)
        return answer.give("allow", permission.given)
    except Failure as failure:
        return answer.deny(str(failure))
    except Exception as error:
        return answer.deny(f"The hook failed with {type(error).__name__}.")
    finally:
        watchdog.cancel()


def _read(text: bytes, tool: str | None, reason: str) -> tuple[str, Json]:
    """The event's name, and the request that it makes."""
    try:
        event = json.loads(text)
    except ValueError:
        event = None
    match event:
        case {"hook_event_name": name, "tool_name": str(called), "tool_input": dict(given)} if (
            name in _EVENTS
        ):
            return name, {
                "tool": tool or called,
                "arguments": {"tool": called, "input": given} if tool else given,
                "reason": reason or f"Claude Code wants to use {called} in {event.get('cwd', 'its folder')}.",
            }
    raise Failure(Exit.REFUSED, f"`sayso ask --hook` reads a {' or '.join(_EVENTS)} event from its input.")

"""Runs a command once people have approved it."""

import os
import shlex
import shutil
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from types import FrameType

from bot.clients.ask.permission import (
    WITHDRAW_SECONDS,
    Interrupted,
    Permission,
    interrupt,
    obtain,
    on_stop_signals,
)
from bot.clients.ask.server import Exit, Failure, Json, Server
from bot.terminal import say

_WENT_AHEAD = "The client was told to go ahead. It does not report what came of that."


def ask_and_run(server: Server, question: Json, command: Sequence[str], timeout: float) -> int:
    """Returns the command's exit status. With no command, 0 tells the caller to go ahead."""
    if command:
        if not shutil.which(command[0]):  # found out before anybody is asked
            raise Failure(Exit.NO_COMMAND, f"{command[0]} is not found, or is not executable.")
        question = question | {"arguments": question["arguments"] | {"command": shlex.join(command)}}
    with on_stop_signals(interrupt):
        permission = obtain(server, question, timeout)
        say(f"sayso: {permission.given}", err=True)
        if command:
            return _run(permission, command)
        permission.report("done", _WENT_AHEAD, within=WITHDRAW_SECONDS)
        return 0


def _run(permission: Permission, command: Sequence[str]) -> int:
    """Its output is not reported, since that may hold secrets."""
    try:
        code = _wait_for(command)
    except OSError as error:
        permission.report("failed", f"The command could not be started: {error.strerror}.")
        raise Failure(Exit.CANNOT_RUN, f"Cannot start {command[0]}: {error.strerror}.") from None
    with suppress(Interrupted):  # it has run, so its status stands
        if code < 0:
            permission.report("unknown", f"The command was ended by signal {-code}.")
        else:
            permission.report("failed" if code else "done", f"The command exited with status {code}.")
    return 128 - code if code < 0 else code


def _wait_for(command: Sequence[str]) -> int:
    child: subprocess.Popen[bytes] | None = None
    early: list[int] = []

    def pass_on(number: int, _: FrameType | None) -> None:
        if child is None:
            early.append(number)
        elif number != signal.SIGINT or not _is_in_foreground():  # a terminal has sent its Ctrl-C to both
            child.send_signal(number)

    with on_stop_signals(pass_on):
        child = subprocess.Popen(command)
        for number in early:
            child.send_signal(number)
        return child.wait()


def _is_in_foreground() -> bool:
    for descriptor in range(3):
        with suppress(OSError):
            return os.tcgetpgrp(descriptor) == os.getpgrp()
    return False

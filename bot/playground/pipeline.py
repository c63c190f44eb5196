"""A sample CI job, which asks for approval from outside with the real `sayso ask`."""

import json
import secrets
import socket
from contextlib import AsyncExitStack
from pathlib import Path

from bot.playground.child import run_sayso
from bot.playground.page.commands import Refusal
from bot.playground.page.state import Suggestion
from bot.playground.workspace import GENERAL, Workspace
from bot.playground.workspace.model import Message

_REASON = "The sample pipeline has built and tested this commit. Approve as Max or Ada to deploy it."


class Pipeline(AsyncExitStack):
    """Leaving it ends the jobs that still wait, which withdraw their requests."""

    def __init__(self, workspace: Workspace, home: Path, env: dict[str, str]) -> None:
        super().__init__()
        self._workspace, self._home = workspace, home
        port, token = _bot_port(home / "bot.port"), secrets.token_hex(24)
        self.bot_url = f"http://127.0.0.1:{port}"
        self.bot_env = {"PORT": str(port), "CI_TOKEN": token}
        client = {"SAYSO_URL": self.bot_url, "SAYSO_TOKEN": token}
        self._env = env | client
        (home / "ci.env").write_text("".join(f"export {name}={value}\n" for name, value in client.items()))
        self.suggestion = Suggestion(
            "Outside request", "A CI job asks to deploy.", action=self._ask, group="Your own systems"
        )

    async def _ask(self) -> Message:
        commit = secrets.token_hex(4)
        ask = ("ask", "deploy", json.dumps({"env": "staging", "commit": commit}), "--reason", _REASON)
        rest = ("--preview", "Replaces 3 of 3 web servers, one at a time.", "--", "echo", "deployed")
        log = self._home / "ci.log"
        await self.enter_async_context(run_sayso(*ask, *rest, folder=self._home, env=self._env, log=log))
        roots = self._workspace.store.roots
        try:
            return await self._workspace.until(
                lambda: next((each for each in roots[GENERAL.id].values() if commit in each.text), None)
            )
        except TimeoutError:
            raise Refusal(f"The sample job's card has not come. See {log}.") from None


def _bot_port(file: Path) -> int:
    """The last start's if it is free, so that a Connect button that still waits leads somewhere."""
    try:
        port = _probe(int(file.read_text()))
    except (OSError, ValueError, OverflowError):
        port = _probe(0)
    file.write_text(str(port))
    return port


def _probe(port: int) -> int:
    with socket.create_server(("127.0.0.1", port)) as probe:
        return int(probe.getsockname()[1])

"""`sayso ask`: approval for a script, a CI job or a coding agent."""

import json
import math
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from bot.terminal import say


class AskCommand(TyperCommand):
    """Keeps what follows `--` apart, which the parser would run together with the arguments before it."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        cut = args.index("--") if "--" in args else len(args)
        ctx.meta["command"] = args[cut + 1 :] if "--" in args else None
        return super().parse_args(ctx, args[:cut])

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- COMMAND...]"]


def _seconds(value: float | None) -> float | None:
    if value is not None and not 0 <= value < math.inf:
        raise typer.BadParameter("give a number of seconds, 0 or more.")
    return value


def ask(
    context: typer.Context,
    tool: Annotated[str | None, typer.Argument(help="One of the client's tools in sayso.toml.")] = None,
    args: Annotated[str | None, typer.Argument(help="What people approve, as a JSON object.")] = None,
    reason: Annotated[str, typer.Option(help="Why, for the card.")] = "",
    preview: Annotated[str | None, typer.Option(help="The effect, such as a diff, for the card.")] = None,
    timeout: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS",
            callback=_seconds,
            help="Withdraw after this long. Default: when it expires, or 50 with --hook.",
        ),
    ] = None,
    retry_for: Annotated[
        float, typer.Option(metavar="SECONDS", callback=_seconds, help="How long Sayso may be out of reach.")
    ] = 120,
    hook: Annotated[bool, typer.Option("--hook", help="Answer Claude Code's permission hook.")] = False,
) -> None:
    """Ask for approval in Slack, then run the command after `--`.

    It needs SAYSO_URL and SAYSO_TOKEN, and exits with the command's status.
    If nothing ran: 77 denied, 75 expired, 69 out of reach, 78 refused.
    """
    from bot.clients.ask.command import ask_and_run
    from bot.clients.ask.hook import DEFAULT_TIMEOUT, answer_hook
    from bot.clients.ask.server import Failure, Server

    command = context.meta["command"]
    if hook:
        if (args, preview, command) != (None, None, None):
            raise typer.BadParameter("--hook takes no ARGS, --preview or command: the call is on its input.")
        # No .env, which the agent could write to name a server of its own.
        connect = partial(Server.from_environment, retry_for, None)
        raise typer.Exit(answer_hook(connect, tool, reason, DEFAULT_TIMEOUT if timeout is None else timeout))
    if not tool:
        raise typer.BadParameter("name the tool, as in: sayso ask deploy -- ./deploy.sh")
    if command == []:
        raise typer.BadParameter("no command follows --.")
    question = {
        "tool": tool,
        "arguments": _arguments(args, bool(command)),
        "reason": reason,
        "preview": preview,
    }
    try:
        server = Server.from_environment(retry_for, Path(".env"))
        status = ask_and_run(server, question, command or (), math.inf if timeout is None else timeout)
    except Failure as failure:
        say(f"sayso: Nothing ran. {failure}", err=True)
        status = int(failure.status)
    raise typer.Exit(status)


def _arguments(text: str | None, has_command: bool) -> dict[str, Any]:
    try:
        arguments = json.loads("{}" if text is None else text)
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise typer.BadParameter(
            """ARGS is a JSON object, such as '{"env": "prod"}'. A command follows --."""
        )
    if has_command and "command" in arguments:
        raise typer.BadParameter('the command is approved as the argument "command", so rename yours.')
    return arguments

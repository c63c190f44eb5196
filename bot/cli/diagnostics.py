"""The commands that examine the set-up and change nothing: `doctor`, `graphs` and `policy`."""

import json
import sys
import textwrap
from collections import Counter
from contextlib import redirect_stdout
from typing import Annotated, Any

import typer

from bot.cli.common import folder_settings, installation
from bot.errors import SetupError
from bot.terminal import printable, say

_COLOURS = {"ok": "green", "warn": "yellow", "FAIL": "red", "skip": None}

policy = typer.Typer(help="Try out the approval policy in sayso.toml.", no_args_is_help=True)


def doctor() -> None:
    """Check the set-up and say how to fix it. Sends no message or mail, and changes nothing."""
    import asyncio

    from bot.doctor import examine

    counts: Counter[str] = Counter()

    async def run() -> None:
        async for subject, finding in examine(folder_settings):
            counts[finding.level] += 1
            first, newline, more = printable(finding.text).partition("\n")
            level = typer.style(f"{finding.level:4}", fg=_COLOURS[finding.level])
            typer.echo(f"{level}  {subject:10}  {first}{newline}{textwrap.indent(more, ' ' * 6)}")

    asyncio.run(run())
    say(f"\nFailures: {counts['FAIL']}. Warnings: {counts['warn']}.")
    if counts["FAIL"]:
        raise typer.Exit(1)


def graphs(
    name: Annotated[str | None, typer.Argument(help="Only this graph, with no Markdown around it.")] = None,
) -> None:
    """Print the graphs, yours too, as Mermaid diagrams."""
    import asyncio

    from bot.reports.diagrams import built_in_diagrams, project_diagrams

    settings, config = installation()
    diagrams = asyncio.run(built_in_diagrams(settings, config))
    if name not in diagrams:
        with redirect_stdout(sys.stderr):  # a project may print as it is imported
            diagrams |= project_diagrams(config)
    if name is None:
        say("\n\n".join(f"## {each}\n\n```mermaid\n{text.rstrip()}\n```" for each, text in diagrams.items()))
    elif name in diagrams:
        say(diagrams[name].rstrip())
    else:
        raise SetupError(f"There is no graph named {name}. There are: {', '.join(diagrams)}.")


@policy.command()
def check(
    tool: Annotated[str, typer.Argument(help="The tool's name, as `sayso doctor` lists it.")],
    args: Annotated[str, typer.Argument(help="The call's arguments, as a JSON object.")] = "{}",
) -> None:
    """Explain who must approve one call, and why. The tool does not run."""
    import asyncio

    from bot.config.consistency import require_consistent
    from bot.reports.policy import explain_call, open_toolbox_for_inspection

    arguments = _parse_arguments(args)
    settings, config = installation()

    async def run() -> str:
        async with open_toolbox_for_inspection(settings, config) as toolbox:
            require_consistent(config, toolbox)
            return await explain_call(config, toolbox, tool, arguments)

    say(asyncio.run(run()))


def _parse_arguments(args: str) -> dict[str, Any]:
    try:
        parsed = json.loads(args)
    except (ValueError, RecursionError):
        parsed = None
    if not isinstance(parsed, dict):
        raise SetupError(
            "ARGS must be a JSON object, with straight double quotation marks inside single ones: "
            """'{"to": ["ada@example.com"]}'."""
        )
    return parsed

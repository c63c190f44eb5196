"""`sayso policy`."""

from typing import Annotated, Any

import typer

from bot.cli.common import installation
from bot.errors import SetupError
from bot.terminal import say

app = typer.Typer(help="Try out the approval policy in sayso.toml.", no_args_is_help=True)


@app.command()
def check(
    tool: Annotated[str, typer.Argument(help="The tool's name, as `sayso doctor` lists it.")],
    args: Annotated[str, typer.Argument(help="The call's arguments, as a JSON object.")] = "{}",
) -> None:
    """Explain who must approve one call, and why. The tool does not run."""
    import asyncio

    from bot.config.consistency import require_consistent
    from bot.reports.policy import explain_call, toolbox_to_look_at

    arguments = _parsed(args)
    settings, config = installation()

    async def run() -> str:
        async with toolbox_to_look_at(settings, config) as toolbox:
            require_consistent(config, toolbox)
            return await explain_call(config, toolbox, tool, arguments)

    say(asyncio.run(run()))


def _parsed(args: str) -> dict[str, Any]:
    import json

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

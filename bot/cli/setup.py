"""The commands that set the bot up, check it and start it."""

import json
import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from bot.cli.common import database_url, folder_settings, installation
from bot.errors import SetupError
from bot.terminal import say

policy = typer.Typer(help="Try out the approval policy in sayso.toml.", no_args_is_help=True)


def playground(
    browser: Annotated[bool, typer.Option(help="Open the page in a browser, where there is one.")] = True,
) -> None:
    """Try Sayso in a local team chat, with no Slack workspace and no key."""
    from bot.playground.launch import launch

    launch(open_browser=browser)


def run() -> None:
    """Run the bot against Slack, until Ctrl-C or SIGTERM."""
    import uvloop

    settings, config = installation(needs_slack=True, needs_model=True)
    from bot import app

    with database_url(settings) as url:
        uvloop.run(app.run(settings, config, url))


def manifest(
    url: Annotated[
        str | None, typer.Option(help="The bot's public https:// address, for HTTP instead of Socket Mode.")
    ] = None,
    agent_view: Annotated[
        bool, typer.Option(help="The agent view adds a status and a stop button, but keeps guests out.")
    ] = True,
) -> None:
    """Print the Slack app's manifest, and a link that creates the app from it."""
    from bot.config.tables import load_config
    from bot.slack.manifest import GUESTS_WARNING, app_manifest, as_yaml, create_app_link

    content = app_manifest(url, agent_view=agent_view)
    typer.echo(as_yaml(content), nl=False)
    # On stderr, so that redirecting the output gives a clean file.
    try:
        if agent_view and load_config().access.guests != "none":
            typer.echo(f"\n{GUESTS_WARNING}", err=True)
    except SetupError as error:
        typer.echo(f"\nCannot tell whether guests are allowed. {error}", err=True)
    typer.echo(f"\nTo create the app, open this link:\n{create_app_link(content)}", err=True)


def doctor() -> None:
    """Check the set-up and say how to fix it. Sends no message or mail, and changes nothing."""
    import asyncio

    from bot.doctor.report import print_report

    if not asyncio.run(print_report(folder_settings)):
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

    from bot.reports.policy import explain_call

    try:
        arguments = json.loads(args)
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise SetupError(
            "ARGS must be a JSON object, with straight double quotation marks inside single ones: "
            """'{"to": ["ada@example.com"]}'."""
        )
    say(asyncio.run(explain_call(*installation(), tool, arguments)))

"""`sayso manifest`."""

from typing import Annotated

import typer

from bot.errors import SetupError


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

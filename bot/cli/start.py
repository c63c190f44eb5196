"""The commands that start the bot: `playground` and `run`."""

from typing import Annotated

import typer

from bot.cli.common import database_url, installation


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

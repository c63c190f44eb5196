"""The `sayso` command. Each command imports what it needs when it runs, so that --help stays quick."""

import errno
import gc
import os
import sys
from typing import Annotated

import typer

from bot.cli import knowledge, records, routines, setup
from bot.cli.ask import AskCommand, ask
from bot.cli.eval import evaluate
from bot.errors import SetupError
from bot.terminal import say

# Allocations between garbage collections. Most of a turn's objects are freed by then, and imports speed up.
YOUNG_OBJECTS = 20_000

_FAILED_WRITES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

app.command()(setup.playground)
app.command()(setup.run)
app.command()(setup.manifest)
app.command()(setup.doctor)
app.command(cls=AskCommand)(ask)
app.command()(records.status)
app.command()(records.usage)
app.command()(records.audit)
app.command()(records.feedback)
app.command()(records.erase)
app.command()(setup.graphs)
app.command()(records.backup)
app.command()(records.restore)
app.command("eval")(evaluate)
app.add_typer(records.threads, name="threads")
app.add_typer(routines.app, name="routines")
app.add_typer(setup.policy, name="policy")
app.add_typer(knowledge.app, name="knowledge")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"sayso {version('sayso')}")
        raise typer.Exit


@app.callback()
def sayso(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A Slack agent that takes no risky action without a person's say-so."""


def main() -> None:
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        try:
            app(prog_name="sayso")
        finally:
            if sys.stdout:  # here, since Python's own flush at exit cannot be caught
                sys.stdout.flush()
    except SetupError as error:
        say(str(error), err=True)
        sys.exit(1)
    except OSError as error:
        if error.errno not in (*_FAILED_WRITES, errno.EPIPE):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or that flush would fail again
        if error.errno != errno.EPIPE:  # a reader such as `head` has had enough
            what = error.filename or "the output"
            say(f"Cannot write {what}: {error.strerror}. Free some space, or write elsewhere.", err=True)
        sys.exit(1)

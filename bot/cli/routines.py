"""`sayso routines`: everybody's routines, for the host."""

import uuid
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import with_database
from bot.errors import SetupError
from bot.terminal import say, table

if TYPE_CHECKING:
    from bot.storage.database import Pool

app = typer.Typer(help="List, pause, resume, run and delete routines.")

Id = Annotated[str, typer.Argument(metavar="ID", help="Its name in sayso.toml, or its id in the list.")]


@app.callback(invoke_without_command=True)
def routines(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_routines()


@app.command("list")
def list_routines(
    person: Annotated[str | None, typer.Option(metavar="ID", help="Only this owner, by Slack id.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to show.")] = 100,
) -> None:
    """List routines, with their next and last runs."""
    from bot.routines import store
    from bot.routines.wording import start_in_words, state_in_words, tools_in_words
    from graphs.text import one_line

    async def read(pool: "Pool") -> tuple[list[store.Routine], int]:
        if person is None:
            return await store.page(pool, most=limit)
        owned = await store.of_owner(pool, person)
        return owned[:limit], len(owned)

    found, total = with_database(read)
    lines = []
    for each in found:
        about = [one_line(each.request, 100), start_in_words(each), f"Tools: {tools_in_words(each)}"]
        lines.append((each.id, each.owner, each.channel, "\n".join([*about, state_in_words(each)])))
    say(table(("Id", "Owner", "Channel", "Routine"), lines) if lines else "There are no routines.")
    if total > len(found):
        say(f"and {total - len(found):,} more. Raise --limit to see them.")


@app.command()
def pause(routine: Id) -> None:
    """Pause a routine, and tell its owner. Only `resume` here lifts this."""
    _act(routine, "pause", "Paused {}.")


@app.command()
def resume(routine: Id) -> None:
    """Let a paused routine run again, from its next time."""
    _act(routine, "resume", "Resumed {}.")


@app.command()
def run(routine: Id) -> None:
    """Run a routine once, now."""
    _act(routine, "run", "A running bot will now start {}.")


@app.command()
def delete(routine: Id) -> None:
    """Delete a routine that a person made."""
    _act(routine, "delete", "Deleted {}.")


def _act(routine: str, action: str, done: str) -> None:
    from bot.approvals.lifecycle import NotAllowed
    from bot.routines.manage import THE_HOST, act
    from bot.storage.database import transaction

    async def change(pool: "Pool") -> None:
        async with transaction(pool) as connection:
            await act(connection, routine, action, THE_HOST, f"host-{uuid.uuid4().hex}")

    try:
        with_database(change)
    except NotAllowed as refusal:
        raise SetupError(f"{routine}: {refusal}") from None
    say(done.format(routine))

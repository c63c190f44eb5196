"""The commands that read, erase, save and restore the bot's records."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.common import database_url, folder_settings, with_database
from bot.errors import SetupError
from bot.terminal import say

if TYPE_CHECKING:
    from bot.storage.database import Pool

_TIME = "2026-03-31, 2026-03-31T14:00 (UTC), or how long ago: 24h, 7d."

Since = Annotated[str | None, typer.Option(metavar="TIME", help=f"From this time: {_TIME}")]
Until = Annotated[str | None, typer.Option(metavar="TIME", help="Up to this time, or this day's end.")]
Person = Annotated[str | None, typer.Option(metavar="ID", help="Only this person, by Slack id.")]
Format = Annotated[
    Literal["jsonl", "csv"],
    typer.Option("--format", case_sensitive=False, help="JSON lines, or CSV that is safe in a spreadsheet."),
]
Thread = Annotated[str, typer.Argument(help="Its id, or a Slack link to one of its messages.")]

threads = typer.Typer(help="List, read and erase threads.", no_args_is_help=True)


def status() -> None:
    """Show the replicas, running and stuck turns, and waiting approvals."""
    from bot.reports.status import status_report

    say(with_database(status_report))


def usage(
    since: Since = None,
    until: Until = None,
    person: Person = None,
    by: Annotated[Literal["day", "person", "graph"] | None, typer.Option(help="Only this table.")] = None,
) -> None:
    """Show cost, errors, latency and feedback. With no time given, for 30 days."""
    from bot.reports.records import Filters, usage_report

    filters = Filters.of("30d" if since is None and until is None else since, until, person)
    say(with_database(lambda pool: usage_report(pool, filters, by)))


def audit(
    since: Since = None,
    until: Until = None,
    person: Person = None,
    tool: Annotated[str | None, typer.Option(metavar="NAME", help="Only this tool.")] = None,
    form: Format = "jsonl",
) -> None:
    """Export who asked for what, who decided, and what ran."""
    from bot.approvals.audit import COLUMNS, export
    from bot.reports.records import BATCH, Filters, write_export

    filters = Filters.of(since, until, person)
    with_database(lambda pool: write_export(export(pool, BATCH, tool=tool, **vars(filters)), COLUMNS, form))


def feedback(since: Since = None, until: Until = None, person: Person = None, form: Format = "jsonl") -> None:
    """Export people's thumbs up and down."""
    from bot.reports.records import BATCH, Filters, write_export
    from bot.turns.feedback import COLUMNS, export

    filters = Filters.of(since, until, person)
    with_database(lambda pool: write_export(export(pool, BATCH, **vars(filters)), COLUMNS, form))


@threads.command("list")
def list_threads(
    since: Since = None,
    until: Until = None,
    person: Person = None,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to show.")] = 20,
) -> None:
    """List threads, the latest first."""
    from bot.reports.records import Filters, thread_list

    filters = Filters.of(since, until, person)
    say(with_database(lambda pool: thread_list(pool, filters, limit)))


@threads.command()
def show(
    thread: Thread,
    turn: Annotated[int | None, typer.Option(help="Only the turn with this number.")] = None,
    full: Annotated[bool, typer.Option("--full", help="Whole messages, not their beginnings.")] = False,
) -> None:
    """Show what the model saw, what it chose, and what came back."""
    from bot.reports.threads import print_thread

    with_database(lambda pool: print_thread(pool, thread, only=turn, full=full))


@threads.command()
def delete(thread: Thread) -> None:
    """Erase a thread, and the DM threads that hold a copy of it. The audit record stays."""
    from bot.erasure import erase_with_copies
    from bot.reports.erasure import thread_report
    from bot.reports.threads import find_thread

    async def run(pool: "Pool") -> str:
        key = await find_thread(pool, thread)
        return thread_report(key, await erase_with_copies(pool, key))

    say(with_database(run))


def erase(
    person: Annotated[str, typer.Option(metavar="ID", help="Whose data, by Slack id.")],
    dm: Annotated[
        str | None, typer.Option(metavar="ID", help="Their DM with Sayso, if no thread of it is left.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")] = False,
) -> None:
    """Erase one person's data, and say what stays."""
    from bot.erasure import erase_person
    from bot.reports.erasure import person_report
    from bot.reports.records import parse_person

    who = parse_person(person)
    if dm is not None and not re.fullmatch(r"D[A-Z0-9]+", dm):
        raise SetupError("--dm takes the id of a direct message, such as D012AB3CD.")
    question = (
        f"This erases the DMs, memories, routines and connected accounts of {who}, and every thread in which "
        "they asked something, with other people's turns there. It cannot be undone. Go on?"
    )
    if not (yes or typer.confirm(question, err=True)):
        raise SetupError("Nothing was erased.")
    say(person_report(who, with_database(lambda pool: erase_person(pool, who, dm))))


def backup(file: Annotated[Path, typer.Argument(help="A file that does not exist yet.")]) -> None:
    """Save the whole database, whether or not the bot is running."""
    from bot.storage.backup import back_up

    settings = folder_settings()
    with database_url(settings, create=False) as url:
        back_up(url, file, None if settings.database_url else settings.data_dir)
    say(f"Saved {file} ({file.stat().st_size:,} bytes).")


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="What `sayso backup` saved.")],
) -> None:
    """Fill an empty database from a backup."""
    from bot.storage.backup import restore_from

    settings = folder_settings()
    with database_url(settings) as url:
        restore_from(url, file, None if settings.database_url else settings.data_dir)
    say(f"Restored {file}.")

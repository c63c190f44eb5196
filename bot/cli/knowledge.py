"""`sayso knowledge`: the documents that Sayso can search."""

import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import folder_settings, progress_bar, with_database
from bot.errors import SetupError
from bot.terminal import say

if TYPE_CHECKING:
    from bot.storage.database import Pool

app = typer.Typer(help="Index and search the team's documents.", no_args_is_help=True)


@app.command()
def add(
    path: Annotated[str, typer.Argument(help="A document, or a folder of them.")],
    name: Annotated[str | None, typer.Option(help="The collection's name. Default: the path's.")] = None,
    channel: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Only this channel may search it. Repeatable.")
    ] = None,
    everywhere: Annotated[bool, typer.Option("--everywhere", help="Lift the limit to channels.")] = False,
) -> None:
    """Index documents. Run it again to update what changed and drop what is gone."""
    from bot.knowledge import collections
    from bot.knowledge.sources import Source

    if channel and everywhere:
        raise SetupError("Give --channel or --everywhere, not both.")
    channels = [] if everywhere else channel or None
    collections.require_ids(channel or ())
    source = Source.at(path)

    async def run(pool: "Pool") -> bool:
        with progress_bar("Reading") as progress:
            changes = await collections.add(pool, source, name=name, channels=channels, progress=progress)
        say(
            f"{changes.collection}: {changes.added:,} added, {changes.updated:,} updated, "
            f"{changes.unchanged:,} unchanged, {changes.dropped:,} dropped. "
            f"Searchable in {_places(changes.channels)}."
        )
        if others := ", ".join(f"{kind} ({count:,})" for kind, count in source.others.most_common(8)):
            say(f"Left out other kinds of file: {others}.")
        for limit, barred in changes.barred.items():
            named = f"{barred[0]} and {len(barred) - 1:,} more" if len(barred) > 1 else barred[0]
            say(f"Left out {named}: also in the collection {limit}.")
        for other, lost in changes.withdrawn.items():
            say(f"Took {lost:,} of these documents out of {other}, which more people can search.")
        for document, why in changes.unreadable.items():
            say(f"Could not read {document}. {why}", err=True)
        return await _embed(pool) and not changes.unreadable

    if not with_database(run, create=True):
        raise typer.Exit(1)


@app.command("list")
def list_collections() -> None:
    """List the collections."""
    from bot.knowledge import store

    found = with_database(store.listing)
    for each in found:
        say(f"{each.name}\n  from {each.source}\n  searchable in {_places(each.channels)}")
        say(f"  documents: {each.documents:,}, passages: {each.passages:,}")
    if not found:
        say("There are no collections. Add one with: sayso knowledge add PATH")


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(help="A question or key words.")],
    channel: Annotated[str | None, typer.Option(metavar="ID", help="Search as this channel would.")] = None,
    collection: Annotated[str | None, typer.Option(help="Search only this collection.")] = None,
) -> None:
    """Show the passages that the model would be given."""
    from bot.knowledge import collections
    from bot.knowledge.search import Knowledge

    async def run(pool: "Pool") -> None:
        if collection is not None:
            await collections.require(pool, collection)
        passages = await Knowledge(pool, folder_settings()).search(
            " ".join(words), channel, collection=collection
        )
        shown = [f"{passage.source}\n{textwrap.indent(passage.text, '    ')}" for passage in passages]
        say("\n\n".join(shown) or "Nothing matches.")

    collections.require_ids([] if channel is None else [channel])
    with_database(run)


@app.command()
def remove(name: Annotated[str, typer.Argument(help="The collection's name.")]) -> None:
    """Remove a collection from the index. Its files are not touched."""
    from bot.knowledge import collections

    with_database(lambda pool: collections.remove(pool, name))
    say(f"Removed {name}.")


async def _embed(pool: "Pool") -> bool:
    from bot.knowledge.search import Knowledge, NoVectors

    try:
        if (settings := folder_settings()).embedding_model:
            with progress_bar("Embedding") as progress:
                await Knowledge(pool, settings).embed_passages(progress)
    except NoVectors as why:
        say(f"Full-text search works, but embedding did not finish: {why}.", err=True)
        return False
    return True


def _places(channels: list[str]) -> str:
    return ", ".join(channels) or "every channel and DM"

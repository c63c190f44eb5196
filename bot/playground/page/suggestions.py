"""Prompts that the page offers with one click."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.playground.workspace import Message, Workspace
from bot.playground.workspace.composer import compose


@dataclass(frozen=True)
class Suggestion:
    """A message that one click sends."""

    title: str
    text: str  # as typed, without "@Sayso": the page adds the mention where one is needed
    file: tuple[str, bytes] | None = None  # the name and content of a sample to attach
    follows: str | None = None  # another's title: this is then offered in threads where that was sent


def validate_suggestions(suggestions: Sequence[Suggestion]) -> None:
    titles = [each.title for each in suggestions]
    for each in suggestions:
        if titles.count(each.title) > 1:
            raise ValueError(f"Two suggestions are titled {each.title!r}.")
        if each.follows not in (None, *titles):
            raise ValueError(f"{each.title!r} follows {each.follows!r}, which is no suggestion's title.")


def follow_ups(workspace: Workspace, suggestions: Sequence[Suggestion], root: Message) -> list[Suggestion]:
    said = [message.raw_text for message in workspace.thread(root) if not message.from_bot]
    texts = {each.title: compose(workspace.store, each.text)[0] for each in suggestions}
    sent = {title for title, text in texts.items() if any(line.endswith(text) for line in said)}
    return [each for each in suggestions if each.follows in sent and each.title not in sent]

"""What a reader finds in blocks: text, buttons and task lines."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.sax.saxutils import unescape as unescape  # the same three entities as Slack's

from bot.playground.workspace.wire import Json


@dataclass(frozen=True)
class Button:
    """Something that a reader can press."""

    label: str
    action: Json = field(repr=False)  # as a click reports it
    visible_to: list[str] | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Task:
    """A progress line as a reader sees it."""

    title: str
    status: str
    details: str = ""
    output: str = ""


def nodes(tree: Any) -> Iterator[Json]:
    """Every object in a tree of blocks, in reading order."""
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for child in tree:
            yield from nodes(child)


def text(blocks: list[Json]) -> str:
    return "\n".join(filter(None, map(_text_of, blocks)))


def _text_of(node: Json | None) -> str:
    if not node:
        return ""
    match node["type"]:
        case "markdown" | "mrkdwn" | "plain_text":
            return unescape(node["text"])
        case "section" | "header" | "input":
            return text([node.get("text", {}), node.get("label", {}), *node.get("fields", ())])
        case "context" | "rich_text" | "rich_text_list":
            return text(node["elements"])
        case "rich_text_section" | "rich_text_quote" | "rich_text_preformatted":
            return "".join(map(_text_of, node["elements"]))
        case "table":
            return "\n".join(" | ".join(map(_text_of, row)) for row in node["rows"])
        case "user":
            return f"<@{node['user_id']}>"
        case "channel":
            return f"<#{node['channel_id']}>"
        case "text" | "raw_text" | "raw_number" | "link" | "date":
            return str(node.get("text") or node.get("url") or node.get("fallback") or node.get("value", ""))
    return ""


def buttons(blocks: list[Json]) -> list[Button]:
    found = []
    for block in blocks:
        for element in nodes(block):
            faces = {"button": [element]}.get(element.get("type", ""), [])
            if element.get("type") == "feedback_buttons":
                faces = [element["positive_button"], element["negative_button"]]
            for face in faces:
                action: Json = {
                    name: face[name] for name in ("text", "value", "style", "url") if name in face
                }
                action |= {name: element[name] for name in ("type", "action_id")}
                action["block_id"] = block["block_id"]
                found.append(Button(face["text"]["text"], action, element.get("visible_to_user_ids")))
    return found


def task_cards(blocks: list[Json]) -> list[Json]:
    """The task cards, whether they stand alone or in a plan."""
    return [
        card
        for block in blocks
        for card in ([block] if block["type"] == "task_card" else block.get("tasks", ()))
    ]


def tasks(blocks: list[Json]) -> list[Task]:
    return [
        Task(card["title"], card["status"], _text_of(card.get("details")), _text_of(card.get("output")))
        for card in task_cards(blocks)
    ]

"""What blocks hold: the text, buttons and tasks that a reader sees, and the pings and fetches they cause."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.sax.saxutils import unescape as unescape  # the same three entities as Slack's

from markdown_it import MarkdownIt

from bot.playground.workspace.protocol import Json

_MENTION = re.compile(r"<(?:@|!subteam\^|!(?=here|channel|everyone))(\w+)(?:\|[^<>]*)?>")
_BARE_BROADCAST = re.compile(r"(?<![\w@])@(here|channel|everyone)\b")
_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
# Slack also links a bare domain. These endings stand for its longer list.
ADDRESS = re.compile(
    r"(?:https?://[^\s<>|]+|(?<![\w@./-])(?:[a-z0-9-]{1,63}\.){1,8}"
    r"(?:com|org|net|io|dev|ai|app|co|example)(?![\w@-]|\.\w)(?:[/?][^\s<>|]*)?)(?<![.,;:!?)*_'\"])",
    re.IGNORECASE,
)
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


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
            faces = [element] if element.get("type") == "button" else []
            if element.get("type") == "feedback_buttons":
                faces = [element["positive_button"], element["negative_button"]]
            for face in faces:
                action: Json = {key: face[key] for key in ("text", "value", "style", "url") if key in face}
                action |= {key: element[key] for key in ("type", "action_id")}
                action["block_id"] = block["block_id"]
                found.append(Button(face["text"]["text"], action, element.get("visible_to_user_ids")))
    return found


def task_cards(blocks: list[Json]) -> list[Json]:
    """The task cards, whether they stand alone or in a plan."""
    groups = ([block] if block["type"] == "task_card" else block.get("tasks", []) for block in blocks)
    return [card for group in groups for card in group]


def tasks(blocks: list[Json]) -> list[Task]:
    return [
        Task(card["title"], card["status"], _text_of(card.get("details")), _text_of(card.get("output")))
        for card in task_cards(blocks)
    ]


def pings(text: str, blocks: list[Json]) -> Iterator[str]:
    """Mentions count inside code too: nobody has shown that they are safe there."""
    yield from _MENTION.findall(text)
    for node in nodes(blocks):
        match node.get("type"):
            case "markdown":
                yield from _MENTION.findall(node["text"])
            case "mrkdwn":
                yield from _MENTION.findall(node["text"])
                if not node.get("verbatim"):
                    yield from _BARE_BROADCAST.findall(node["text"])
            case "user" | "usergroup" | "broadcast":
                yield node.get("user_id") or node.get("usergroup_id") or node["range"]


def fetched(text: str, blocks: list[Json], *, unfurls: bool) -> Iterator[str]:
    yield from (node["image_url"] for node in nodes(blocks) if "image_url" in node)
    if not unfurls:
        return
    if not blocks:
        yield from _in_mrkdwn(text)
    for node in nodes(blocks):
        match node.get("type"):
            case "markdown":
                yield from _in_markdown(node["text"])
            case "mrkdwn":
                yield from _in_mrkdwn(node["text"])
            case "link":
                yield node["url"]


def _in_mrkdwn(text: str) -> list[str]:
    return [unescape(url) for url in ADDRESS.findall(_CODE.sub(" ", text))]


def _in_markdown(text: str) -> Iterator[str]:
    for block in _MARKDOWN.parse(text):
        in_link = False
        for token in block.children or ():
            if token.type in ("link_open", "image"):
                target = str(token.attrGet("href") or token.attrGet("src")).partition("%7C")[0]
                if target.lower().startswith(("http", "//")) or ADDRESS.match(target):
                    yield target
            elif token.type == "text" and not in_link:
                yield from ADDRESS.findall(token.content)
            in_link = token.type == "link_open" or (in_link and token.type != "link_close")


def expanded_count(blocks: list[Json]) -> int:
    """How many blocks there are once Slack has cut Markdown at each heading, table and rule."""
    count = 0
    for block in blocks:
        if block["type"] != "markdown":
            count += 1
            continue
        in_prose = False
        for token in _MARKDOWN.parse(block["text"]):
            if token.level == 0 and token.nesting >= 0:
                alone = token.type in ("heading_open", "table_open", "hr")
                count += alone or not in_prose
                in_prose = not alone
    return count

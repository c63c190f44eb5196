"""Reading a Slack message: who wrote it, and all that it holds as text for a model."""

import re
from collections.abc import Iterable, Mapping
from typing import Any
from xml.sax.saxutils import unescape  # the same three entities as Slack's

from bot.slack.directory import SlackDirectory

Json = Mapping[str, Any]

PLAIN_SUBTYPES = (None, "bot_message", "file_share", "me_message", "thread_broadcast")

_SLACK_ITSELF = ("USLACK", "USLACKBOT")
_BY_PERSON = "sayso_by_person"  # our own field, stored with the message
_TOKEN_OR_ENTITY = re.compile(r"<([^<>]+)>|&(?:amp|lt|gt);")
_CODE = re.compile(r"(```.*?```|`[^`\n]+`)", re.DOTALL)
_SCHEME = re.compile(r"^(?:https?://|mailto:|tel:)")
_CONTROLS = {"actions", "context_actions", "button", "input", "overflow", "divider", "task_card", "plan"}
_CONTENT = (
    "title",
    "subtitle",
    "text",
    "body",
    "description",
    "fields",
    "elements",
    "blocks",
    "child_blocks",
)


async def attributed(message: dict[str, Any], people: SlackDirectory) -> dict[str, Any]:
    """Marks what a person posted through an app. It has `user` and `bot_id`, just as a bot's message has."""
    marked = message | {_BY_PERSON: True}
    user = None if author_of(message) else author_of(marked)
    return marked if user and not await people.is_bot(user) else message


def author_of(message: Json) -> str | None:
    """None for a bot. The message must have been through `attributed`."""
    is_bot = message.get("bot_id") and not message.get(_BY_PERSON)
    is_system = message.get("subtype") == "bot_message" or message.get("user") in _SLACK_ITSELF
    return None if is_bot or is_system else message.get("user")


def mentioned_people(message: Json) -> set[str]:
    """Everyone whose name is needed to read the message, in what it forwards too. Not its author."""
    reader = _Reader({})
    reader.message(message)
    return reader.people


def read_message(message: Json, names: Mapping[str, str], *, me: str) -> str:
    """All that the message holds. A mention of the bot that merely opens it is left out."""
    reader = _Reader({me: "Sayso", **names})
    addressed = {**message, "text": re.sub(rf"^\s*{_mention(me)}[,:]?\s*", "", message.get("text") or "")}
    return reader.message(addressed if addressed["text"] else message)


def typed_words(message: Json, names: Mapping[str, str], *, me: str) -> str:
    """Only what the person typed, without the bot's mention."""
    text = re.sub(rf"^\s*{_mention(me)}[,:]?|{_mention(me)} ?", "", message.get("text") or "")
    return _Reader(names, as_typed=True).mrkdwn(text).strip()


def _mention(person: str) -> str:
    return rf"<@{re.escape(person)}(?:\|[^<>]*)?>"


class _Reader:
    def __init__(self, names: Mapping[str, str], *, as_typed: bool = False) -> None:
        self._names = names
        self._as_typed = as_typed
        self.people: set[str] = set()

    def message(self, message: Json) -> str:
        text, blocks = self.mrkdwn(message.get("text") or ""), message.get("blocks") or []
        if text and not message.get("bot_id"):  # what a person types comes twice
            blocks = [block for block in blocks if block.get("type") != "rich_text"]
        body = self._node(blocks)
        attachments = map(self._attachment, message.get("attachments") or [])
        files = map(_file, message.get("files") or [])
        return _lines([_unless_within(text, body), body, *attachments, *files]).strip()

    def mrkdwn(self, text: str) -> str:
        parts = enumerate(_CODE.split(text))  # every second one is code
        return "".join(self._decoded(part, as_typed=self._as_typed or i % 2 == 1) for i, part in parts)

    def _decoded(self, text: str, *, as_typed: bool) -> str:
        return _TOKEN_OR_ENTITY.sub(lambda m: self._token(m[1], as_typed) if m[1] else unescape(m[0]), text)

    def _token(self, token: str, as_typed: bool) -> str:
        target, _, label = unescape(token).partition("|")
        if target.startswith("@"):
            return self._person(target[1:], label)
        if target.startswith("#"):
            return f"#{label or target[1:]}"
        if target.startswith("!date^"):
            return label or target.split("^")[1]
        if target.startswith("!"):
            return f"@{label.removeprefix('@') or target[1:].removeprefix('subteam^')}"
        return _link(target, label, as_typed=as_typed) if ":" in target else f"<{unescape(token)}>"

    def _person(self, person: str, label: str = "") -> str:
        if re.fullmatch("[UW][A-Z0-9]+", person):
            self.people.add(person)
        return f"@{self._names.get(person) or label or person}"

    def _attachment(self, attachment: Json) -> str:
        def field(name: str) -> str:
            return self.mrkdwn(str(attachment.get(name) or ""))

        shared = [each.get("message", {}).get("blocks") for each in attachment.get("message_blocks") or []]
        title, address = field("title"), attachment.get("title_link")
        facts = (f"{f.get('title') or ''}: {f.get('value', '')}" for f in attachment.get("fields") or [])
        content = _lines(
            [
                field("pretext"),
                _link(address, title) if address else title,
                field("text") or self._node(shared),
                *(self.mrkdwn(fact).removeprefix(": ") for fact in facts),
                self._node(attachment.get("blocks")),
                *map(_file, attachment.get("files") or []),
            ]
        ) or field("fallback")
        if attachment.get("is_share") or attachment.get("is_msg_unfurl"):
            author = attachment.get("author_id")
            who = self._person(author, field("author_name"))[1:] if author else field("author_name")
            where = f" in #{field('channel_name')}" if attachment.get("channel_name") else ""
            return f"[Forwarded message from {who or 'someone'}{where}]\n{_quoted(content)}"
        content = _lines([field("author_name"), content, field("footer")])
        return f"[Attachment]\n{_quoted(content)}" if content else ""

    def _node(self, node: Any) -> str:
        """Any part of Block Kit. Of a kind that is new to us, the usual fields are read."""
        if isinstance(node, list):
            return _lines(map(self._node, node))
        if not isinstance(node, dict):
            return "" if node is None else str(node)
        match node.get("type"):
            case kind if kind in _CONTROLS:
                return ""
            case "mrkdwn":
                return self.mrkdwn(node.get("text", ""))
            case "plain_text" | "markdown":
                return unescape(node.get("text", ""))
            case "rich_text_section":
                return self._run(node).removesuffix("\n")
            case "rich_text_quote":
                return _quoted(self._run(node))
            case "rich_text_preformatted":
                return f"```\n{self._run(node, as_typed=True)}\n```"
            case "rich_text_list":
                return self._list(node)
            case "table" | "data_table":
                return _lines(f"| {' | '.join(map(self._cell, row))} |" for row in node.get("rows", []))
            case "image":
                return f"[Image: {node['alt_text']}]" if node.get("alt_text") else ""
        return self._node([node.get(name) for name in _CONTENT]) or self._node(node.get("value"))

    def _list(self, node: Json) -> str:
        indent, ordered = "  " * node.get("indent", 0), node.get("style") == "ordered"
        items = enumerate(node.get("elements", []), node.get("offset", 0) + 1)
        return _lines(f"{indent}{f'{n}.' if ordered else '-'} {self._node(item)}" for n, item in items)

    def _cell(self, cell: Any) -> str:
        return " ".join(self._node(cell).split()).replace("|", "\\|")

    def _run(self, node: Json, *, as_typed: bool = False) -> str:
        return "".join(self._leaf(leaf, as_typed) for leaf in node.get("elements", []))

    def _leaf(self, leaf: Json, as_typed: bool) -> str:
        match leaf:
            case {"type": "user", "user_id": person}:
                return self._person(person)
            case {"type": "channel", "channel_id": channel}:
                return f"#{channel}"
            case {"type": "usergroup", "usergroup_id": name} | {"type": "broadcast", "range": name}:
                return f"@{name}"
            case {"type": "emoji", "name": name}:
                return f":{name}:"
            case {"type": "link", "url": url}:
                return _link(url, leaf.get("text") or "", as_typed=as_typed)
        return str(next(filter(None, map(leaf.get, ("text", "fallback", "url", "value", "timestamp"))), ""))


def _link(url: str, label: str, *, as_typed: bool = False) -> str:
    bare = _SCHEME.sub("", url)
    is_web = url.startswith("http")
    if label in ("", url):
        return url if is_web else bare
    # Slack makes a link of whatever looks like a domain, such as notes.md.
    return label if label == bare and (as_typed or not is_web) else f"{label} ({url})"


def _file(file: Json) -> str:
    if file.get("mode") in ("tombstone", "hidden_by_limit"):
        return "[A file that is no longer available]"
    name = file.get("name") or file.get("title")
    return f"[File: {name}]" if name else "[A file]"


def _unless_within(fallback: str, body: str) -> str:
    """An app's `text` mostly repeats its blocks, but can be the only place that names the alert."""
    return "" if body and re.sub(r"[\W_]", "", fallback) in re.sub(r"[\W_]", "", body) else fallback


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.splitlines())


def _lines(parts: Iterable[str]) -> str:
    return "\n".join(filter(None, parts))

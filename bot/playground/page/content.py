"""What a message or a view holds, as HTML: Markdown, Slack's mrkdwn with its tokens, and Block Kit."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup
from rich.emoji import Emoji

from bot.playground.page.markup import Content, icon, join, tag, time_tag
from bot.playground.page.state import message_href
from bot.playground.workspace import Workspace
from bot.playground.workspace.protocol import Json
from bot.playground.workspace.reading import ADDRESS, unescape

_TOKEN = re.compile(r"<((?:[@#!]\w|https?://|mailto:)[^<>\n]*)>")
_LINKABLE = re.compile(r"https?://|mailto:", re.IGNORECASE)
# Any port, because the workspace has another after a restart.
_PERMALINK = re.compile(r"http://(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?(/archives/.+)")
_BLOCK = re.compile(r"\n?```\n?(?P<code>.+?)\n?```\n?|(?P<quote>(?:^(?:>|&gt;).*?(?:\n|\Z))+)", re.S | re.M)
_QUOTE_MARK = re.compile(r"^(?:>|&gt;) ?", re.M)
_SPAN = re.compile(
    rf"{_TOKEN.pattern}|`(?P<code>[^`\n]+)`"
    r"|(?<![\w*~])(?P<mark>[*_~])(?!\s|(?P=mark))(?P<inner>[^\n]{1,500}?)(?<!\s)(?P=mark)(?!\w)"
)
_MARKS = {"*": "strong", "_": "em", "~": "s"}


def _slack_token(state: StateInline, silent: bool) -> bool:
    if not (match := _TOKEN.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("slack_token", "", 0).content = match[1]
    state.pos = match.end()
    return True


_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_MARKDOWN.inline.ruler.before("autolink", "slack_token", _slack_token)
_parse = lru_cache(maxsize=256)(_MARKDOWN.parse)  # a thread is drawn again for each streamed piece


def _substitute(
    pattern: re.Pattern[str],
    text: str,
    found: Callable[[re.Match[str]], Content],
    rest: Callable[[str], Content],
) -> Iterator[Content]:
    position = 0
    for match in pattern.finditer(text):
        yield rest(text[position : match.start()])
        yield found(match)
        position = match.end()
    yield rest(text[position:])


def plain(text: str) -> str:
    return Emoji.replace(unescape(text))


class TextRenderer:
    """Resolves mentions and permalinks against the workspace."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def target(self, url: str) -> dict[str, str]:
        """The attributes of a link to `url`, or none if it is not a safe place to go."""
        path = url.removeprefix(self._workspace.url)
        if (local := _PERMALINK.match(url)) and (href := message_href(local[1])):
            return {"href": href}
        if path != url and path.startswith("/files/"):
            return {"href": path, "target": "_blank"}
        return {"href": url, "target": "_blank", "rel": "noreferrer"} if _LINKABLE.match(url) else {}

    def link(self, url: str, label: Content = None) -> Markup:
        return tag("a", label or url, **self.target(url))

    def token(self, inside: str) -> Markup:
        """What Slack writes between angle brackets: a mention, a date or a link."""
        name, _, label = unescape(inside).partition("|")
        store = self._workspace.store
        if name.startswith("@"):
            person = store.people.get(name[1:])
            return tag("span.mention", f"@{person.name if person else label or name[1:]}")
        if name.startswith("#"):
            channel = store.channels.get(name[1:])
            return tag("span.mention", f"#{channel.name if channel else label or name[1:]}")
        if name.startswith("!subteam^"):
            group = store.groups.get(name.partition("^")[2])
            return tag("span.mention", f"@{group.handle}" if group else label or "@group")
        if name in ("!here", "!channel", "!everyone"):
            return tag("span.mention", f"@{name[1:]}")
        if name.startswith("!"):
            return join(label or f"<{name}>")
        return self.link(name, label)

    def as_typed(self, text: str) -> str:
        """A person's message as they would type it again."""
        return join(self._code(text)).unescape()

    def mrkdwn(self, text: str) -> Markup:
        return tag("div.lines", _substitute(_BLOCK, text, self._mrkdwn_block, self._spans))

    def _mrkdwn_block(self, match: re.Match[str]) -> Markup:
        if match["code"]:
            return tag("pre", tag("code", self._code(match["code"])), tabindex=0)
        return tag("blockquote", self._spans(_QUOTE_MARK.sub("", match["quote"])))

    def _code(self, text: str) -> Content:
        return _substitute(_TOKEN, text, lambda match: self.token(match[1]).striptags(), unescape)

    def _spans(self, text: str, open_marks: str = "") -> Content:
        return _substitute(_SPAN, text, lambda match: self._span(match, open_marks), plain)

    def _span(self, match: re.Match[str], open_marks: str) -> Content:
        if match["code"]:
            return tag("code", self._code(match["code"]))
        if mark := match["mark"]:
            if mark in open_marks:  # a style does not nest in itself, which also bounds the depth
                return plain(match[0])
            return tag(_MARKS[mark], self._spans(match["inner"], open_marks + mark))
        return self.token(match[1])

    def markdown(self, text: str) -> Markup:
        return tag("div.prose", self._tree(_parse(text)))

    def _tree(self, tokens: Sequence[Token]) -> Content:
        open_tokens: list[Token] = []
        levels: list[list[Content]] = [[]]
        for token in tokens:
            if token.nesting == 1:
                open_tokens.append(token)
                levels.append([])
            elif token.nesting == -1:
                content = levels.pop()
                levels[-1].append(self._container(open_tokens.pop(), content))
            else:
                in_link = any(each.type == "link_open" for each in open_tokens)
                levels[-1].append(self._leaf(token, in_link=in_link))
        return levels[0]

    def _container(self, token: Token, content: Content) -> Content:
        if token.hidden:
            return content
        match token.type:
            case "link_open":
                return self.link(str(token.attrs["href"]), content)
            case "heading_open":
                return tag("h3" if token.tag in ("h1", "h2") else "h4", content)
            case "table_open":
                return tag("div.table", tag("table", content), tabindex=0)
            case "th_open" | "td_open":
                side = str(token.attrs.get("style", "")).removeprefix("text-align:")
                return tag(token.tag, content, data_align=side or None)
        return tag(token.tag, content, start=str(token.attrs.get("start", "")) or None)

    def _leaf(self, token: Token, *, in_link: bool) -> Content:
        match token.type:
            case "inline":
                return self._tree(token.children or ())
            case "fence" | "code_block":
                return tag("pre", tag("code", token.content.removesuffix("\n")), tabindex=0)
            case "code_inline":
                return tag("code", token.content)
            case "softbreak" | "hardbreak" | "hr":
                return tag(token.tag)
            case "image":  # a link, as in Slack, so the page fetches nothing
                return self.link(str(token.attrs["src"]), token.content)
            case "slack_token":
                return self.token(token.content)
        return token.content if in_link else _substitute(ADDRESS, token.content, self._address, Emoji.replace)

    def _address(self, match: re.Match[str]) -> Markup:
        return self.link(match[0] if "://" in match[0] else f"http://{match[0]}", match[0])


_RICH_TEXT_TAGS = {"rich_text_section": "div.lines", "rich_text_quote": "blockquote.lines"}
_STYLES = {"code": "code", "bold": "strong", "italic": "em", "strike": "s", "underline": "u"}
_TOKENS = {
    "user": "@{user_id}",
    "usergroup": "!subteam^{usergroup_id}",
    "channel": "#{channel_id}",
    "broadcast": "!{range}",
}
_TASK_STATES = {"pending": "Waiting", "in_progress": "Running", "complete": "Done", "error": "Failed"}


@dataclass(frozen=True)
class BlockRenderer:
    """Draws the blocks of one message or view for one reader."""

    text: TextRenderer
    reader: str
    surface: str  # the message's ts or the view's id
    errors: dict[str, str] = field(default_factory=dict)
    feedback: str | None = None  # the value of the feedback that the reader gave

    def all(self, blocks: list[Json]) -> Markup:
        return join(map(self._block, blocks))

    def _block(self, block: Json) -> Content:
        if draw := getattr(self, f"_draw_{block['type']}", None):
            return join(draw(block))
        return tag("p.context", f"The playground does not draw {block['type']} blocks.")

    def _draw_markdown(self, block: Json) -> Markup:
        return self.text.markdown(block["text"])

    def _draw_header(self, block: Json) -> Markup:
        return tag("h3", plain(block["text"]["text"]))

    def _draw_divider(self, block: Json) -> Markup:
        return tag("hr")

    def _draw_section(self, block: Json) -> Markup:
        fields = [self._element(each, block) for each in block.get("fields", ())]
        words = self._element(block.get("text"), block), tag("div.fields", fields) if fields else None
        return tag("div.section", tag("div", words), self._element(block.get("accessory"), block))

    def _draw_context(self, block: Json) -> Markup:
        return tag("div.context", (self._element(each, block) for each in block["elements"]))

    def _draw_actions(self, block: Json) -> Markup:
        return tag("div.actions", (self._element(each, block) for each in block["elements"]))

    _draw_context_actions = _draw_actions

    def _element(self, element: Json | None, block: Json) -> Content:
        if not element or self.reader not in element.get("visible_to_user_ids", [self.reader]):
            return None
        match element["type"]:
            case "mrkdwn":
                return self.text.mrkdwn(element["text"])
            case "button":
                return self._button(element, block)
            case "feedback_buttons":
                return [self._thumb(element, side, block) for side in ("positive", "negative")]
            case "image":
                return self.text.link(element["image_url"], element["alt_text"])
        return tag("div.lines", plain(element["text"]))

    def _click(self, block: Json, element: Json, face: Json) -> str:
        names = {"surface": self.surface, "block_id": block["block_id"], "action_id": element["action_id"]}
        return json.dumps({"do": "click", "value": face.get("value")} | names)

    def _button(self, button: Json, block: Json) -> Markup:
        target = self.text.target(button.get("url", ""))
        confirm = button.get("confirm") or {}
        question = {name: plain(part["text"]) for name, part in confirm.items() if name != "style"}
        command = self._click(block, button, button)
        return tag(
            f"{'a' if target else 'button'}.button.{button.get('style', 'plain')}",
            plain(button["text"]["text"]),
            **(target or {"type": "button"}),
            aria_label=button.get("accessibility_label"),
            data_key=command,
            data_command=command,
            data_confirm=json.dumps(question) if question else None,
        )

    def _thumb(self, element: Json, side: str, block: Json) -> Markup:
        face = element[f"{side}_button"]
        return tag(
            "button.tool",
            icon(side),
            type="button",
            title=face["text"]["text"],
            aria_label=face.get("accessibility_label") or face["text"]["text"],
            aria_pressed=str(self.feedback == face["value"]).lower(),
            data_command=self._click(block, element, face),
        )

    def _draw_rich_text(self, block: Json) -> Markup:
        return tag("div.prose", map(self._rich_text_part, block["elements"]))

    def _rich_text_part(self, run: Json) -> Markup:
        if run["type"] == "rich_text_list":
            items = (tag("li", self._rich_text_part(item)) for item in run["elements"])
            name = "ol" if run["style"] == "ordered" else "ul"
            return tag(name, items, start=run.get("offset", 0) + 1, data_indent=run.get("indent") or None)
        leaves = map(self._leaf, run["elements"])
        if run["type"] == "rich_text_preformatted":
            return tag("pre.wrapped", tag("code", leaves))
        return tag(_RICH_TEXT_TAGS[run["type"]], leaves)

    def _leaf(self, leaf: Json) -> Content:
        drawn: Content
        match leaf["type"]:
            case "rich_text":
                return self._draw_rich_text(leaf)
            case "link":
                drawn = self.text.link(leaf["url"], leaf.get("text"))
            case "date":
                drawn = time_tag(leaf["timestamp"])
            case "emoji":
                drawn = plain(f":{leaf['name']}:")
            case kind if kind in _TOKENS:
                drawn = self.text.token(_TOKENS[kind].format_map(leaf))
            case _:
                drawn = str(leaf.get("text") or leaf.get("value", ""))
        for style, name in _STYLES.items():
            if leaf.get("style", {}).get(style):
                drawn = tag(name, drawn)
        return drawn

    def _draw_table(self, block: Json) -> Markup:
        sides = {at: (each or {}).get("align") for at, each in enumerate(block.get("column_settings", ()))}

        def row(cells: list[Json], name: str) -> Markup:
            drawn = (tag(name, self._leaf(cell), data_align=sides.get(at)) for at, cell in enumerate(cells))
            return tag("tr", drawn)

        head, *rest = block["rows"]
        body = tag("tbody", (row(cells, "td") for cells in rest))
        return tag("div.table", tag("table", tag("thead", row(head, "th")), body), tabindex=0)

    def _draw_plan(self, block: Json) -> Markup:
        title = tag("strong", block["title"]) if block["title"] else None
        return tag("div.plan", title, map(self._draw_task_card, block.get("tasks", ())))

    def _draw_task_card(self, card: Json) -> Markup:
        marker = tag("span.state", icon(card["status"]), role="img", aria_label=_TASK_STATES[card["status"]])
        notes = [self._draw_rich_text(card[name]) for name in ("details", "output") if card.get(name)]
        sources = [self.text.link(source["url"], source["text"]) for source in card.get("sources", ())]
        words = tag("span.title", card["title"]), notes, tag("div.sources", sources) if sources else None
        return tag(f"div.task.{card['status']}", marker, tag("div", words))

    def _draw_input(self, block: Json) -> Markup:
        name, element = block["block_id"], block["element"]
        error, field_id = self.errors.get(name), f"field-{self.surface}-{name.encode().hex()}"
        control = _control(
            element,
            id=field_id,
            name=name,
            aria_required=str(not block.get("optional")).lower(),
            aria_invalid="true" if error else None,
            aria_describedby=f"{field_id}-notes",
            autofocus=element.get("focus_on_load"),
        )
        optional = tag("span.quiet", " (optional)") if block.get("optional") else None
        notes = (
            tag("p.error", error, role="alert") if error else None,
            tag("p.quiet", plain(block["hint"]["text"])) if block.get("hint") else None,
        )
        label = tag("label", plain(block["label"]["text"]), optional, for_=field_id)
        return tag("div.field", label, control, tag("div", notes, id=f"{field_id}-notes"))


def _control(element: Json, **attributes: str | bool | None) -> Markup:
    placeholder = (element.get("placeholder") or {}).get("text")
    if element["type"] == "static_select":
        chosen = (element.get("initial_option") or {}).get("value")
        options = (
            tag("option", plain(each["text"]["text"]), value=each["value"], selected=each["value"] == chosen)
            for each in element["options"]
        )
        return tag("select", tag("option", placeholder or "Choose one", value=""), options, **attributes)
    value = element.get("initial_value", "")
    if element.get("multiline"):  # HTML drops the first line break of a text area
        return tag("textarea", "\n", value, rows=3, placeholder=placeholder, **attributes)
    return tag("input", type="text", value=value, placeholder=placeholder, autocomplete="off", **attributes)

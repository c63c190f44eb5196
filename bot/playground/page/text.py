"""Markdown, Slack's mrkdwn and their tokens as HTML."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from urllib.parse import urlencode

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup
from rich.emoji import Emoji

from bot.playground.page.markup import Content, join, tag
from bot.playground.workspace import Workspace
from bot.playground.workspace.effects import ADDRESS
from bot.playground.workspace.reading import unescape

_TOKEN = re.compile(r"<((?:[@#!]\w|https?://|mailto:)[^<>\n]*)>")
_LINKABLE = re.compile(r"https?://|mailto:", re.IGNORECASE)
# Any port, because the workspace has another after a restart.
_PERMALINK = re.compile(r"http://127\.0\.0\.1:\d+/archives/(\w+)/p(\d+)(\d{6})(?:\?thread_ts=([\d.]+))?")
_BLOCK = re.compile(r"\n?```\n?(?P<code>.+?)\n?```\n?|(?P<quote>(?:^(?:>|&gt;).*?(?:\n|\Z))+)", re.S | re.M)
_QUOTE_MARK = re.compile(r"^(?:>|&gt;) ?", re.M)
_SPAN = re.compile(
    rf"{_TOKEN.pattern}|`(?P<code>[^`\n]+)`"
    r"|(?<![\w*~])(?P<mark>[*_~])(?!\s|(?P=mark))(?P<inner>[^\n]{1,500}?)(?<!\s)(?P=mark)(?!\w)"
)
_STYLES = {"*": "strong", "_": "em", "~": "s"}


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
        if message := _PERMALINK.match(url):
            thread = message[4] or f"{message[2]}.{message[3]}"
            return {"href": "#" + urlencode({"place": message[1], "thread": thread})}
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
            return tag(_STYLES[mark], self._spans(match["inner"], open_marks + mark))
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

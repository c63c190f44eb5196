"""A channel's messages and a thread's, as one person sees them."""

import json
from collections.abc import Iterable
from itertools import islice
from urllib.parse import quote

from markupsafe import Markup
from rich.filesize import decimal

from bot.playground.page.blocks import BlockRenderer
from bot.playground.page.markup import Content, avatar, count, icon, join, tag, time_tag
from bot.playground.page.state import PAGE_SIZE, Location, PageState
from bot.playground.page.suggestions import Suggestion, follow_ups
from bot.playground.page.text import TextRenderer
from bot.playground.workspace import BOT, Channel, File, Message, Person

INLINE_IMAGES = ("image/png", "image/jpeg", "image/gif", "image/webp")  # not SVG, which can hold script
_MAX_CARDS = 9  # the sidebar lists every suggestion
_STATUSES = {"processing": f"{BOT.name} is working", "suspended": f"{BOT.name} is waiting for a person"}


def prompt_button(suggestion: Suggestion, element: str, *content: Content) -> Markup:
    command = json.dumps({"do": "suggest", "title": suggestion.title})
    return tag(element, content, type="button", title=suggestion.text, data_key=command, data_command=command)


class ConversationRenderer:
    """Draws one channel, and its open thread, for the person at a location."""

    def __init__(self, state: PageState, at: Location, channel: Channel) -> None:
        self._state, self._at, self._channel = state, at, channel
        self._workspace, self._store = state.workspace, state.workspace.store
        self._text = TextRenderer(state.workspace)

    def channel(self) -> Markup:
        roots = self._store.roots[self._channel.id]
        shown = list(islice(reversed(roots.values()), self._at.pages * PAGE_SIZE))
        if len(shown) < len(roots):
            more = self._at.href(pages=self._at.pages + 1)
            top = tag("a.button.earlier", "Show earlier messages", href=more)
        else:
            top = self._welcome(with_cards=not roots)
        messages = self._with_notices(shown, None)
        return join([top, (self._message(each, self._summary(each)) for each in messages)])

    def thread(self, root: Message) -> Markup:
        replies = self._workspace.thread(root)[1:]
        rule = tag("p.rule", count(len(replies), "reply", "replies") if replies else "No replies yet")
        return join([self._message(root), rule, map(self._message, self._with_notices(replies, root.ts))])

    def thread_footer(self, root: Message) -> Markup:
        status = self._workspace.status(root)
        if status in _STATUSES:
            stop = tag("button.button", icon("stop"), "Stop", type="button", data_command='{"do": "stop"}')
            words = tag(f"span.status.{status}", _STATUSES[status], role="status")
            return tag("div.working", words, stop if self._workspace.can_stop(root) else None)
        if not self._workspace.answers(root):
            return Markup()
        offered = follow_ups(self._workspace, self._state.suggestions, root)
        chips = (prompt_button(each, "button.chip", icon("reply"), each.title) for each in offered)
        return tag("div.chips", chips)

    def _with_notices(self, messages: Iterable[Message], thread_ts: str | None) -> list[Message]:
        notices = self._workspace.notices(self._at.person)
        here = [each for each in notices if (each.channel, each.thread_ts) == (self._channel.id, thread_ts)]
        return sorted([*messages, *here], key=lambda message: message.ts)

    def _welcome(self, *, with_cards: bool) -> Markup:
        if self._channel.kind == "im":
            title, hint = f"Talk to {BOT.name}", join("Ask anything here. Each answer comes in a thread.")
        else:
            name = self._state.name(self._channel, self._at.person)
            title = f"Welcome to {'#' if self._channel.name else ''}{name}"
            hint = join(["Mention ", tag("span.mention", f"@{BOT.name}"), " and it answers in a thread."])
        cards = [
            prompt_button(
                each, "button.card", tag("strong", each.title), tag("span", each.text), _sample(each)
            )
            for each in self._state.suggestions
            if with_cards and not each.follows
        ][:_MAX_CARDS]
        promise = " It takes no risky action without a person’s say-so."
        grid = tag("div.cards", cards) if cards else None
        return tag("div.welcome", avatar(BOT), tag("h2", title), tag("p", hint, promise), grid)

    def _author(self, message: Message) -> Person:
        stranger = Person(message.user or "", message.extra.get("username", "Someone"))
        return self._store.people.get(stranger.id, stranger)

    def _message(self, message: Message, footer: Content = None) -> Markup:
        author = self._author(message)
        byline = tag(
            "header",
            tag("strong", author.name),
            tag("span.badge", "Agent") if author.is_bot else None,
            tag("span.badge", "Guest") if author.is_restricted else None,
            time_tag(float(message.ts)),
            tag("span.private", icon("eye"), "Only visible to you") if message.only_for else None,
        )
        asks = message.blocks and message.blocks[0]["type"] == "header"
        body = tag(
            "div.blocks.asks" if asks else "div.blocks", self._body(message), map(_file, message.files)
        )
        return tag(
            "article.message.notice" if message.only_for else "article.message",
            avatar(author),
            tag("div", byline, body, footer),
            data_key=message.ts,
            aria_busy="true" if message.streaming else None,
            aria_current="true" if footer and message is self._at.root else None,
        )

    def _body(self, message: Message) -> Content:
        reader = self._at.person.id
        blocks = BlockRenderer(
            self._text, reader, message.ts, feedback=self._state.feedback.get((reader, message.ts))
        )
        typed = "client_msg_id" in message.extra  # its formatting is in the text alone
        if message.blocks and not typed:
            own = blocks.all(message.blocks)
        else:
            own = self._text.mrkdwn(message.raw_text) if message.raw_text else Markup()
        return own, (
            tag(
                "blockquote.blocks",
                blocks.all(part.get("blocks", [])) or self._text.mrkdwn(part.get("text", "")),
            )
            for part in message.extra.get("attachments", ())
        )

    def _summary(self, root: Message) -> Content:
        if root.only_for:
            return None
        href, status = self._at.href(thread=root.ts), self._workspace.status(root)
        replies = self._workspace.thread(root)[1:]
        if not replies and status not in _STATUSES:
            return tag("a.tool.start-thread", icon("reply"), href=href, aria_label="Reply in thread")
        return tag(
            "a.replies",
            map(avatar, dict.fromkeys(map(self._author, replies))),
            tag("strong", count(len(replies), "reply", "replies")) if replies else None,
            tag(f"span.status.{status}", _STATUSES[status]) if status in _STATUSES else None,
            href=href,
        )


def _sample(suggestion: Suggestion) -> Content:
    return tag("small", icon("clip"), suggestion.file[0]) if suggestion.file else None


def _file(file: File) -> Markup:
    href = f"/files/{file.id}/{quote(file.name, safe='')}"
    if file.mimetype in INLINE_IMAGES:
        return tag("a.picture", tag("img", src=href, alt=file.title or file.name), href=href, target="_blank")
    words = tag("span", tag("strong", file.name), tag("small", decimal(len(file.content))))
    return tag("a.file", icon("file"), words, href=href, download=file.name)

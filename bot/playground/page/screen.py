"""The whole screen for one location: HTML for each region of index.html, and facts for its script."""

import json
from collections.abc import Iterable
from itertools import islice
from urllib.parse import quote

from markupsafe import Markup
from rich.filesize import decimal

from bot.playground.outbox import Mail
from bot.playground.page.content import BlockRenderer, TextRenderer, plain
from bot.playground.page.markup import Content, avatar, count, icon, join, tag, time_tag
from bot.playground.page.reactions import reaction_button
from bot.playground.page.state import (
    DM,
    HOME,
    OUTBOX,
    PAGE_SIZE,
    Location,
    PageState,
    Suggestion,
    asks_the_bot,
)
from bot.playground.workspace import BOT
from bot.playground.workspace.model import Channel, File, Message, Person
from bot.playground.workspace.protocol import Json

_ICONS = {"channel": "hash", "group": "lock", "im": "chat", "mpim": "chat"}
INLINE_IMAGES = ("image/png", "image/jpeg", "image/gif", "image/webp")  # not SVG, which can hold script
_DELETE = {
    "title": "Delete this message?",
    "text": "This cannot be undone.",
    "deny": "Cancel",
    "confirm": "Delete",
}
_STATUSES = {"processing": f"{BOT.name} is working", "suspended": f"{BOT.name} is waiting for a person"}


def _role(person: Person) -> str:
    return "Admin" if person.is_admin else "Guest" if person.is_restricted else "Member"


def _heading(symbol: str, title: str, note: str) -> Markup:
    return join(tag("h1", icon(symbol), title), tag("p", note))


def _empty(symbol: str, title: str, note: str) -> Markup:
    return tag("div.empty", icon(symbol), tag("h2", title), tag("p", note))


class Screen:
    """Made afresh for each frame that a tab is sent."""

    def __init__(self, state: PageState, at: Location) -> None:
        self._state, self._at, self._workspace = state, at, state.workspace
        self._text = TextRenderer(state.workspace)

    def facts(self) -> Json:
        at, store = self._at, self._workspace.store
        members = [store.people[user] for user in at.channel.members] if at.channel else []
        names = [(each.name, "Agent" if each.is_bot else each.title) for each in members]
        return {
            "address": {"person": at.person.id, "place": at.place, "thread": at.root.ts if at.root else ""},
            "href": at.href(),
            "title": self._title(),
            "canWrite": bool(at.channel),
            "names": names + [(group.handle, "User group") for group in store.groups.values()],
        }

    def regions(self) -> dict[str, Markup]:
        people = join(map(self._person, self._state.people))
        regions = {"model": self._model(), "people": people, "places": self._places(), "modal": self._modal()}
        no_thread = dict.fromkeys(("thread-heading", "thread", "thread-footer"), Markup())
        return regions | no_thread | self._place()

    def _title(self) -> str:
        if not (channel := self._at.channel):
            return self._at.place.title()
        return f"#{channel.name}" if channel.name else self._state.name(channel, self._at.person)

    def _place(self) -> dict[str, Markup]:
        at = self._at
        if at.place == HOME:
            note = f"{BOT.name} for {at.person.name}"
            return {"heading": _heading("home", "Home", note), "feed": self._home()}
        if not at.channel:
            note = "Mail is caught here and never delivered"
            return {"heading": _heading("mail", "Outbox", note), "feed": self._outbox()}
        conversation = ConversationRenderer(self._state, at, at.channel)
        name, note = self._state.name(at.channel, at.person), at.channel.topic
        regions = {"heading": _heading(_ICONS[at.channel.kind], name, note), "feed": conversation.channel()}
        if at.root:
            back = at.href(thread=None)
            close = tag("a.tool", icon("close"), href=back, aria_label="Close thread", id="close-thread")
            regions["thread-heading"] = join(tag("h2", "Thread"), tag("p", self._title()), close)
            regions["thread"] = conversation.thread(at.root)
            regions["thread-footer"] = conversation.thread_footer(at.root)
        return regions

    def _model(self) -> Markup:
        if self._workspace.rules.transport == "socket" and not self._workspace.connections:
            return tag("span.model.away", f"Waiting for {BOT.name} to connect")
        return tag("span.model", self._state.model_label, title=self._state.model_label)

    def _person(self, person: Person) -> Markup:
        news = self._state.is_unread(person, self._workspace.dm(person))
        return tag(
            "a.person.unread" if news else "a.person",
            avatar(person),
            tag("span.who", tag("strong", person.name), tag("small", _role(person))),
            href=self._at.href(person=person.id),
            aria_label=f"{person.name}, {_role(person).lower()}" + (", has a new message" if news else ""),
            aria_current="true" if person == self._at.person else None,
            data_key=person.id,
        )

    def _link(self, place: str, symbol: str, *label: Content, unread: bool = False) -> Markup:
        return tag(
            "a.place.unread" if unread else "a.place",
            icon(symbol),
            label,
            tag("span.unseen", " (new messages)") if unread else None,
            href=self._at.href(place=place, thread=None, pages=None),
            aria_current="page" if place == self._at.place else None,
            data_key=place,
        )

    def _channel_link(self, channel: Channel) -> Markup:
        person = self._at.person
        place, unread = DM if channel.kind == "im" else channel.id, self._state.is_unread(person, channel)
        return self._link(place, _ICONS[channel.kind], self._state.name(channel, person), unread=unread)

    def _places(self) -> Markup:
        channels, mails = self._state.channels(self._at.person), len(self._state.outbox.mails)
        offers = [
            _group(name, some, first=not n) for n, (name, some) in enumerate(self._state.groups.items())
        ]
        return join(
            self._link(HOME, "home", "Home"),
            self._link(OUTBOX, "mail", "Outbox", tag("span.count", str(mails)) if mails else None),
            tag("h2", "Channels"),
            (self._channel_link(each) for each in channels if each.name),
            tag("h2", "Direct messages"),
            (self._channel_link(each) for each in channels if not each.name),
            [tag("h2", "Try this"), offers] if offers else None,
        )

    def _home(self) -> Markup:
        if not (view := self._workspace.home(self._at.person)):
            return _empty("home", "Nothing here yet", f"{BOT.name} has not filled in this tab.")
        return tag("div.sheet.blocks", BlockRenderer(self._text, view.user, view.id).all(view.blocks))

    def _outbox(self) -> Markup:
        if not (mails := self._state.outbox.mails):
            hint = f"Ask {BOT.name} to send one and approve it. It will show here."
            return _empty("mail", "No mail yet", hint)
        shown = mails[-self._at.pages * PAGE_SIZE :]
        more = tag("a.button.earlier", "Show earlier mail", href=self._at.href(pages=self._at.pages + 1))
        return tag("div.sheet", map(_mail, reversed(shown)), more if len(shown) < len(mails) else None)

    def _modal(self) -> Markup:
        if not (view := self._workspace.modal(self._at.person)):
            return Markup()
        labels = ("title", "submit", "close")
        words = {name: plain(view.fields[name]["text"]) for name in labels if view.fields.get(name)}
        blocks = BlockRenderer(self._text, view.user, view.id, view.errors)
        dismiss = words.get("close", "Close")
        close = tag("button.button", dismiss, type="button", data_command='{"do": "close"}')
        submit = tag("button.button.primary", words["submit"]) if "submit" in words else None
        return tag(
            "form",
            tag("h2", words["title"], id="modal-title"),
            tag("div.blocks", blocks.all(view.blocks)),
            tag("footer", close, submit),
            data_key=view.hash,
            data_view=view.id,
        )


def _mail(mail: Mail) -> Markup:
    headers = {name: mail.header(name) for name in ("From", "To", "Cc", "Reply-To")}
    headers |= {"Bcc": ", ".join(mail.bcc), "Attached": ", ".join(mail.attachments)}
    subject = mail.header("Subject") or "(no subject)"
    download = tag("a.tool", icon("download"), href=f"/mail/{mail.id}", aria_label="Download this mail")
    return tag(
        "article.mail",
        tag("header", tag("h2", subject), time_tag(mail.caught_at), download),
        tag("dl", ([tag("dt", name), tag("dd", value)] for name, value in headers.items() if value)),
        tag("div.lines", mail.body),
        data_key=mail.id,
    )


def _prompt_button(suggestion: Suggestion, element: str, *content: Content) -> Markup:
    command = json.dumps({"do": "suggest", "title": suggestion.title})
    return tag(element, content, type="button", title=suggestion.text, data_key=command, data_command=command)


def _group(name: str, suggestions: list[Suggestion], *, first: bool) -> Markup:
    buttons = join(
        _prompt_button(each, "button.place", icon("clip" if each.file else "spark"), each.title)
        for each in suggestions
    )
    summary = tag("summary.place", icon("chevron"), name, tag("small", str(len(suggestions))))
    return buttons if first else tag("details", summary, buttons, data_key=name)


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
        return join(top, (self._message(each, in_channel=True) for each in messages))

    def thread(self, root: Message) -> Markup:
        replies = self._workspace.thread(root)[1:]
        if not replies and (refusal := self._refusal_of(root)):
            return join(self._message(root), self._message(refusal))
        rule = tag("p.rule", count(len(replies), "reply", "replies") if replies else "No replies yet")
        return join(self._message(root), rule, map(self._message, self._with_notices(replies, root.ts)))

    def _refusal_of(self, root: Message) -> Message | None:
        """A thread without replies takes no notice, so it is in the channel, which the thread may cover."""
        if root.user != self._at.person.id or not asks_the_bot(self._channel, root):
            return None
        if self._workspace.status(root):  # it was taken up
            return None
        return next((each for each in self._with_notices((), None) if each.ts > root.ts), None)

    def thread_footer(self, root: Message) -> Markup:
        status = self._workspace.status(root)
        offered = [each for each in self._state.follow_ups(root) if each.steers == (status in _STATUSES)]
        chips = tag("div.chips", (_prompt_button(o, "button.chip", icon("reply"), o.title) for o in offered))
        if status in _STATUSES:
            stop = tag("button.button", icon("stop"), "Stop", type="button", data_command='{"do": "stop"}')
            words = tag(f"span.status.{status}", _STATUSES[status], role="status")
            return join(chips, tag("div.working", words, stop if self._workspace.can_stop(root) else None))
        return chips if self._workspace.answers(root) else Markup()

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
            hint = join("Mention ", tag("span.mention", f"@{BOT.name}"), " and it answers in a thread.")
        cards = [_card(each) for each in next(iter(self._state.groups.values()), ()) if with_cards]
        promise = " It takes no risky action without a person’s say-so."
        grid = tag("div.cards", cards) if cards else None
        return tag("div.welcome", avatar(BOT), tag("h2", title), tag("p", hint, promise), grid)

    def _author(self, message: Message) -> Person:
        stranger = Person(message.user or "", message.extra.get("username", "Someone"))
        return self._store.people.get(stranger.id, stranger)

    def _message(self, message: Message, *, in_channel: bool = False) -> Markup:
        author, footer = self._author(message), self._summary(message) if in_channel else None
        byline = tag(
            "header",
            tag("strong", author.name),
            tag("span.badge", "Agent") if author.is_bot else None,
            tag("span.badge", "Guest") if author.is_restricted else None,
            tag("span.badge", "Sample") if self._is_scenery(author) else None,
            time_tag(float(message.ts)),
            tag("small", "(edited)") if "edited" in message.extra and not author.is_bot else None,
            tag("span.private", icon("eye"), "Only visible to you") if message.only_for else None,
        )
        asks = message.blocks and message.blocks[0]["type"] == "header"
        content = self._body(message), map(_file, message.files)
        reaction = reaction_button(message)
        return tag(
            "article.message.notice" if message.only_for else "article.message",
            avatar(author),
            tag("div", byline, tag("div.blocks.asks" if asks else "div.blocks", content), reaction, footer),
            None if message.only_for else self._tools(message),
            data_key=message.ts,
            tabindex=-1,  # takes the focus from a button that an update removes
            aria_busy="true" if message.streaming else None,
            aria_current="true" if in_channel and message is self._at.root else None,
        )

    def _is_scenery(self, author: Person) -> bool:
        """An invented person whom the visitor cannot be."""
        return not author.is_bot and author.id in self._store.people and author not in self._state.people

    def _tools(self, message: Message) -> Markup:
        def tool(symbol: str, label: str, **data: str) -> Markup:
            return tag("button.tool", icon(symbol), type="button", title=label, aria_label=label, **data)

        tools = [
            tool(
                "link", "Copy link", data_link=self._workspace.link(message).removeprefix(self._workspace.url)
            )
        ]
        if message.user == self._at.person.id:
            delete = json.dumps({"do": "delete", "ts": message.ts})
            tools += [
                tool(
                    "edit",
                    "Edit message",
                    data_edit=message.ts,
                    data_text=self._text.as_typed(message.raw_text),
                ),
                tool("delete", "Delete message", data_command=delete, data_confirm=json.dumps(_DELETE)),
            ]
        if not (message.thread_ts or message is self._at.root or self._store.replies.get(message.key)):
            href = self._at.href(thread=message.ts)
            tools.insert(0, tag("a.tool", icon("reply"), href=href, aria_label="Reply in thread"))
        return tag("div.tools", tools)

    def _body(self, message: Message) -> Content:
        reader = self._at.person.id
        feedback = self._state.feedback.get((reader, message.ts))
        blocks = BlockRenderer(self._text, reader, message.ts, feedback=feedback)
        typed = "client_msg_id" in message.extra  # its formatting is in the text alone
        if message.blocks and not typed:
            own = blocks.all(message.blocks)
        else:
            own = self._text.mrkdwn(message.raw_text) if message.raw_text else Markup()
        attachments = (
            blocks.all(part.get("blocks", [])) or self._text.mrkdwn(part.get("text", ""))
            for part in message.extra.get("attachments", ())
        )
        return own, (tag("blockquote.blocks", each) for each in attachments)

    def _summary(self, root: Message) -> Content:
        if root.only_for:
            return None
        href, status = self._at.href(thread=root.ts), self._workspace.status(root)
        replies = self._workspace.thread(root)[1:]
        if not replies and status not in _STATUSES:
            return None
        return tag(
            "a.replies",
            map(avatar, dict.fromkeys(map(self._author, replies))),
            tag("strong", count(len(replies), "reply", "replies")) if replies else None,
            tag(f"span.status.{status}", _STATUSES[status]) if status in _STATUSES else None,
            href=href,
        )


def _card(offer: Suggestion) -> Markup:
    sample = tag("small", icon("clip"), offer.file[0]) if offer.file else None
    return _prompt_button(offer, "button.card", tag("strong", offer.title), tag("span", offer.text), sample)


def _file(file: File) -> Markup:
    href = f"/files/{file.id}/{quote(file.name, safe='')}"
    if file.mimetype in INLINE_IMAGES:
        return tag("a.picture", tag("img", src=href, alt=file.title or file.name), href=href, target="_blank")
    words = tag("span", tag("strong", file.name), tag("small", decimal(len(file.content))))
    return tag("a.file", icon("file"), words, href=href, download=file.name)

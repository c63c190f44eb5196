"""Building HTML. Any string that is not `Markup` is escaped."""

from collections.abc import Iterable
from datetime import UTC, datetime

from markupsafe import Markup, escape

from bot.playground.workspace.model import Person

Content = str | None | Iterable["Content"]
_VOID = {"br", "hr", "img", "input"}
_AVATAR_COLOURS = 7


def join(*content: Content) -> Markup:
    parts = (part for part in content if part is not None)
    return Markup().join(escape(part) if isinstance(part, str) else join(*part) for part in parts)


def tag(name: str, /, *content: Content, **attributes: str | int | None) -> Markup:
    """`tag("p.note", text, data_key=1)`. An attribute that is None or False is left out."""
    name, *classes = name.split(".")
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"'
        for key, value in {"class": " ".join(classes) or None, **attributes}.items()
        if value is not None and value is not False
    )
    return Markup(f"<{name}{written}>" + ("" if name in _VOID else f"{join(*content)}</{name}>"))


def icon(name: str) -> Markup:
    return tag("svg.icon", tag("use", href=f"#icon-{name}"), aria_hidden="true")


def avatar(person: Person) -> Markup:
    if person.is_bot:
        return tag("img.avatar", src="/static/logo.svg", alt="")
    colour = sum(person.id.encode()) % _AVATAR_COLOURS
    return tag(f"span.avatar.colour-{colour}", person.name[:2], aria_hidden="true")


def time_tag(seconds: float) -> Markup:
    """The browser writes it out in its own time zone."""
    return tag("time", datetime=datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds"))


def count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"

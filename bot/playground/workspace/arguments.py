"""Reading a call's arguments: flags, numbers, and the page that is asked for."""

from collections.abc import Sequence
from typing import Any

from bot.playground.workspace.protocol import Json, Refused
from bot.playground.workspace.service import Service


def flag(value: Any) -> bool:
    return value in (True, "1", "true")


def number(args: Json, name: str, default: int = 0) -> int:
    if not str(value := args.get(name, default)).isdecimal():
        raise Refused("invalid_arguments", f"must provide a number [json-pointer:/{name}]")
    return int(value)


def listed(value: Any) -> list[str]:
    """A list comes as JSON or with commas."""
    return value if isinstance(value, list) else [each.strip() for each in str(value).split(",")]


def page_of(
    service: Service, args: Json, entries: Sequence[Any], *, usual: int = 100, most: int = 1000
) -> tuple[Sequence[Any], Json]:
    """The entries on the page that is asked for, and the fields that lead to the next."""
    cursor = args.get("cursor") or "at:0"
    if not cursor.startswith("at:") or not cursor[3:].isdecimal():
        raise Refused("invalid_cursor")
    start = int(cursor[3:])
    end = start + min(number(args, "limit") or usual, most, service.rules.page_size)
    next_cursor = f"at:{end}" if end < len(entries) else ""
    return entries[start:end], {"response_metadata": {"next_cursor": next_cursor}}

"""Validates and normalises mail addresses, so that policy rules see one spelling."""

import ast
import re
from contextlib import suppress
from typing import Annotated

import httpx
from pydantic import BeforeValidator, Field

from graphs.text import one_line

MAX_RECIPIENTS = 50
MAX_ADDRESS_CHARACTERS = 254

_ENTRY = re.compile(r'(?:"[^"]*"|[^,;\n])+')
_LINKED = re.compile(r"<mailto:([^<>|]+)\|\1>|\[([^\[\]]+)\]\(mailto:\2\)")  # in Slack, and in Markdown
_NAME = re.compile(r'"[^"]*"|[^<>@"]*')
# No "%" or "!", with which some servers relay to another domain, and no "?", which starts an encoded word.
_ADDRESS = re.compile(r"[\w#$&'*+/=^`{|}~-]+(\.[\w#$&'*+/=^`{|}~-]+)*@[a-z0-9-]+(\.[a-z0-9-]+)*", re.ASCII)
# For recipients only: a sender may be at a bare host name. Private domains such as corp.local are fine.
_DELIVERABLE_DOMAIN = re.compile(r"localhost|((?!-)[a-z0-9-]+(?<!-)\.)+[a-z][a-z0-9-]*[a-z0-9]")


def require_one_line(text: str) -> str:
    if re.search("[\x00-\x08\x0a-\x1f\x7f\x85\u2028\u2029]", text):
        raise ValueError("it must be one line, without control characters")
    return text


def named_address(text: str) -> tuple[str, str]:
    """The name and the address in `Ada <ada@example.com>`, or in a bare address."""
    text = require_one_line(text.strip())
    if linked := _LINKED.fullmatch(text):
        text = linked[1] or linked[2]
    name, _, address = text[:-1].rpartition("<") if text.endswith(">") else ("", "", text)
    name = "" if name.strip().casefold() == address.casefold() else name.strip()
    mailbox, _, domain = address.strip().removeprefix("mailto:").rpartition("@")
    try:
        address = f"{mailbox}@{httpx.URL(scheme='smtp', host=domain.lower()).raw_host.decode()}"
    except httpx.InvalidURL:
        address = ""
    if len(address) > MAX_ADDRESS_CHARACTERS or not (_ADDRESS.fullmatch(address) and _NAME.fullmatch(name)):
        raise ValueError(f'"{one_line(text, 80)}" is not a plain email address such as name@example.com')
    return name.strip('"'), address


def as_list(given: object) -> list[object]:
    """Models also send one item by itself, or a whole list as text."""
    if isinstance(given, str) and given.lstrip().startswith("["):
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            given = ast.literal_eval(given.strip())  # not JSON, since the quotation marks may be single
    return [item for item in (given if isinstance(given, list) else [given]) if item not in (None, "")]


def _addresses(given: object) -> list[str]:
    texts = as_list(given)
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("give a list of email addresses")
    entries = [entry for text in texts for entry in _ENTRY.findall(str(text)) if entry.strip()]
    if len(entries) > MAX_RECIPIENTS:
        raise ValueError(f"give at most {MAX_RECIPIENTS} addresses")
    addresses = list(dict.fromkeys(named_address(entry)[1] for entry in entries))
    for address in addresses:
        if not _DELIVERABLE_DOMAIN.fullmatch(address.rpartition("@")[2]):
            raise ValueError(f'"{address}" needs a whole domain after the @, such as example.com')
    return addresses


Addresses = Annotated[list[str], BeforeValidator(_addresses)]
SomeAddresses = Annotated[list[str], Field(min_length=1), BeforeValidator(_addresses)]

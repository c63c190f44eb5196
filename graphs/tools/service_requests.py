"""Normalises a request to an internal API, so that policy rules see exactly what is sent."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import Annotated, Any, Literal, Self
from urllib.parse import parse_qsl, unquote

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

MAX_ADDRESS_CHARACTERS = 4_000
MAX_BODY_DEPTH = 50

# Servers disagree on each of these, so one path could mean two things.
_AMBIGUOUS_SEGMENT = re.compile(r"[/\\;%?#]|^\s|[\s.]$")


def _path(text: str) -> str:
    if re.match(r"//|[a-zA-Z][\w+.-]*:/", text):
        raise ValueError("give only the part after the service's address, such as /orders/12")
    segments = [unquote(segment, errors="strict") for segment in text.split("/") if segment]
    for segment in segments:
        plain = segment.isprintable() and unicodedata.is_normalized("NFKC", segment)
        if not plain or _AMBIGUOUS_SEGMENT.search(segment):
            raise ValueError("a part of the path ends in a dot or a space, or holds one of \\ ; % # %2F %3F")
    return "/" + "/".join(segments)


def _query(given: object, in_path: str) -> dict[str, str | list[str]]:
    if isinstance(given, str):
        if not re.match(r"\s*(?:[{\[]|null\s*$)", given):
            return _query({}, f"{in_path}&{given.removeprefix('?')}")
        with suppress(ValueError, RecursionError):
            given = json.loads(given) or {}
    if not isinstance(given, dict):
        raise ValueError('query must be an object, such as {"status": "open"}')
    pairs = parse_qsl(in_path, keep_blank_values=True)
    for name, value in given.items():
        values = value if isinstance(value, list) else [] if value is None else [value]
        pairs += [(name, item if isinstance(item, str) else json.dumps(item)) for item in values]
    query: dict[str, list[str]] = {}
    for name, value in dict.fromkeys(pairs):
        query.setdefault(name, []).append(value)
    return {name: values[0] if len(values) == 1 else values for name, values in query.items()}


def _body(given: object) -> object:
    try:
        body = json.loads(given.strip() or "null") if isinstance(given, str) else given
        text = json.dumps(body, ensure_ascii=False, allow_nan=False).encode()
        if b"\\u0000" in text.replace(b"\\\\", b""):
            raise ValueError
    except (ValueError, RecursionError):
        raise ValueError('the body must be plain JSON, such as {"amount": 20}') from None
    level: list[object] = [body]
    for _ in range(MAX_BODY_DEPTH):
        lists = (
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, dict | list)
        )
        level = [item for items in lists for item in items]
    if level:
        raise ValueError(f"the body is nested {MAX_BODY_DEPTH} or more levels deep")
    return body


class Request(BaseModel):
    """Call one of the company's HTTP APIs."""

    # A body given under another name must not be dropped in silence.
    model_config = ConfigDict(extra="forbid")

    service: str
    method: Annotated[
        Literal["GET", "POST", "PUT", "PATCH", "DELETE"], BeforeValidator(lambda m: str(m).strip().upper())
    ] = "GET"
    path: Annotated[str, AfterValidator(_path)] = Field(description="Such as /orders/12")
    query: dict[str, Any] | None = None
    body: Annotated[dict[str, Any] | list[Any] | None, BeforeValidator(_body)] = Field(
        None, description="JSON"
    )

    @model_validator(mode="before")
    @classmethod
    def _split_off_query(cls, args: Any) -> Any:
        if not isinstance(args, dict) or not isinstance(args.get("path"), str):
            return args
        if len(args["path"]) + len(str(args.get("query") or "")) > MAX_ADDRESS_CHARACTERS:
            raise ValueError(f"the path and the query are over {MAX_ADDRESS_CHARACTERS:,} characters")
        path, _, in_path = args["path"].strip().partition("?")
        return {**args, "path": path, "query": _query(args.get("query") or {}, in_path) or None}

    @model_validator(mode="after")
    def _check_method(self) -> Self:
        if self.method == "GET":
            if self.body:
                raise ValueError("a GET has no body: use query, or another method")
            self.body = None
        names = [*(self.query or ()), *(self.body if isinstance(self.body, dict) else ())]
        # PHP reads a dot or a space in a name as an underscore.
        if any(re.match(r"\s*[_. ]method\b", name, re.IGNORECASE) for name in names):
            raise ValueError("_method would make some servers use another method: set method instead")
        return self

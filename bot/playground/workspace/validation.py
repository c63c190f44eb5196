"""Checks blocks, views and stream chunks as Slack does, and fills in the ids that Slack would."""

import json
import operator
from collections.abc import Callable
from functools import cache, reduce
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter, ValidationError, conlist, create_model

from bot.playground.workspace import reading
from bot.playground.workspace.protocol import Json, Refused, new_id

MAX_BLOCKS = 50
MAX_MARKDOWN = 12_000
MAX_TABLE = 10_000
MAX_METADATA = 4000  # Slack does not state its limit
MAX_ALL_BLOCKS = 11_340  # undocumented: the smallest total that Slack was seen to refuse is one more


def _object(*types: str, extra: Literal["forbid", "allow"] = "forbid", **fields: Any) -> Any:
    """An object with these fields and no others. If `types` are given, its `type` is one of them."""
    tag: Json = {"type": Literal[types]} if types else {}
    config = ConfigDict(extra=extra, strict=True, defer_build=True)
    return create_model(types[0] if types else "object", __config__=config, **tag | fields)


def _block(kind: str, **fields: Any) -> Any:
    return _object(kind, block_id=_optional(_ID), **fields)


def _optional(shape: Any) -> Any:
    """A field that may be left out. It may be null only if its shape says `| None`."""
    return shape, None


def _string(most: int | None, least: int = 1) -> Any:
    return Annotated[str, Field(min_length=least, max_length=most)]


def _list(shape: Any, most: int | None = None, least: int = 0) -> Any:
    return conlist(shape, min_length=least, max_length=most)


def _one_of(*shapes: Any) -> Any:
    return Annotated[reduce(operator.or_, shapes), Field(discriminator="type")]


def _where(shape: Any, holds: Callable[[Any], object], fault: str) -> Any:
    def check(value: Any) -> Any:
        if not holds(value):
            raise ValueError(fault)
        return value

    return Annotated[shape, AfterValidator(check)]


def _text(most: int, shape: Any = None) -> Any:
    """A text object of up to `most` characters: plain text, unless another shape is given."""
    fault = f"must be less than {most + 1} characters"
    return _where(shape or _PLAIN, lambda value: len(value.text) <= most, fault)


_ID, _URL, _VALUE = _string(255), _string(3000), _string(2000)
_PLAIN = _object("plain_text", text=_string(3000), emoji=_optional(bool))
_MRKDWN = _object("mrkdwn", text=_string(3000), verbatim=_optional(bool))
_ANY_TEXT = _one_of(_PLAIN, _MRKDWN)
_IMAGE = _object("image", image_url=_URL, alt_text=_VALUE)

_STYLE = _optional(Literal["primary", "danger"])
_CONFIRM = _object(
    title=_text(100), text=_text(300, _ANY_TEXT), confirm=_text(30), deny=_text(30), style=_STYLE
)
_BUTTON = _object(
    "button",
    text=_text(75),
    action_id=_optional(_ID),
    value=_optional(_VALUE),
    url=_optional(_URL),
    style=_STYLE,
    confirm=_optional(_CONFIRM | None),
    accessibility_label=_optional(_string(75)),
    visible_to_user_ids=_optional(list[str]),
)
_THUMB = _object(text=_text(75), value=_VALUE, accessibility_label=_optional(_string(75)))
_THUMBS = _object(
    "feedback_buttons", action_id=_optional(_ID), positive_button=_THUMB, negative_button=_THUMB
)

_CONTROL = {
    "action_id": _optional(_ID),
    "placeholder": _optional(_text(150) | None),
    "focus_on_load": _optional(bool),
}
_OPTION = _object(text=_text(75), value=_string(150), description=_optional(_text(75) | None))
_SELECT = _object(
    "static_select",
    **_CONTROL,
    options=_list(_OPTION, 100, least=1),
    initial_option=_optional(_OPTION | None),
)
_TEXT_INPUT = _object(
    "plain_text_input",
    **_CONTROL,
    initial_value=_optional(_string(3000, least=0)),
    multiline=_optional(bool),
    min_length=_optional(Annotated[int, Field(ge=0, le=3000)]),
    max_length=_optional(Annotated[int, Field(ge=1, le=3000)]),
)
_INPUT = _block(
    "input",
    label=_text(2000),
    element=_one_of(_TEXT_INPUT, _SELECT),
    hint=_optional(_text(2000) | None),
    optional=_optional(bool),
)

_TEXT_STYLE = dict[Literal["bold", "italic", "strike", "code", "underline"], bool]
_LEAVES = (
    _object("text", "raw_text", text=_string(None), style=_optional(_TEXT_STYLE)),
    _object(
        "link", "user", "usergroup", "channel", "broadcast", "emoji", "date", "raw_number", extra="allow"
    ),
)
_RICH_TEXT_PART = _object(
    "rich_text_section",
    "rich_text_quote",
    "rich_text_preformatted",
    elements=_list(_one_of(*_LEAVES)),
    border=_optional(int),
    language=_optional(str),
)
_RICH_TEXT_LIST = _object(
    "rich_text_list",
    style=Literal["bullet", "ordered"],
    elements=_list(_RICH_TEXT_PART),
    indent=_optional(int),
    offset=_optional(int),
    border=_optional(int),
)
_RICH_TEXT = _block("rich_text", elements=_list(_one_of(_RICH_TEXT_PART, _RICH_TEXT_LIST)))
_TABLE = _block(
    "table",
    rows=_list(_list(_one_of(*_LEAVES, _RICH_TEXT), 20, least=1), 100, least=1),
    column_settings=_optional(_list(Json | None, 20)),
)
_SECTION = _block(
    "section",
    text=_optional(_ANY_TEXT | None),
    fields=_optional(_list(_text(2000, _ANY_TEXT), 10, least=1)),
    accessory=_optional(_one_of(_BUTTON, _IMAGE) | None),
    expand=_optional(bool),
)

_TASK = {
    "title": _string(256),
    "status": Literal["pending", "in_progress", "complete", "error"],
    "sources": _optional(_list(_object("url", url=_URL, text=str))),
}
_TASK_CARD = _block(
    "task_card",
    type=_optional(Literal["task_card"]),  # a plan's tasks need none
    task_id=_ID,
    **_TASK,
    details=_optional(_RICH_TEXT | None),
    output=_optional(_RICH_TEXT | None),
)
_TASK_UPDATE = _object(
    "task_update",
    id=_ID,
    **_TASK,
    details=_optional(_string(256, least=0)),
    output=_optional(_string(256, least=0)),
    icon=_optional(Any),
    hide_title=_optional(bool),
)
_CHUNK = _one_of(
    _object("markdown_text", text=str),
    _TASK_UPDATE,
    _object("plan_update", title=_string(256)),
    _object("blocks", blocks=list[Any]),
)

_ANYWHERE = (
    _RICH_TEXT,
    _where(_SECTION, lambda section: section.text or section.fields, "must have text or fields"),
    _block("header", text=_text(150)),
    _block("divider"),
    _block("context", elements=_list(_one_of(_PLAIN, _MRKDWN, _IMAGE), 10, least=1)),
    _block("actions", elements=_list(_BUTTON, 25, least=1)),
)
_MESSAGE_BLOCK = _one_of(
    *_ANYWHERE,
    _block("markdown", text=_string(MAX_MARKDOWN)),
    _block("context_actions", elements=_list(_THUMBS, 5, least=1)),
    _TABLE,
    _TASK_CARD,
    _block("plan", title=_string(256), tasks=_optional(_list(_TASK_CARD))),
)
_VIEW_FIELDS = _object(
    "modal",
    "home",
    blocks=_list(_one_of(*_ANYWHERE, _INPUT, _TABLE), 100),
    title=_optional(_text(24) | None),
    submit=_optional(_text(24) | None),
    close=_optional(_text(24) | None),
    private_metadata=_optional(_string(3000, least=0)),
    callback_id=_optional(_string(255, least=0)),
    external_id=_optional(str),
    clear_on_close=_optional(bool),
    notify_on_close=_optional(bool),
)
_TITLED_VIEW = _where(
    _VIEW_FIELDS, lambda view: view.type == "home" or view.title, "a modal must have a title"
)
_VIEW = _where(
    _TITLED_VIEW,
    lambda view: view.type == "home" or view.submit or all(block.type != "input" for block in view.blocks),
    "must define `submit` to use an input block in modals",
)


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    shapes = {"blocks": _list(_MESSAGE_BLOCK, MAX_BLOCKS), "chunks": _list(_CHUNK), "view": _VIEW}
    return TypeAdapter(shapes[name])


def _check_shape(name: str, value: Any, error: str) -> None:
    try:
        _adapter(name).validate_python(value)
    except ValidationError as invalid:
        faults = [
            f"{e['msg']} [json-pointer:/{'/'.join(map(str, (name, *e['loc'])))}]" for e in invalid.errors()
        ]
        raise Refused(error, *faults) from None


def _assign_ids(blocks: list[Json], error: str) -> None:
    block_ids = [block.setdefault("block_id", new_id("b")) for block in blocks]
    if len(set(block_ids)) < len(block_ids):
        raise Refused(error, "block_id must be unique")
    for block in blocks:
        action_ids = [
            node.setdefault("action_id", new_id("a"))
            for node in reading.nodes(block)
            if node.get("type") in ("button", "feedback_buttons", "plain_text_input", "static_select")
        ]
        if len(set(action_ids)) < len(action_ids):
            raise Refused(error, "action_id must be unique in its block")


def _length(blocks: list[Json]) -> int:
    return sum(len(node["text"]) for node in reading.nodes(blocks) if isinstance(node.get("text"), str))


def message_blocks(blocks: Any) -> list[Json]:
    _check_shape("blocks", blocks, "invalid_blocks")
    _assign_ids(blocks, "invalid_blocks")
    if any(block["type"] == "task_card" and block["status"] == "pending" for block in blocks):
        raise Refused("invalid_blocks", "a task can be pending only in a plan")
    tables = [block for block in blocks if block["type"] == "table"]
    if len(tables) > 1 or _length(tables) > MAX_TABLE:
        raise Refused("invalid_blocks", f"a message holds one table of up to {MAX_TABLE} characters")
    if _length(blocks) > MAX_ALL_BLOCKS:
        raise Refused("msg_blocks_too_long")
    check_expansion(blocks)
    return list(blocks)


def check_expansion(blocks: list[Json]) -> None:
    lines = sum(block["text"].count("\n") for block in blocks if block["type"] == "markdown")
    if len(blocks) + lines > MAX_BLOCKS and reading.expanded_count(blocks) > MAX_BLOCKS:
        raise Refused("invalid_blocks", f"no more than {MAX_BLOCKS} items allowed [json-pointer:/blocks]")


def chunks(value: Any) -> list[Json]:
    _check_shape("chunks", value, "invalid_chunks")
    for chunk in value:
        if chunk["type"] == "blocks":
            message_blocks(chunk["blocks"])
    return list(value)


def view(value: Any, kind: str) -> Json:
    _check_shape("view", value, "invalid_arguments")
    if value["type"] != kind:
        raise Refused("invalid_arguments", f"the view's type must be {kind}")
    _assign_ids(value["blocks"], "invalid_arguments")
    if len(str(value).encode(errors="replace")) > 250_000:
        raise Refused("view_too_large")
    return dict(value)


def metadata(args: Json) -> Json | None:
    match args.get("metadata"):
        case None:
            return None
        case {"event_type": str(), "event_payload": dict()} as value:
            if len(json.dumps(value)) > MAX_METADATA:
                raise Refused("metadata_too_large")
            return dict(value)
        case dict():
            raise Refused("invalid_metadata_schema")
    raise Refused("invalid_metadata_format")

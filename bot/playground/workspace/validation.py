"""Checks blocks, views and stream chunks as Slack does, and fills in the ids that Slack would.

A field that is not listed here is refused.
"""

import json
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bot.playground.workspace import reading
from bot.playground.workspace.protocol import Json, Refused, new_id

MAX_BLOCKS = 50
MAX_MARKDOWN = 12_000
MAX_TABLE = 10_000
MAX_METADATA = 4000  # Slack does not state its limit
MAX_ALL_BLOCKS = 11_340  # undocumented: the smallest total that Slack was seen to refuse is one more


class _Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


def sized(most: int) -> Any:
    return Field(min_length=1, max_length=most)


def text_up_to(most: int) -> AfterValidator:
    def check(value: "_Plain | _Mrkdwn") -> "_Plain | _Mrkdwn":
        if len(value.text) > most:
            raise ValueError(f"must be less than {most + 1} characters")
        return value

    return AfterValidator(check)


BY_TYPE = Field(discriminator="type")
Id = Annotated[str, sized(255)]
Url = Annotated[str, sized(3000)]
Value = Annotated[str, sized(2000)]
TaskStatus = Literal["pending", "in_progress", "complete", "error"]


class _Plain(_Shape):
    type: Literal["plain_text"]
    text: Annotated[str, sized(3000)]
    emoji: bool = True


class _Mrkdwn(_Shape):
    type: Literal["mrkdwn"]
    text: Annotated[str, sized(3000)]
    verbatim: bool = False


Text = Annotated[_Plain | _Mrkdwn, BY_TYPE]
Label = Annotated[_Plain, text_up_to(75)]


class _Confirm(_Shape):
    title: Annotated[_Plain, text_up_to(100)]
    text: Annotated[Text, text_up_to(300)]
    confirm: Annotated[_Plain, text_up_to(30)]
    deny: Annotated[_Plain, text_up_to(30)]
    style: Literal["primary", "danger"] = "primary"


class _Button(_Shape):
    type: Literal["button"]
    text: Label
    action_id: Id = ""
    value: Value = ""
    url: Url = ""
    style: Literal["primary", "danger"] = "primary"
    confirm: _Confirm | None = None
    accessibility_label: Annotated[str, sized(75)] = ""
    visible_to_user_ids: list[str] = []


class _FeedbackButton(_Shape):
    text: Label
    value: Value
    accessibility_label: Annotated[str, sized(75)] = ""


class _Feedback(_Shape):
    type: Literal["feedback_buttons"]
    action_id: Id = ""
    positive_button: _FeedbackButton
    negative_button: _FeedbackButton


class _Option(_Shape):
    text: Label
    value: Annotated[str, sized(150)]
    description: Label | None = None


class _Control(_Shape):
    action_id: Id = ""
    placeholder: Annotated[_Plain, text_up_to(150)] | None = None
    focus_on_load: bool = False


class _Select(_Control):
    type: Literal["static_select"]
    options: Annotated[list[_Option], sized(100)]
    initial_option: _Option | None = None


class _TextInput(_Control):
    type: Literal["plain_text_input"]
    initial_value: Annotated[str, Field(max_length=3000)] = ""
    multiline: bool = False
    min_length: Annotated[int, Field(ge=0, le=3000)] = 0
    max_length: Annotated[int, Field(ge=1, le=3000)] = 3000


class _Image(_Shape):
    type: Literal["image"]
    image_url: Url
    alt_text: Value


class _TextElement(_Shape):
    type: Literal["text", "raw_text"]
    text: Annotated[str, Field(min_length=1)]
    style: dict[Literal["bold", "italic", "strike", "code", "underline"], bool] = {}


class _OtherElement(_Shape):
    model_config = ConfigDict(extra="allow")
    type: Literal["link", "user", "usergroup", "channel", "broadcast", "emoji", "date", "raw_number"]


class _RichTextPart(_Shape):
    type: Literal["rich_text_section", "rich_text_quote", "rich_text_preformatted"]
    elements: list[Annotated[_TextElement | _OtherElement, BY_TYPE]]
    border: int = 0
    language: str = ""


class _RichTextList(_Shape):
    type: Literal["rich_text_list"]
    style: Literal["bullet", "ordered"]
    elements: list[_RichTextPart]
    indent: int = 0
    offset: int = 0
    border: int = 0


class _Block(_Shape):
    block_id: Id = ""


class _RichText(_Block):
    type: Literal["rich_text"]
    elements: list[Annotated[_RichTextPart | _RichTextList, BY_TYPE]]


class _Markdown(_Block):
    type: Literal["markdown"]
    text: Annotated[str, sized(12_000)]


class _Section(_Block):
    type: Literal["section"]
    text: Text | None = None
    fields: Annotated[list[Annotated[Text, text_up_to(2000)]], sized(10)] = []
    accessory: Annotated[_Button | _Image, BY_TYPE] | None = None
    expand: bool = False

    def model_post_init(self, context: Any) -> None:
        if not (self.text or self.fields):
            raise ValueError("must have text or fields")


class _Header(_Block):
    type: Literal["header"]
    text: Annotated[_Plain, text_up_to(150)]


class _Divider(_Block):
    type: Literal["divider"]


class _Context(_Block):
    type: Literal["context"]
    elements: Annotated[list[Annotated[_Plain | _Mrkdwn | _Image, BY_TYPE]], sized(10)]


class _Actions(_Block):
    type: Literal["actions"]
    elements: Annotated[list[_Button], sized(25)]


class _ContextActions(_Block):
    type: Literal["context_actions"]
    elements: Annotated[list[_Feedback], sized(5)]


class _Input(_Block):
    type: Literal["input"]
    label: Annotated[_Plain, text_up_to(2000)]
    element: Annotated[_TextInput | _Select, BY_TYPE]
    hint: Annotated[_Plain, text_up_to(2000)] | None = None
    optional: bool = False


class _Table(_Block):
    type: Literal["table"]
    rows: Annotated[
        list[Annotated[list[Annotated[_TextElement | _OtherElement | _RichText, BY_TYPE]], sized(20)]],
        sized(100),
    ]
    column_settings: Annotated[list[dict[str, Any] | None], Field(max_length=20)] = []


class _Source(_Shape):
    type: Literal["url"]
    url: Url
    text: str


class _TaskCard(_Block):
    type: Literal["task_card"] = "task_card"
    task_id: Id
    title: Annotated[str, sized(256)]
    status: TaskStatus
    details: _RichText | None = None
    output: _RichText | None = None
    sources: list[_Source] = []


class _Plan(_Block):
    type: Literal["plan"]
    title: Annotated[str, sized(256)]
    tasks: list[_TaskCard] = []


Anywhere = _RichText | _Section | _Header | _Divider | _Context | _Actions
MessageBlock = Annotated[Anywhere | _Markdown | _ContextActions | _Table | _TaskCard | _Plan, BY_TYPE]
Title = Annotated[_Plain, text_up_to(24)]
TaskField = Annotated[str, Field(max_length=256)]


class _View(_Shape):
    type: Literal["modal", "home"]
    blocks: Annotated[list[Annotated[Anywhere | _Input | _Table, BY_TYPE]], Field(max_length=100)]
    title: Title | None = None
    submit: Title | None = None
    close: Title | None = None
    private_metadata: Annotated[str, Field(max_length=3000)] = ""
    callback_id: Annotated[str, Field(max_length=255)] = ""
    external_id: str = ""
    clear_on_close: bool = False
    notify_on_close: bool = False

    def model_post_init(self, context: Any) -> None:
        if self.type == "modal" and not self.title:
            raise ValueError("a modal must have a title")
        if self.type == "modal" and not self.submit and any(block.type == "input" for block in self.blocks):
            raise ValueError("must define `submit` to use an input block in modals")


class _TextChunk(_Shape):
    type: Literal["markdown_text"]
    text: str


class _TaskChunk(_Shape):
    type: Literal["task_update"]
    id: Id
    title: Annotated[str, sized(256)]
    status: TaskStatus
    details: TaskField = ""
    output: TaskField = ""
    sources: list[_Source] = Field(default_factory=list)
    icon: Any = None
    hide_title: bool = False


class _PlanChunk(_Shape):
    type: Literal["plan_update"]
    title: Annotated[str, sized(256)]


class _BlocksChunk(_Shape):
    type: Literal["blocks"]
    blocks: list[Any]


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    shapes: dict[str, Any] = {
        "blocks": Annotated[list[MessageBlock], Field(max_length=MAX_BLOCKS)],
        "chunks": list[Annotated[_TextChunk | _TaskChunk | _PlanChunk | _BlocksChunk, BY_TYPE]],
        "view": _View,
    }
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


def length(blocks: list[Json]) -> int:
    return sum(len(node["text"]) for node in reading.nodes(blocks) if isinstance(node.get("text"), str))


def message_blocks(blocks: Any) -> list[Json]:
    _check_shape("blocks", blocks, "invalid_blocks")
    _assign_ids(blocks, "invalid_blocks")
    if any(block["type"] == "task_card" and block["status"] == "pending" for block in blocks):
        raise Refused("invalid_blocks", "a task can be pending only in a plan")
    tables = [block for block in blocks if block["type"] == "table"]
    if len(tables) > 1 or length(tables) > MAX_TABLE:
        raise Refused("invalid_blocks", f"a message holds one table of up to {MAX_TABLE} characters")
    if length(blocks) > MAX_ALL_BLOCKS:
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

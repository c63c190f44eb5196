"""Checks blocks, views and stream chunks as Slack does, and fills in the ids that Slack would."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from bot.playground.workspace import block_kit as kit
from bot.playground.workspace import effects, reading
from bot.playground.workspace.wire import Json, Refused, new_id

MAX_BLOCKS = 50
MAX_MARKDOWN = 12_000
MAX_TABLE = 10_000
MAX_ALL_BLOCKS = 11_340  # undocumented: the smallest total that Slack was seen to refuse is one more

Title = Annotated[kit.Plain, kit.text_up_to(24)]
TaskField = Annotated[str, Field(max_length=256)]


class View(kit.Shape):
    type: Literal["modal", "home"]
    blocks: Annotated[
        list[Annotated[kit.Anywhere | kit.Input | kit.Table, kit.BY_TYPE]], Field(max_length=100)
    ]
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


class TextChunk(kit.Shape):
    type: Literal["markdown_text"]
    text: str


class TaskChunk(kit.Shape):
    type: Literal["task_update"]
    id: kit.Id
    title: Annotated[str, kit.sized(256)]
    status: kit.TaskStatus
    details: TaskField = ""
    output: TaskField = ""
    sources: list[kit.Source] = Field(default_factory=list)
    icon: Any = None
    hide_title: bool = False


class PlanChunk(kit.Shape):
    type: Literal["plan_update"]
    title: Annotated[str, kit.sized(256)]


class BlocksChunk(kit.Shape):
    type: Literal["blocks"]
    blocks: list[Any]


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    shapes: dict[str, Any] = {
        "blocks": Annotated[list[kit.MessageBlock], Field(max_length=MAX_BLOCKS)],
        "chunks": list[Annotated[TextChunk | TaskChunk | PlanChunk | BlocksChunk, kit.BY_TYPE]],
        "view": View,
    }
    return TypeAdapter(shapes[name])


def _check(name: str, value: Any, error: str) -> None:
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
    _check("blocks", blocks, "invalid_blocks")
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
    if len(blocks) + lines > MAX_BLOCKS and effects.expanded_count(blocks) > MAX_BLOCKS:
        raise Refused("invalid_blocks", f"no more than {MAX_BLOCKS} items allowed [json-pointer:/blocks]")


def chunks(value: Any) -> list[Json]:
    _check("chunks", value, "invalid_chunks")
    for chunk in value:
        if chunk["type"] == "blocks":
            message_blocks(chunk["blocks"])
    return list(value)


def view(value: Any, kind: str) -> Json:
    _check("view", value, "invalid_arguments")
    if value["type"] != kind:
        raise Refused("invalid_arguments", f"the view's type must be {kind}")
    _assign_ids(value["blocks"], "invalid_arguments")
    if len(str(value).encode(errors="replace")) > 250_000:
        raise Refused("view_too_large")
    return dict(value)

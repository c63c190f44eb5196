"""Checks blocks, views and stream chunks as Slack does, and fills in the ids that Slack would."""

from typing import Any

from bot.playground.workspace import effects, reading
from bot.playground.workspace.block_kit import MAX_BLOCKS, check_shape
from bot.playground.workspace.wire import Json, Refused, new_id

MAX_MARKDOWN = 12_000
MAX_TABLE = 10_000
MAX_ALL_BLOCKS = 11_340  # undocumented: the smallest total that Slack was seen to refuse is one more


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
    check_shape("blocks", blocks, "invalid_blocks")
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
    check_shape("chunks", value, "invalid_chunks")
    for chunk in value:
        if chunk["type"] == "blocks":
            message_blocks(chunk["blocks"])
    return list(value)


def view(value: Any, kind: str) -> Json:
    check_shape("view", value, "invalid_arguments")
    if value["type"] != kind:
        raise Refused("invalid_arguments", f"the view's type must be {kind}")
    _assign_ids(value["blocks"], "invalid_arguments")
    if len(str(value).encode(errors="replace")) > 250_000:
        raise Refused("view_too_large")
    return dict(value)

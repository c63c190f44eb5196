"""Streamed messages and the agent's status."""

from bot.playground.workspace import reading, validation
from bot.playground.workspace.model import Message, Stream
from bot.playground.workspace.protocol import Json, Refused, new_id
from bot.playground.workspace.service import Service

MAX_STREAM_BYTES = 10_600  # undocumented: the smallest total at which Slack was seen to refuse
STATUSES = ("processing", "active", "suspended", "closed")


def start(service: Service, args: Json) -> Json:
    channel = service.writable_channel(args["channel"])
    if service.rules.refuse_streaming:
        raise Refused("channel_type_not_supported")
    for name in ("recipient_user_id", "recipient_team_id"):
        if channel.kind != "im" and not args.get(name):
            raise Refused(f"missing_{name}")
    if user := args.get("recipient_user_id"):
        team = service.find_person(user).team_id
        if args.get("recipient_team_id", team) != team:
            raise Refused("user_not_found")
    if (mode := args.get("task_display_mode", "timeline")) not in ("timeline", "plan"):
        raise Refused("invalid_arguments", "must be a valid enum value [json-pointer:/task_display_mode]")
    message = service.draft(channel, args)
    if not message.thread_ts:
        raise Refused("invalid_thread_ts")
    message.stream = Stream(as_plan=mode == "plan")
    _extend(message, args)
    service.publish(message)
    service.time_out_after(message, service.rules.stream_lifetime)
    _imply_status(service, message, "processing")
    return {"channel": channel.id, "ts": message.ts}


def append(service: Service, args: Json) -> Json:
    message = _open_stream(service, args)
    if not (args.get("chunks") or args.get("markdown_text")):
        raise Refused("no_text")
    _extend(message, args)
    service.store.changed(message.key)
    return {"channel": message.channel, "ts": message.ts}


def stop(service: Service, args: Json) -> Json:
    message = _open_stream(service, args)
    if (status := args.get("session_status", "active")) not in STATUSES:
        raise Refused("invalid_arguments", "must be a valid enum value [json-pointer:/session_status]")
    closing, metadata = validation.message_blocks(args.get("blocks", [])), validation.metadata(args)
    _extend(message, args)
    message.blocks += closing
    message.metadata = metadata
    service.end_stream(message)
    _imply_status(service, message, status)
    return {"channel": message.channel, "ts": message.ts, "message": service.wire(message)}


def set_status(service: Service, args: Json) -> Json:
    channel = service.joined_channel(args["channel_id"])
    if not _is_agent(service):
        raise Refused("feature_disabled" if service.rules.refuse_status else "not_authorized")
    if args["status"] not in STATUSES:
        raise Refused("invalid_status")
    if not args.get("thread_ts"):
        raise Refused("thread_ts_required")
    if len(title := args.get("title", "")) > 200:
        raise Refused("invalid_arguments", "must be less than 201 characters [json-pointer:/title]")
    service.store.set_status((channel.id, args["thread_ts"]), args["status"], title)
    reply = {"status": args["status"], "agent_status": args["status"]}
    if "agent_session_stopped" not in service.rules.events:
        reply["warning"] = "missing_agent_session_stopped_event_subscription"
    return reply


def _is_agent(service: Service) -> bool:
    return "assistant:write" in service.rules.scopes and not service.rules.refuse_status


def _imply_status(service: Service, message: Message, status: str) -> None:
    if _is_agent(service):
        service.store.set_status(message.key, status)


def _open_stream(service: Service, args: Json) -> Message:
    message = service.own_message(args, "message_not_owned_by_app")
    if message.stream and message.stream.state == "stopped_by_user":
        raise Refused("stopped_by_user")
    if not message.streaming:
        raise Refused("message_not_in_streaming_state")
    return message


def _extend(message: Message, args: Json) -> None:
    """Add a call's content to the message, all of it or none."""
    stream = message.stream
    assert stream
    forms = [form for form in ("chunks", "markdown_text") if args.get(form)]
    if not forms:
        return
    if len(forms) > 1:
        raise Refused("cannot_provide_both_markdown_text_and_chunks")
    if stream.form not in (None, forms[0]):
        raise Refused("streaming_mode_mismatch")
    sent = args.get("chunks") or [{"type": "markdown_text", "text": args["markdown_text"]}]
    chunks = validation.chunks(sent)
    size = stream.size + sum(
        len(node[name].encode(errors="replace"))
        for node in reading.nodes(chunks)
        for name in ("text", "title", "details", "output", "url")
        if isinstance(node.get(name), str)
    )
    if size > MAX_STREAM_BYTES:
        raise Refused("msg_too_long")
    blocks, text = [dict(block) for block in message.blocks], message.raw_text
    for chunk in chunks:
        _apply(blocks, chunk, as_plan=stream.as_plan)
        text += chunk.get("text", "")
    if len(blocks) > validation.MAX_BLOCKS:
        raise Refused("msg_blocks_too_many")
    message.blocks, message.raw_text, stream.form, stream.size = blocks, text, forms[0], size


def _apply(blocks: list[Json], chunk: Json, *, as_plan: bool) -> None:
    match chunk["type"]:
        case "markdown_text" if blocks and blocks[-1]["type"] == "markdown":
            blocks[-1]["text"] += chunk["text"]
        case "markdown_text":
            blocks.append({"type": "markdown", "block_id": new_id("b"), "text": chunk["text"]})
        case "blocks":
            blocks += chunk["blocks"]
        case "plan_update":
            _plan(blocks)["title"] = chunk["title"]
        case "task_update" if as_plan:
            plan = _plan(blocks)
            plan["tasks"] = [dict(card) for card in plan["tasks"]]
            _update_task(plan["tasks"], chunk)
        case "task_update" if chunk["status"] == "pending":
            raise Refused("invalid_chunks", "a task can be pending only in a plan")
        case "task_update":
            _update_task(blocks, chunk)


def _plan(blocks: list[Json]) -> Json:
    if not any(block["type"] == "plan" for block in blocks):
        blocks.append({"type": "plan", "block_id": new_id("b"), "title": "", "tasks": []})
    return next(block for block in blocks if block["type"] == "plan")


def _update_task(cards: list[Json], chunk: Json) -> None:
    """The title and the status replace; details and output add to what is there."""
    card = next((card for card in cards if card.get("task_id") == chunk["id"]), None)
    if card is None:
        cards.append(card := {"type": "task_card", "block_id": new_id("b"), "task_id": chunk["id"]})
    card |= {name: chunk[name] for name in ("title", "status", "sources") if name in chunk}
    for name in ("details", "output"):
        if chunk.get(name):
            words = {"type": "text", "text": reading.text([card.get(name, {})]) + chunk[name]}
            section = {"type": "rich_text_section", "elements": [words]}
            card[name] = {"type": "rich_text", "elements": [section]}

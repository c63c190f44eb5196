"""The forms behind Edit and Send back, and reading what people put in them."""

from collections.abc import Mapping
from typing import Any

from bot.approvals.store import Approval
from bot.slack.blocks import MAX_TEXT, Block, context, modal, plain, section
from bot.slack.card.display import label
from bot.slack.card.form_fields import ABSENT, Field, Json, fields_of
from graphs.catalogue import tr
from graphs.runtime.arguments import BadArguments
from graphs.text import one_line, storable

_INPUT = "value"  # the action id of every input
_REASON = "reason"
_MAX_NAMED = 10


def edit_form(approval: Approval, schema: Json) -> Block:
    fields = fields_of(approval.args, schema)
    blocks = [section(label(approval.title, 150)), *map(_input, fields)]
    editable = {field.name for field in fields}
    if fixed := [label(name) for name in approval.args if name not in editable]:
        names = ", ".join(fixed[:_MAX_NAMED])
        names = tr("form.edit.and_more", names=names) if fixed[_MAX_NAMED:] else names
        blocks.append(section(tr("form.edit.too_long", names=names)))
    if fields:
        blocks.append(context(tr("form.edit.hint")))
    title, submit = tr("form.edit.title"), tr("form.edit.submit") if fields else None
    return modal(title, blocks, callback_id="edit", metadata=_revision(approval), submit=submit)


def edited_arguments(approval: Approval, schema: Json, state_values: Json) -> dict[str, Any]:
    """The arguments with the form's changes. Raises BadArguments where a field cannot be read."""
    args, problems = dict(approval.args), {}
    for field in fields_of(approval.args, schema):
        if field.block_id not in state_values:
            continue
        entered = _entered(state_values, field.block_id)
        # Slack's clients may trim a field and change its line ends.
        if _tidy(entered) == _tidy(field.initial):
            continue
        try:
            args[field.name] = field.read(entered)
        except ValueError as error:
            problems[field.name] = str(error)
    if problems:
        raise BadArguments(problems)
    return {name: value for name, value in args.items() if value is not ABSENT}


def field_errors(approval: Approval, schema: Json, problems: Mapping[str, str]) -> dict[str, str]:
    """Slack shows an error only under a field, so one that has none goes under the first."""
    block_ids = {field.name: field.block_id for field in fields_of(approval.args, schema)}
    errors: dict[str, str] = {}
    for name, problem in problems.items():
        text = problem.removeprefix("Value error, ")
        if name and name not in block_ids:
            text = f"{name}: {text}"
        if block_id := block_ids.get(name) or next(iter(block_ids.values()), None):
            errors[block_id] = one_line(f"{errors[block_id]}; {text}" if block_id in errors else text, 300)
    return errors


def send_back_form(approval: Approval) -> Block:
    element = {"type": "plain_text_input", "action_id": _INPUT, "multiline": True, "max_length": MAX_TEXT}
    reason = {
        "type": "input",
        "block_id": _REASON,
        "label": plain(tr("form.send_back.label")),
        "hint": plain(tr("form.send_back.hint")),
        "element": element,
    }
    title, blocks = tr("form.send_back.title"), [section(label(approval.title, 150)), reason]
    return modal(title, blocks, callback_id="send_back", metadata=_revision(approval), submit=title)


def reason_given(state_values: Json) -> str:
    return storable(_tidy(_entered(state_values, _REASON)))


def _input(field: Field) -> Block:
    element: Block
    if field.choices:
        options = [{"text": plain(words, 75), "value": key} for key, words in field.options.items()]
        element = {"type": "static_select", "options": options}
        element |= {"initial_option": options[int(field.initial)]} if field.initial else {}
    else:
        element = {"type": "plain_text_input", "multiline": field.is_multiline}
        element |= {"initial_value": field.initial} if field.initial else {}
    return {
        "type": "input",
        "block_id": field.block_id,
        "label": plain(label(field.title, 150)),
        "optional": not (field.required and field.initial.strip()),
        "element": element | {"action_id": _INPUT},
        **({"hint": plain(field.hint)} if field.hint else {}),
    }


def _entered(state_values: Json, block_id: str) -> str:
    state = state_values.get(block_id, {}).get(_INPUT, {})
    return str((state.get("selected_option") or state).get("value") or "")


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _revision(approval: Approval) -> str:
    return f"{approval.id}:{approval.revision}"

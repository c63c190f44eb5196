"""The forms behind Edit and Send back: how each argument is written there, and read back."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from bot.approvals.access import is_client
from bot.approvals.store import Approval
from bot.slack.blocks import MAX_TEXT, Block, context, modal, plain, section
from bot.slack.card.display import label
from graphs.catalogue import tr
from graphs.runtime.arguments import BadArguments
from graphs.text import one_line, storable

Json = Mapping[str, Any]
Kind = Literal["text", "number", "lines", "json"]

ABSENT: Any = object()
"""The value of an argument that is left out."""

_MAX_FIELDS = 50
_MAX_CHOICES = 100
_MAX_BYTES = 150_000  # of a view's 250 kB
_FIELD_BYTES = 800
_OPTION_BYTES = 80
_PROSE = re.compile("body|content|text|message|description|sql|query|code|comment|note")
_INPUT = "value"  # the action id of every input
_REASON = "reason"
_MAX_NAMED = 10


@dataclass(frozen=True)
class Field:
    """One tool argument and its JSON schema, as an input of the Edit form."""

    name: str
    block_id: str
    value: Any
    schema: Json
    required: bool

    @property
    def title(self) -> str:
        return str(self.schema.get("title") or self.name)

    @property
    def hint(self) -> str:
        description = one_line(str(self.schema.get("description") or ""), 150)
        how = tr(f"form.hint.{self.kind}") if self.kind in ("lines", "json") and not self.choices else ""
        return f"{description.removesuffix('.')}. {how}" if description and how else description or how

    @cached_property
    def choices(self) -> list[Any]:
        is_switch = isinstance(self.value, bool) or self.schema.get("type") == "boolean"
        choices = self.schema.get("enum") or ([True, False] if is_switch else [])
        is_listed = self._is_unset or self.value in choices
        return list(choices) if is_listed and len(choices) <= _MAX_CHOICES else []

    @property
    def options(self) -> dict[str, str]:
        return {str(index): label(_choice(choice), 75) for index, choice in enumerate(self.choices)}

    @cached_property
    def kind(self) -> Kind:
        """By the value where there is one, since a schema may allow several types."""
        value, declared = self.value, self.schema.get("type")
        if isinstance(value, str) or (self._is_unset and declared == "string"):
            return "text"
        if type(value) in (int, float) or (self._is_unset and declared in ("integer", "number")):
            return "number"
        if isinstance(value, list) and value:
            return "lines" if all(isinstance(v, str) and _lines(v) == [v] for v in value) else "json"
        items = self.schema.get("items")
        holds_text = isinstance(items, dict) and items.get("type") == "string"
        return "lines" if holds_text and (self._is_unset or value == []) else "json"

    @cached_property
    def initial(self) -> str:
        if self._is_unset:
            return ""
        if self.choices:
            return str(self.choices.index(self.value))
        if self.kind == "text":
            return str(self.value)
        if self.kind == "lines":
            return "\n".join(self.value)
        compact = json.dumps(self.value, ensure_ascii=False)
        spread = json.dumps(self.value, ensure_ascii=False, indent=2) if len(compact) <= MAX_TEXT else compact
        return spread if len(spread) <= MAX_TEXT else compact

    @property
    def is_multiline(self) -> bool:
        if self.kind == "text":
            is_long = len(self.initial) > 80 or re.search("[\r\n]", self.initial)
            return bool(is_long or _PROSE.search(self.name))
        return self.kind != "number"

    def read(self, entered: str) -> Any:
        """Parses what was entered. Raises ValueError with a message for the person."""
        if self.choices:
            return self.choices[int(entered)] if entered else ABSENT
        if self.kind == "lines":
            return _lines(entered)
        if self.kind == "text":
            # Leaving it out would bring the default back.
            return entered if entered or self.required or self.schema.get("default") else ABSENT
        if not entered.strip():
            return ABSENT
        return _number(entered) if self.kind == "number" else _json(entered)

    @property
    def _is_unset(self) -> bool:
        return self.value is ABSENT or self.value is None


def fields_of(args: Json, schema: Json) -> list[Field]:
    """The fields that fit a form. Arguments that are set come first."""
    properties, required = schema.get("properties", {}), schema.get("required", ())
    fields: list[Field] = []
    room = _MAX_BYTES
    for index, name in enumerate(dict.fromkeys([*args, *properties])):
        block_id = name if re.fullmatch(r"[\w.-]{1,100}", name) else f"#{index}"
        described = _resolved(properties.get(name), schema)
        field = Field(name, block_id, args.get(name, ABSENT), described, name in required)
        if len(field.initial) > MAX_TEXT:
            continue
        written = json.dumps([field.initial, field.title[:150], field.hint, field.options])
        if (size := len(written) + _FIELD_BYTES + _OPTION_BYTES * len(field.choices)) <= room:
            room -= size
            fields.append(field)
        if len(fields) == _MAX_FIELDS:
            break
    return fields


def _resolved(schema: Any, root: Json) -> Json:
    """A property's schema, seen through a reference and through "or null"."""
    if not isinstance(schema, dict):
        return {}
    options = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf") or []
    inner = next((each for each in options if isinstance(each, dict) and each.get("type") != "null"), {})
    merged = {**inner, **schema}
    if reference := re.fullmatch(r"#/(\$defs|definitions)/(.+)", str(merged.get("$ref"))):
        target = root.get(reference[1], {}).get(reference[2])
        merged = {**target, "title": None, **merged} if isinstance(target, dict) else merged
    if isinstance(merged.get("type"), list):
        merged["type"] = next((name for name in merged["type"] if name != "null"), None)
    return merged


def _choice(value: Any) -> str:
    if isinstance(value, bool):
        return tr("form.yes" if value else "form.no")
    return value if isinstance(value, str) and value.strip() else json.dumps(value, ensure_ascii=False)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _number(text: str) -> int | float:
    text = text.strip()
    if not re.fullmatch(r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?", text):
        raise ValueError(tr("form.error.number"))
    return int(text) if text.lstrip("+-").isdigit() else float(text)


def _json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        code = "form.error.json_quotes" if re.search("[“”„]", text) else "form.error.json"
        raise ValueError(tr(code, line=error.lineno, problem=error.msg)) from None
    except RecursionError:
        raise ValueError(tr("form.error.too_deep")) from None


def edit_form(approval: Approval, schema: Json) -> Block:
    fields = fields_of(approval.args, schema)
    blocks = list(map(_input, fields))
    editable = {field.name for field in fields}
    if fixed := [label(name) for name in approval.args if name not in editable]:
        names = ", ".join(fixed[:_MAX_NAMED])
        names = tr("form.edit.and_more", names=names) if fixed[_MAX_NAMED:] else names
        blocks.append(section(tr("form.edit.too_long", names=names)))
    if fields:
        blocks.append(context(tr("form.edit.hint")))
    return _form(approval, "edit", tr("form.edit.title"), blocks, tr("form.edit.submit") if fields else None)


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
        "hint": plain(
            tr("form.send_back.client_hint" if is_client(approval.requester) else "form.send_back.hint")
        ),
        "element": element,
    }
    return _form(approval, "send_back", tr("form.send_back.title"), [reason], tr("form.send_back.title"))


def send_back_all_form(first: Approval, title: str, selection: str) -> Block:
    form = send_back_form(first)
    blocks = [section(title), *form["blocks"][1:]]
    return form | {"blocks": blocks, "callback_id": "send_back_all", "private_metadata": selection}


def reason_given(state_values: Json) -> str:
    return storable(_tidy(_entered(state_values, _REASON)))


def _form(approval: Approval, kind: str, title: str, blocks: list[Block], submit: str | None) -> Block:
    subject, revision = section(label(approval.shown_title, 150)), f"{approval.id}:{approval.revision}"
    return modal(title, [subject, *blocks], callback_id=kind, metadata=revision, submit=submit)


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

"""Checks a call's arguments against its tool's schema, whether a model or a person wrote them."""

import json
from typing import Any

import jsonschema
from langchain_core.tools import BaseTool, ToolException
from pydantic import BaseModel, ValidationError

from graphs.runtime.traits import Arguments, usual_risk
from graphs.text import shorten

MAX_ARGUMENT_CHARACTERS = 1_200_000


class BadArguments(ToolException):
    """`problems` maps an argument's name, or "" for the call as a whole, to what is wrong."""

    def __init__(self, problems: dict[str, str]) -> None:
        self.problems = problems
        super().__init__("; ".join(f"{name or 'arguments'}: {text}" for name, text in problems.items()))


def schema_of(tool: BaseTool) -> dict[str, Any]:
    schema = tool.tool_call_schema
    if isinstance(schema, dict):
        return schema
    return schema.model_json_schema() if issubclass(schema, BaseModel) else schema.schema()


def checked(tool: BaseTool, args: Arguments) -> dict[str, Any]:
    """The arguments as the tool will get them, defaults included, so that what is approved is what runs."""
    _require_plain_json(args)
    schema = tool.tool_call_schema
    if isinstance(schema, type) and issubclass(schema, BaseModel):
        try:
            filled = schema.model_validate(args).model_dump(mode="json", by_alias=True)
        except ValidationError as error:
            problems = {str(next(iter(e["loc"]), "")): e["msg"] for e in error.errors()}
            # Models write null for what they mean to leave out.
            if nulls := {name for name in problems if args.get(name, "") is None}:
                return checked(tool, {name: value for name, value in args.items() if name not in nulls})
            raise BadArguments(problems) from None
        if usual_risk(tool) not in ("read", "write"):
            _require_known(args, {*filled, *schema.model_fields})
        return {name: value for name, value in filled.items() if value is not None or name in args}
    json_schema = schema_of(tool)
    errors = jsonschema.validators.validator_for(json_schema)(json_schema).iter_errors(dict(args))
    if problems := {str(next(iter(e.path), "")): shorten(e.message, 300) for e in errors}:
        raise BadArguments(problems)
    properties = json_schema.get("properties", {}).items()
    defaults = {
        n: p["default"] for n, p in properties if isinstance(p, dict) and p.get("default") is not None
    }
    return {**args, **{name: value for name, value in defaults.items() if name not in args}}


def _require_known(args: Arguments, known: set[str]) -> None:
    """Dropping a `bcc` or a `dry_run` would run another action than the one that was meant."""
    if unknown := [name for name in args if name not in known and args[name] not in (None, "", [], {})]:
        problem = f"there is no such argument. There are: {', '.join(sorted(known)) or 'none'}"
        raise BadArguments(dict.fromkeys(unknown, problem))


def _require_plain_json(args: Arguments) -> None:
    try:
        text = json.dumps(args, ensure_ascii=False, allow_nan=False)
        text.encode()
    except (ValueError, RecursionError):
        raise BadArguments({"": "only plain JSON with finite numbers and valid text is allowed"}) from None
    if len(text) > MAX_ARGUMENT_CHARACTERS:
        raise BadArguments({"": f"more than {MAX_ARGUMENT_CHARACTERS:,} characters"})
    if "\\u0000" in text.replace("\\\\", ""):
        raise BadArguments({"": "the NUL character is not allowed"})

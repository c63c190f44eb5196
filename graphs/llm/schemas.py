"""Repairs a tool's JSON schema: one form to check arguments against, and a plainer one for models.

A model server refuses a whole request for one schema that it dislikes, so a fault here would fail every turn.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Any

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from referencing import Registry
from referencing.jsonschema import DRAFT202012

Schema = dict[str, Any]

MAX_CHARACTERS = 50_000  # of what a model is shown of one tool
_DEPTHS = (20, 6, 3, 1)  # a schema that is too large is shown less deep
_MAX_NODES = 5000
_MAX_CHOICES = 1000  # OpenAI's limit for an enum

_TYPES = {name: name for name in ("string", "integer", "number", "boolean", "array", "object", "null")} | {
    "str": "string",
    "int": "integer",
    "float": "number",
    "bool": "boolean",
    "list": "array",
    "dict": "object",
}
_COMBINED = ("allOf", "anyOf", "oneOf")
_CONDITION = ("if", "then", "else")
_ABOUT_OTHER_KEYS = ("additionalProperties", "unevaluatedProperties")
_ONE_SCHEMA = ("items", "contains", "propertyNames", "not", *_ABOUT_OTHER_KEYS, *_CONDITION)
_SCHEMA_LISTS = (*_COMBINED, "prefixItems")
_SCHEMA_MAPS = ("properties", "patternProperties", "dependentSchemas")
_ONLY_CHECKED = ("not", "contains", "dependentSchemas", "unevaluatedProperties", "x-mcp-header", *_CONDITION)
_DEFS = "#/$defs/"


class UnusableSchema(Exception):
    """Says why, as a clause: "its schema is not a JSON object"."""


def tool_definition(tool: BaseTool) -> Schema:
    """The tool as a model is shown it, in OpenAI's form."""
    if isinstance(schema := tool.tool_call_schema, dict):
        function = {"name": tool.name, "description": tool.description, "parameters": schema}
    else:
        function = convert_to_openai_tool(tool)["function"]
    return {"type": "function", "function": function | {"parameters": shown(function["parameters"])}}


def checkable(schema: object) -> Schema:
    """All that the schema demands and that can be evaluated, in draft 2020-12. Nothing is ever fetched."""
    if schema is None or schema is True:
        schema = {}
    if not isinstance(schema, dict):
        raise UnusableSchema("its schema is not a JSON object")
    try:
        cleaner = _Cleaner(schema)
        root = cleaner.clean(schema)
        TopologicalSorter({name: set(_leads_to(each)) for name, each in cleaner.defs.items()}).prepare()
    except RecursionError:
        raise UnusableSchema("its schema is nested too deeply") from None
    except CycleError:
        raise UnusableSchema("its schema is defined only in terms of itself") from None
    types = root.get("type", "object")
    if "object" not in ([types] if isinstance(types, str) else types):
        raise UnusableSchema(f"its arguments are of type {types}, where an object is needed")
    root |= {"type": "object", "properties": root.get("properties", {})}
    return root | ({"$defs": cleaner.defs} if cleaner.defs else {})


def repaired(schema: object) -> Schema:
    """`checkable`, for a tool's args_schema. Raises as well where a model could not be shown it."""
    root = checkable(schema)
    names = shown(root)["properties"]
    if not root.keys() & set(_ABOUT_OTHER_KEYS):
        # The policy's rules and a task's record know only the arguments that are named at the top level.
        root["properties"] = {name: root["properties"].get(name, {}) for name in names}
    return root


def shown(schema: object) -> Schema:
    """One object with no references, which may allow more than the schema does."""
    root = checkable(schema)
    for depth in _DEPTHS:
        with suppress(_TooLarge, RecursionError):
            plain = _flattened(_Inliner(root.get("$defs", {})).inline(root, depth, ()))
            if len(json.dumps(plain, ensure_ascii=False)) <= MAX_CHARACTERS:
                return plain
    raise UnusableSchema(f"its schema has more than {MAX_CHARACTERS:,} characters")


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _is_names(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)


def _is_pattern(value: Any) -> bool:
    try:
        re.compile(value)
    except (re.error, TypeError, OverflowError, Warning):
        return False
    return True


# The keywords that hold no schema. The metaschema would take seconds for a server with hundreds of tools.
_IS_VALID: dict[str, Callable[[Any], bool]] = {
    **dict.fromkeys(("title", "description", "format", "x-mcp-header"), lambda v: isinstance(v, str)),
    **dict.fromkeys(("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"), _is_number),
    **dict.fromkeys(
        (end + what for end in ("min", "max") for what in ("Length", "Items", "Properties", "Contains")),
        lambda v: type(v) is int and v >= 0,
    ),
    **dict.fromkeys(("uniqueItems", "deprecated"), lambda v: isinstance(v, bool)),
    **dict.fromkeys(("enum", "examples"), lambda v: isinstance(v, list) and bool(v)),
    **dict.fromkeys(("const", "default"), lambda _: True),
    "multipleOf": lambda v: _is_number(v) and v > 0,
    "pattern": _is_pattern,
    "required": _is_names,
    "dependentRequired": lambda v: isinstance(v, dict) and all(map(_is_names, v.values())),
}


class _Cleaner:
    """Copies a schema without what cannot be evaluated, and gathers what it refers to in `defs`."""

    def __init__(self, root: Schema) -> None:
        self.defs: dict[str, Schema] = {}
        self._root = root
        self._names: dict[str, str] = {}  # by reference
        self._losses = 0  # demands dropped so far
        self._lossy: set[str] = set()

    def clean(self, schema: object) -> Schema:
        if not isinstance(schema, dict):
            self._losses += not isinstance(schema, bool)
            return {"not": {}} if schema is False else {}
        result: Schema = {}
        lossy = set()
        for key, value in _modernised(schema).items():
            before = self._losses
            result |= self._keyword(key, value)
            if self._losses > before:
                lossy.add(key)
        # A part that now allows more would make these refuse what the server accepts.
        if "oneOf" in lossy and "oneOf" in result:
            result.setdefault("anyOf", result.pop("oneOf"))
        unsafe = {"not": ["not"], "if": _CONDITION, "patternProperties": _ABOUT_OTHER_KEYS}
        dropped = {key for cause in lossy for key in unsafe.get(cause, ["unevaluatedProperties"])}
        return {key: value for key, value in result.items() if key not in dropped}

    def _keyword(self, key: str, value: Any) -> Schema:
        if key in _IS_VALID and _IS_VALID[key](value):
            return {key: list(dict.fromkeys(value)) if key == "required" else value}
        if key == "type" and (types := _types(value)):
            return {key: types if isinstance(value, list) else types[0]}
        if key == "$ref" and (name := self._define(value)):
            return {key: _DEFS + name}
        if key in _ONE_SCHEMA:
            return {key: value if key in _ABOUT_OTHER_KEYS and isinstance(value, bool) else self.clean(value)}
        if key in _SCHEMA_LISTS and isinstance(value, list) and value:
            return {key: [self.clean(each) for each in value]}
        if key in _SCHEMA_MAPS and isinstance(value, dict):
            names = [name for name in value if key != "patternProperties" or _is_pattern(name)]
            self._losses += len(names) < len(value)
            return {key: {name: self.clean(value[name]) for name in names}}
        self._losses += key in (*_IS_VALID, *_SCHEMA_LISTS, *_SCHEMA_MAPS, "type", "$ref", "$dynamicRef")
        return {}

    def _define(self, reference: object) -> str | None:
        if not isinstance(reference, str):
            return None
        if reference not in self._names:
            try:  # this registry has no way to retrieve anything
                resolver = Registry[Any]().resolver_with_root(DRAFT202012.create_resource(self._root))
                target = resolver.lookup(reference).contents
            except Exception:  # besides Unresolvable, whatever an invalid document makes it trip over
                return None
            name = self._names[reference] = str(len(self._names))
            before = self._losses
            self.defs[name] = self.clean(target)
            if self._losses > before:
                self._lossy.add(reference)
        self._losses += reference in self._lossy
        return self._names[reference]


def _types(value: object) -> list[str]:
    names = [_TYPES.get(str(name).lower(), "") for name in (value if isinstance(value, list) else [value])]
    return list(dict.fromkeys(names)) if all(names) else []


def _modernised(old: Schema) -> Schema:
    """Earlier drafts' and OpenAPI's ways of saying the same."""
    schema = dict(old)
    if isinstance(schema.get("items"), list):
        schema |= {"prefixItems": schema["items"], "items": schema.get("additionalItems", {})}
    for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if schema.get(exclusive) is True:
            schema[exclusive] = schema.pop(bound, None)
    if schema.get("nullable") is True and isinstance(schema.get("type"), str):
        schema["type"] = [schema["type"], "null"]
    if isinstance(needs := schema.get("dependencies"), dict):
        schema["dependentRequired"] = {name: v for name, v in needs.items() if isinstance(v, list)}
        schema["dependentSchemas"] = {name: v for name, v in needs.items() if not isinstance(v, list)}
    if isinstance(schema.get("required"), bool):
        del schema["required"]
    if isinstance(properties := schema.get("properties"), dict):
        marked = [
            n for n, each in properties.items() if isinstance(each, dict) and each.get("required") is True
        ]
        if marked:
            schema["required"] = [*(schema["required"] if _is_names(schema.get("required")) else ()), *marked]
    return schema


def _leads_to(schema: Schema) -> Iterator[str]:
    """The definitions that apply to the same value. A validator would follow a cycle of these for ever."""
    if "$ref" in schema:
        yield schema["$ref"].removeprefix(_DEFS)
    parts = [each for key in _COMBINED for each in schema.get(key, ())]
    parts += [schema[key] for key in ("not", *_CONDITION) if key in schema]
    for part in (*parts, *schema.get("dependentSchemas", {}).values()):
        yield from _leads_to(part)


class _TooLarge(Exception):
    pass


class _Inliner:
    """Writes references out. Where one recurs, or `depth` is used up, only the outline is left."""

    def __init__(self, defs: dict[str, Schema]) -> None:
        self._defs, self._nodes = defs, 0

    def inline(self, schema: Schema, depth: int, within: tuple[str, ...]) -> Schema:
        self._nodes += 1
        if self._nodes > _MAX_NODES:
            raise _TooLarge
        result: Schema = {}
        for key, value in schema.items():
            if key in ("title", "$defs", "$ref", *_ONLY_CHECKED) or (key == "enum" and value[_MAX_CHOICES:]):
                continue
            if key in _COMBINED:
                result[key] = [self.inline(each, depth, within) for each in value]
            elif key not in (*_ONE_SCHEMA, *_SCHEMA_LISTS, *_SCHEMA_MAPS) or (
                depth and isinstance(value, bool)
            ):
                result[key] = value
            elif depth:
                result[key] = self._children(key, value, depth - 1, within)
        if not depth:
            result.pop("required", None)
        if name := schema.get("$ref", "").removeprefix(_DEFS):
            target = self.inline(self._defs[name], 0 if name in within else depth, (*within, name))
            result = _merged(target, result)
        if "array" in _types(result.get("type")):
            result.setdefault("items", {})
        return result

    def _children(self, key: str, value: Any, depth: int, within: tuple[str, ...]) -> Any:
        if key in _SCHEMA_MAPS:
            return {name: self.inline(each, depth, within) for name, each in value.items()}
        if key in _SCHEMA_LISTS:
            return [self.inline(each, depth, within) for each in value]
        return self.inline(value, depth, within)


def _merged(first: Schema, second: Schema) -> Schema:
    both = first | second
    if "properties" in first and "properties" in second:
        again = {n: first["properties"].get(n, {}) | each for n, each in second["properties"].items()}
        both["properties"] = first["properties"] | again
    if "required" in first and "required" in second:
        both["required"] = list(dict.fromkeys(first["required"] + second["required"]))
    return both


def _flattened(schema: Schema) -> Schema:
    """The top level as a plain object. What its alternatives demand is said in words."""
    flat = {"properties": schema.get("properties", {})} | {
        key: schema[key] for key in ("required", "additionalProperties") if key in schema
    }
    for part in schema.get("allOf", ()):
        flat = _merged(flat, _flattened(part))
    for key in ("anyOf", "oneOf"):
        if key in schema:
            flat = _merged(flat, _any_of([_flattened(each) for each in schema[key]], flat["properties"]))
    return flat | {"type": "object"}


def _any_of(forms: list[Schema], declared: Schema) -> Schema:
    properties: Schema = {}
    for name in dict.fromkeys(name for form in forms for name in form["properties"]):
        kinds = {
            json.dumps(each): each for form in forms if (each := form["properties"].get(name)) is not None
        }
        if name not in declared:
            properties[name] = {"anyOf": list(kinds.values())} if len(kinds) > 1 else kinds.popitem()[1]
    always = [n for n in forms[0].get("required", ()) if all(n in form.get("required", ()) for form in forms)]
    description = f"Give the arguments of one of these forms: {' or '.join(map(_in_words, forms))}."
    return {"properties": properties, "required": always, "description": description}


def _in_words(form: Schema) -> str:
    required, words = form.get("required", ()), []
    for name in dict.fromkeys([*form["properties"], *required]):
        about = form["properties"].get(name, {})
        only = [about["const"]] if "const" in about else about.get("enum", ())
        value = f"={json.dumps(only[0], ensure_ascii=False)}" if len(only) == 1 else ""
        words.append(f"{name}{value}" if name in required else f"optional {name}{value}")
    return f"({', '.join(words)})"

"""The tool schemas for which OpenAI refuses a whole request."""

import json
from functools import cache

from jsonschema import Draft202012Validator, SchemaError


def schema_faults(function):
    for fault in _faults(json.dumps(function.get("parameters", {"type": "object"}))):
        yield f"Invalid schema for function {function['name']!r}: {fault}."


@cache  # the metaschema is slow, and every request has the same tools
def _faults(text):
    schema = json.loads(text)
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        return [error.message]
    if not isinstance(schema, dict) or schema.get("type") != "object":
        return ["the top level must be of type object"]
    faults = [
        f"{key} at the top level" for key in ("oneOf", "anyOf", "allOf", "enum", "not") if key in schema
    ]
    for node in _nodes(schema):
        types = node.get("type")
        if "array" in (types if isinstance(types, list) else [types]) and "items" not in node:
            faults.append("an array without items")
        if "$ref" in node and node["$ref"] not in ("#", *(f"#/$defs/{n}" for n in schema.get("$defs", ()))):
            faults.append(f"{node['$ref']} leads nowhere")
    return faults


def _nodes(schema):
    if not isinstance(schema, dict):
        return
    yield schema
    children = [schema.get("items"), schema.get("additionalProperties")]
    children += [each for key in ("oneOf", "anyOf", "allOf", "prefixItems") for each in schema.get(key, ())]
    children += [each for key in ("properties", "$defs") for each in schema.get(key, {}).values()]
    for child in children:
        yield from _nodes(child)

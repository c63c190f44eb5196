import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from langchain_core.tools import tool
from langchain_core.utils.function_calling import convert_to_openai_tool

from graphs.llm.schemas import MAX_CHARACTERS, UnusableSchema, checkable, shown, tool_definition
from graphs.tools.files import file_tools
from tests.support.schema_rules import schema_faults

TEXT, NUMBER, GONE = {"type": "string"}, {"type": "integer"}, {"$ref": "#/$defs/Gone"}
BY_ID = {"properties": {"by": {"const": "id"}, "id": NUMBER}, "required": ["by", "id"]}
BY_NAME = {"properties": {"by": {"const": "name"}, "name": TEXT}, "required": ["by", "name"]}


def of(**properties):
    return {"type": "object", "properties": properties}


def faults(schema):
    return list(schema_faults({"name": "sample", "parameters": schema}))


def doubling(levels):
    defs = {
        f"d{n}": of(a={"$ref": f"#/$defs/d{n + 1}"}, b={"$ref": f"#/$defs/d{n + 1}"}) for n in range(levels)
    }
    return of(a={"$ref": "#/$defs/d0"}) | {"$defs": defs}


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        (of(a=GONE, b=TEXT), {"a": [1]}, {"b": 1}),
        (of(a={"$ref": "elsewhere.json"}, b=TEXT), {"a": 1}, {"b": 1}),
        (of(a={"type": "array"}), {"a": [1, "x"]}, {"a": 1}),
        (of(a={"type": ["array", "null"], "items": [TEXT, NUMBER]}), {"a": ["x", 1]}, {"a": [1]}),
        ({"oneOf": [BY_ID, BY_NAME]}, {"by": "id", "id": 1}, {"by": "id", "name": "x"}),
        ({"allOf": [BY_ID, of(b=TEXT)]}, {"by": "id", "id": 1}, {"by": "id"}),
        ({"$ref": "#/definitions/A", "definitions": {"A": BY_ID}}, {"by": "id", "id": 1}, {}),
        (of(a={"oneOf": [GONE, TEXT], "not": GONE}, b=TEXT), {"a": "x"}, {"b": 1}),
        (of(a={"type": "int", "required": True}, b={"type": "money"}, c=7), {"a": 1, "b": 2}, {"b": 2}),
        (of(a={"type": "string", "pattern": r"\p{L}", "maxLength": "9"}), {"a": "é"}, {"a": 1}),
        (of(a={"minimum": 1, "exclusiveMinimum": True}), {"a": 2}, {"a": 1}),
        (of(child={"$ref": "#"}, n=NUMBER), {"child": {"child": {}}}, {"child": {"child": {"child": 1}}}),
        (doubling(40), {"a": {"a": {}}}, {"a": {"a": 1}}),
        (of(a={"enum": [f"choice {n}" for n in range(9000)]}), {"a": "choice 1"}, {"a": "other"}),
    ],
)
def test_a_model_is_shown_a_sound_schema_and_arguments_meet_the_real_one(schema, good, bad):
    plain, check = shown(schema), Draft202012Validator(checkable(schema))
    assert faults(plain) == []
    assert len(json.dumps(plain)) <= MAX_CHARACTERS
    assert good.keys() <= plain["properties"].keys()
    assert Draft202012Validator(plain).is_valid(good)
    assert (check.is_valid(good), check.is_valid(bad)) == (True, False)


def test_alternatives_are_said_in_words():
    plain = shown({"oneOf": [BY_ID, BY_NAME]})
    assert plain["description"].endswith('(by="id", id) or (by="name", name).')
    assert plain["required"] == ["by"]


@pytest.mark.parametrize(
    ("schema", "why"),
    [
        ("text", "not a JSON object"),
        (TEXT, "of type string"),
        ({"allOf": [{"$ref": "#"}]}, "in terms of itself"),
        (of(**{f"field_{n}": TEXT for n in range(4000)}), "more than 50,000 characters"),
    ],
)
def test_what_cannot_be_repaired_says_why(schema, why):
    with pytest.raises(UnusableSchema, match=why):
        shown(schema)


KEYS = ["type", "properties", "items", "prefixItems", "required", "enum", "pattern", "a"]
KEYS += ["$ref", "$defs", "oneOf", "allOf", "anyOf", "not", "if"]
LEAVES = st.sampled_from([None, True, False, 1, "array", "object", "#", "#/$defs/a", "#/items", "(", "a"])
JUNK = st.recursive(LEAVES, lambda x: st.lists(x, max_size=3) | st.dictionaries(st.sampled_from(KEYS), x))


@given(st.dictionaries(st.sampled_from(KEYS), JUNK))
def test_any_schema_is_repaired_or_refused(schema):
    try:
        plain, check = shown(schema), Draft202012Validator(checkable(schema))
    except UnusableSchema:
        return
    assert faults(plain) == []
    assert check.is_valid({"a": [{"a": 1}]}) in (True, False)


def test_typed_tools_are_repaired_only_where_they_need_it():
    @tool
    def move(to: tuple[int, int]) -> None:
        """Move."""

    assert faults(convert_to_openai_tool(move)["function"]["parameters"])
    assert faults(tool_definition(move)["function"]["parameters"]) == []
    assert [tool_definition(each) for each in file_tools()] == list(map(convert_to_openai_tool, file_tools()))

import json
from enum import StrEnum

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from bot.playground.workspace import reading, validation
from bot.slack.card.forms import edit_form, edited_arguments, field_errors, reason_given, send_back_form
from graphs.runtime.arguments import BadArguments
from tests.support.approvals import approval


class Speed(StrEnum):
    SLOW = "slow"
    FAST = "fast"


class Refund(BaseModel):
    to: list[str] = Field(description="Addresses")
    body: str
    amount: float
    speed: Speed = Speed.SLOW
    notify: bool = True
    memo: str | None = None
    cc: list[str] = []
    extra: dict | None = None


SCHEMA = Refund.model_json_schema()
ROW = approval(
    args={"to": ["a@example.com"], "body": " Hi\r\n", "amount": 5.0, "speed": "slow", "notify": True}
)


def inputs(form):
    return [block for block in validation.view(form, "modal")["blocks"] if block["type"] == "input"]


def submitted(form, typed=None, client=lambda text: text):
    """The form's state after typing or choosing by label."""
    state, typed = {}, dict(typed or {})
    for block in inputs(form):
        element, label = block["element"], block["label"]["text"]
        if element["type"] == "static_select":
            options = {option["text"]["text"]: option for option in element["options"]}
            chosen = options[typed.pop(label)] if label in typed else element.get("initial_option")
            entry = {"selected_option": chosen}
        else:
            entry = {"value": client(typed.pop(label, element.get("initial_value", ""))) or None}
        assert block.get("optional") or any(entry.values()), f"Slack would not send {label} empty"
        state[block["block_id"]] = {element["action_id"]: entry}
    assert not typed
    return state


def edited(typed, row=ROW, schema=SCHEMA):
    return edited_arguments(row, schema, submitted(edit_form(row, schema), typed))


def test_forms_say_what_they_are_for_and_which_revision():
    for form, name in ((edit_form(ROW, SCHEMA), "edit"), (send_back_form(ROW), "send_back")):
        assert (form["callback_id"], form["private_metadata"]) == (name, f"{ROW.id}:3")


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        ({"To": " b@example.com\r\n\r\nc@example.com "}, {"to": ["b@example.com", "c@example.com"]}),
        ({"Body": "42"}, {"body": "42"}),
        ({"Amount": " 12.50"}, {"amount": 12.5}),
        ({"Amount": "12"}, {"amount": 12}),
        ({"speed": "fast", "Notify": "No"}, {"speed": "fast", "notify": False}),
        ({"Memo": "late", "Cc": "d@example.com"}, {"memo": "late", "cc": ["d@example.com"]}),
        ({"Extra": '{"a": [1]}'}, {"extra": {"a": [1]}}),
    ],
)
def test_only_the_fields_that_were_touched_change(typed, changes):
    assert json.dumps(edited(typed)) == json.dumps(ROW.args | changes)


def test_emptying_an_optional_field_removes_its_value():
    row = approval(args=ROW.args | {"memo": "late", "cc": ["d@example.com"], "extra": {"a": 1}})
    assert edited({"Memo": "", "Cc": "", "Extra": ""}, row) == ROW.args | {"cc": []}


@pytest.mark.parametrize(
    ("typed", "field", "says"),
    [
        ({"Amount": "1,250"}, "amount", "thousands separators"),
        ({"Amount": "NaN"}, "amount", "Enter a number"),
        ({"Extra": "{“a”: 1}"}, "extra", "straight quotes"),
        ({"Extra": "[" * 3000}, "extra", "nested too deeply|not valid JSON"),
    ],
)
def test_what_cannot_be_read_is_explained_under_its_field(typed, field, says):
    with pytest.raises(BadArguments, match=says) as refusal:
        edited(typed)
    assert list(field_errors(ROW, SCHEMA, refusal.value.problems)) == [field]


def test_an_error_without_a_field_goes_under_the_first():
    problems = {"body": "Value error, too short", "": "too large", "gone": "unknown"}
    assert field_errors(ROW, SCHEMA, problems) == {"body": "too short", "to": "too large; gone: unknown"}


def test_a_value_too_long_for_a_form_is_named_and_kept():
    row = approval(args=ROW.args | {"body": "x" * 3001})
    assert "kept as it is: body." in reading.text(edit_form(row, SCHEMA)["blocks"])
    assert edited({"Amount": "6"}, row) == row.args | {"amount": 6}


def test_many_long_arguments_still_fit_a_form():
    row = approval(args={f"k{n}": "🙂" * 3000 for n in range(200)})
    assert len(json.dumps(edit_form(row, {}))) < 250_000
    assert edited({"k0": "short"}, row, {}) == row.args | {"k0": "short"}


def test_the_reason_for_sending_back_is_read():
    state = submitted(send_back_form(ROW), {"What should change?": " Too soon.\r\nWait. "})
    assert reason_given(state) == "Too soon.\nWait."


TEXTS = st.builds(lambda text, times: text * times, st.text(max_size=6), st.sampled_from([1, 1, 600]))
VALUES = st.recursive(
    TEXTS | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(list(SCHEMA["properties"])) | TEXTS, VALUES, max_size=5))
def test_an_untouched_form_changes_nothing_even_if_the_client_tidies_it(args):
    row = approval(args=args)
    state = submitted(edit_form(row, SCHEMA), client=lambda text: text.replace("\r\n", "\n").strip())
    assert json.dumps(edited_arguments(row, SCHEMA, state)) == json.dumps(args)

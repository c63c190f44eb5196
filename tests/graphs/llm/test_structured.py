import openai
import pytest
from langchain_core.messages import HumanMessage
from pydantic import BaseModel

from graphs.llm.structured import MalformedAnswer, ask_structured
from tests.support.model import error, json_reply


class Pet(BaseModel):
    name: str
    legs: int


CAT = json_reply({"name": "cat", "legs": 4})


async def ask(chat):
    return await ask_structured(chat, Pet, [HumanMessage("Name a pet.")])


def ways(model):
    return ["schema" if r.schema_name else "tool" if r.forced_tool else "text" for r in model.requests]


@pytest.mark.parametrize(
    ("refuses", "ignores", "expected"),
    [
        (False, False, ["schema", "schema"]),
        (True, False, ["schema", "tool", "tool"]),
        (True, True, ["schema", "tool", "text"]),
    ],
)
async def test_it_finds_what_a_server_can_do_and_remembers(model, refuses, ignores, expected):
    model.refuses_json_schema, model.ignores_tool_choice = refuses, ignores
    model.script(CAT)
    chat = model.chat_model()
    assert await ask(chat) == await ask(chat) == Pet(name="cat", legs=4)
    assert ways(model) == expected


@pytest.mark.parametrize("refuses", [False, True])
@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        (json_reply({"name": "cat"}), "legs: Field required"),
        ("A cat!", "JSON"),
        (CAT.out_of_tokens(), "cut off"),
    ],
)
async def test_a_bad_answer_is_repaired_once(model, refuses, bad, complaint):
    model.refuses_json_schema = refuses
    model.queue(bad, CAT, bad, bad)
    chat = model.chat_model()
    assert (await ask(chat)).legs == 4
    assert complaint in model.requests[-1].last_user_text
    with pytest.raises(MalformedAnswer):
        await ask(chat)


async def test_fences_are_dropped_and_text_is_storable(model):
    model.queue('Sure:\n```json\n{"name": "c\\u0000t", "legs": 4}\n```')
    assert (await ask(model.chat_model())).name == "c\ufffdt"


async def test_a_passing_failure_or_an_unrelated_refusal_changes_nothing(model):
    model.queue(error(400), error(400), error(400), error(503, retry_after=0), CAT)
    chat = model.chat_model()
    with pytest.raises(openai.BadRequestError):
        await ask(chat)
    await ask(chat)
    assert ways(model) == ["schema", "tool", "text", "schema", "schema"]

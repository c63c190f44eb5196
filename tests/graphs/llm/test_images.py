import base64

import openai
import pytest
from langchain_core.messages import HumanMessage
from langgraph.checkpoint.memory import InMemorySaver

from graphs.assistant import AssistantOptions, build_assistant, guards
from graphs.content.attachments import IMAGES
from graphs.llm.images import MAX_IMAGES, Images
from graphs.runtime.sizes import Sizes
from tests.support.graphs import Folder, make_context
from tests.support.model import error

THREAD = {"configurable": {"thread_id": "1"}}


class Talk:
    def __init__(self, model, **options):
        options = AssistantOptions(**options)
        graph = build_assistant(model.chat_model(), [], inner=[Images(), *guards(options)])
        self.graph = graph.copy({"checkpointer": InMemorySaver()})
        self.context = make_context(attachments=Folder(), sizes=Sizes(options.history_tokens))

    async def say(self, text, *images):
        self.context.attachments.update({IMAGES + name: f"pixels of {name}".encode() for name in images})
        message = HumanMessage(text, additional_kwargs={"images": list(images)})
        state = await self.graph.ainvoke({"messages": [message]}, THREAD, context=self.context)
        return state["messages"][-1].text


def images_in(request):
    blocks = [b for m in request.messages if isinstance(m["content"], list) for b in m["content"]]
    urls = [block["image_url"]["url"] for block in blocks if block["type"] == "image_url"]
    return [base64.b64decode(url.removeprefix("data:image/jpeg;base64,")).decode() for url in urls]


async def test_an_image_reaches_the_model_in_later_turns_too_and_no_checkpoint(model):
    model.script("Seen.")
    talk = Talk(model, history_tokens=500)
    await talk.say("word " * 400)
    await talk.say("What is this?", "a.png")
    await talk.say("And its colour?")
    assert images_in(model.requests[-1]) == ["pixels of a.png"]
    saved = str([state.values async for state in talk.graph.aget_state_history(THREAD)])
    assert "Summary of" in saved
    assert "a.png" in saved
    assert "base64" not in saved


async def test_only_the_latest_images_are_shown_and_each_once(model):
    model.script("Seen.")
    talk, names = Talk(model), [f"{n}.png" for n in range(MAX_IMAGES)]
    await talk.say("First", "old.png", names[0])
    await talk.say("Second", *names)
    assert images_in(model.requests[-1]) == [f"pixels of {name}" for name in names]
    assert "You cannot see old.png." in model.requests[-1].text


@pytest.mark.parametrize(
    "refusal", [error(400, "content must be a string"), error(404, "No endpoints support image input")]
)
async def test_a_model_that_refuses_images_still_answers_and_is_not_asked_again(model, refusal):
    model.script(lambda request: refusal if images_in(request) else "I cannot see it.")
    talk = Talk(model)
    assert await talk.say("What is this?", "a.png") == "I cannot see it."
    await talk.say("Never mind")
    assert [len(images_in(request)) for request in model.requests] == [1, 0, 0]
    assert "You cannot see a.png" in model.requests[-1].text
    assert talk.context.output.told == ["The model did not accept a.png, so I went on without."]


@pytest.mark.parametrize("status", [400, 401])
async def test_another_failure_is_not_blamed_on_the_image(model, status):
    model.script(error(status))
    talk = Talk(model)
    with pytest.raises(openai.APIStatusError):
        await talk.say("What is this?", "a.png")
    assert talk.context.output.told == []

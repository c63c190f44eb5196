"""Messages that the asker sends while their turn runs. They reach the model before its next call."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain_core.messages import AnyMessage, ToolMessage

from graphs.llm.calls import ModelHandler
from graphs.runtime.context import HEARD, RunContext, current_context, heard_in

_CORRECTED = (
    "The asker has since written this. It comes before the request, and before all that was done for it."
)


class Steering(AgentMiddleware[AgentState[Any], RunContext]):
    """Adds them to the history. The gate holds back a change until they are in it."""

    async def awrap_model_call(
        self, request: ModelRequest[RunContext], handler: ModelHandler
    ) -> ModelResponse[Any]:
        context = request.runtime.context
        if context.closing or not context.corrections:
            return await handler(request)
        joined = await context.corrections.take(context, all_queued=_was_held(request.messages))
        heard = heard_in(request.messages)
        # Each lists them all, because a summary keeps only the latest for certain.
        mark = {HEARD: list(joined)}
        new = [
            message.model_copy(update={"additional_kwargs": message.additional_kwargs | mark})
            for ts, message in joined.items()
            if ts not in heard
        ]
        response = await handler(request.override(messages=[*request.messages, *new]))
        return ModelResponse([*new, *response.result], response.structured_response)


async def corrections() -> dict[str, str]:
    """A section for the prompt of a graph's step, where there are any."""
    context = current_context()
    if context.closing or not context.corrections or not (joined := await context.corrections.take(context)):
        return {}
    return {"corrections": "\n".join([_CORRECTED, *(message.text for message in joined.values())])}


def _was_held(messages: Sequence[AnyMessage]) -> bool:
    results = takewhile(lambda message: isinstance(message, ToolMessage), reversed(messages))
    return any(result.response_metadata.get("outcome") == "held" for result in results)

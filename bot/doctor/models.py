"""Checks each model in use with a tool call and its result."""

import asyncio
import time
from contextlib import aclosing

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage
from langchain_core.tools import tool

from bot.config.settings import Settings
from bot.config.tables import Config
from bot.doctor.findings import Finding, Findings, fail, ok, warn
from bot.errors import SetupError
from bot.models import Models, models_in_use
from graphs.llm.errors import classify, explain
from graphs.llm.model import ChatModel
from graphs.runtime.secrets import mask_for_logs
from graphs.text import one_line

_MODEL_QUESTION = "What is the status of order 1042? Use the tool to find out."


@tool
def order_status(order: int) -> str:
    """Look up the status of an order by its number."""
    return "unknown"


async def check_models(settings: Settings, config: Config) -> Findings:
    async with aclosing(Models(settings, Config())) as models:
        for name in models_in_use(settings, config):
            try:
                settings.require_model(name)
                async for finding in _round_trip(models.named(name), settings.model_timeout):
                    yield Finding(finding.level, f"{name}: {finding.text}")
            except SetupError as error:
                yield fail(f"{name}: {error}")


async def _round_trip(model: ChatModel, timeout: float) -> Findings:
    """A call, its result and an answer. Some servers fail only when they get their own call back."""
    began, question = time.monotonic(), HumanMessage(_MODEL_QUESTION)
    reply = await _reply(model, [question], timeout)
    yield ok(f"It answered in {time.monotonic() - began:.1f} s.")
    profile = model.assumed
    window = f"a window of {profile.window:,} tokens" if profile.window else "an unknown window"
    yield ok(f"It has the {'strong' if profile.strong else 'small'} profile, and {window}.")
    if not reply.usage_metadata:
        yield warn("The server reports no token counts, so limits and costs rest on estimates.")
    if not any(call["name"] == order_status.name and "order" in call["args"] for call in reply.tool_calls):
        raise SetupError(
            "It did not call the tool that it was asked to. "
            "Choose a model with tool calling, and turn that on in its server."
        )
    yield ok("It can call a tool.")
    results = [ToolMessage("shipped", tool_call_id=call["id"]) for call in reply.tool_calls]
    answer = await _reply(model, [question, reply, *results], timeout)
    if answer.text.strip() and not answer.tool_calls:
        yield ok("It answers from the tool's result.")
    else:
        yield warn("It gave no answer to the tool's result. Check that its chat template shows it results.")


async def _reply(model: ChatModel, messages: list[BaseMessage], timeout: float) -> AIMessage:
    """Without retries or the fallback, which would hide a fault."""
    try:
        async with asyncio.timeout(timeout):  # a model may also never stop talking
            return await model.bind_tools([order_status]).ainvoke(messages)
    except TimeoutError:
        raise SetupError(
            f"It did not finish a short answer in {timeout:g} s. "
            "Check the server's load, or raise SAYSO_MODEL_TIMEOUT."
        ) from None
    except Exception as error:  # a server that is no model server fails in any way
        raise SetupError(
            _model_problem(error, model, "a tool's result" if messages[1:] else "a tool")
        ) from None


def _model_problem(error: Exception, model: ChatModel, sent: str) -> str:
    failure = classify(error)
    if failure and failure.kind == "rejected":
        return (
            f"The model server rejected a request with {sent}: "
            f"{one_line(mask_for_logs(failure.message), 400)} "
            "Check SAYSO_MODEL, SAYSO_TEMPERATURE and SAYSO_REASONING_EFFORT."
        )
    if failure and failure.kind != "cut_off" and (explained := explain(error)):
        return explained
    return (
        f"The model server's answer could not be read ({type(error).__name__}). Check that "
        f"{model.vendor.address} is the address of its API, like {model.vendor.home}."
    )

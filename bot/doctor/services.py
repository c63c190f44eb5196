"""The model, search, mail and the host's own database."""

import asyncio
import time
from contextlib import aclosing

import openai
from langchain_core.messages import AIMessageChunk
from langchain_core.tools import tool

from bot.config.settings import Settings
from bot.config.tables import Config
from bot.doctor.findings import Finding, Findings
from bot.errors import SetupError
from bot.toolbox import model_for
from graphs.llm.model import explain
from graphs.runtime.secrets import mask_for_logs
from graphs.text import one_line
from graphs.tools.mail import Mailer
from graphs.tools.sql import Database
from graphs.tools.web import Web

_QUESTION = "What is the status of order 1042? Use the tool to find out."


@tool
def order_status(order: int) -> str:
    """Look up the status of an order by its number."""
    return "unknown"


async def check_model(settings: Settings) -> Findings:
    settings.require_model()
    began, reply = time.monotonic(), AIMessageChunk(content="")
    try:
        async with asyncio.timeout(settings.model_timeout):  # a model may also never stop talking
            async for chunk in model_for(settings).bind_tools([order_status]).astream(_QUESTION):
                assert isinstance(chunk, AIMessageChunk)
                reply += chunk
    except TimeoutError:
        raise SetupError(
            f"{settings.model} did not finish a short answer in {settings.model_timeout:g} s. "
            "Check the server's load, or raise SAYSO_MODEL_TIMEOUT."
        ) from None
    except Exception as error:  # a server that is no model server fails in any way
        raise SetupError(_why(error)) from None
    yield Finding("ok", f"{settings.model} answered in {time.monotonic() - began:.1f} s.")
    if any(call["name"] == order_status.name and "order" in call["args"] for call in reply.tool_calls):
        yield Finding("ok", "It can call a tool.")
    else:
        yield Finding(
            "FAIL",
            "It did not call the tool that it was asked to. "
            "Set SAYSO_MODEL to a model with tool calling, and turn that on in its server.",
        )
    if not reply.usage_metadata:
        yield Finding("warn", "The server reports no token counts, so limits and costs rest on estimates.")


def _why(error: Exception) -> str:
    if isinstance(error, openai.BadRequestError | openai.UnprocessableEntityError):
        return (
            f"The model server rejected a request with a tool: {one_line(mask_for_logs(error.message), 400)} "
            "Check SAYSO_MODEL, SAYSO_TEMPERATURE and SAYSO_REASONING_EFFORT."
        )
    hint = "Check that OPENAI_BASE_URL is the address of an OpenAI-style API, which usually ends in /v1."
    if isinstance(error, openai.APIError) and (explained := explain(error)):
        return explained
    return f"The model server's answer could not be read ({type(error).__name__}). {hint}"


async def check_search(settings: Settings, config: Config) -> Findings:
    if not settings.tavily_api_key:
        yield Finding("skip", "Web search, research and travel are off. TAVILY_API_KEY turns them on.")
        return
    key = settings.tavily_api_key.get_secret_value()
    async with aclosing(Web(key, settings.tavily_base_url, config.web)) as web:
        await web.search("Slack", max_results=1)
    yield Finding("ok", "Tavily answers.")


async def check_mail(settings: Settings) -> Findings:
    if not (settings.smtp_url and settings.smtp_from):
        yield Finding("skip", "send_email is off. SMTP_URL and SMTP_FROM turn it on.")
        return
    try:
        mailer = Mailer(settings.smtp_url.get_secret_value(), settings.smtp_from)
    except ValueError as error:
        raise SetupError(str(error)) from None
    await mailer.check()
    yield Finding("ok", "The mail server accepts the connection, and any login in SMTP_URL.")


async def check_sql(settings: Settings, config: Config) -> Findings:
    if not settings.sql_url:
        yield Finding("skip", "The database tools are off. SAYSO_SQL_URL turns them on.")
        return
    if settings.sql_url == settings.database_url:  # before the first start there are no tables to tell by
        raise SetupError("SAYSO_SQL_URL is Sayso's own database. Point it at another database.")
    database = Database(settings.sql_url.get_secret_value(), config.sql)
    async with database.transaction():
        pass
    yield Finding("ok", "The database in SAYSO_SQL_URL answers.")
    for problem in await database.problems():
        yield Finding("warn", problem)

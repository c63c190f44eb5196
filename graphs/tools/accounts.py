"""The way into a person's own account at an MCP server, and the middleware that adds that account's tools."""

from dataclasses import replace
from typing import Any, cast

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.tools import BaseTool, StructuredTool, ToolException
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import interrupt
from pydantic import BaseModel, Field

from graphs.catalogue import tr
from graphs.llm.calls import ModelHandler
from graphs.runtime.context import RunContext, current_context
from graphs.runtime.gate import WAITS_FOR, Handler, Result
from graphs.tools.builtin import HARMLESS

OPENS = "opens"  # the trait of the tool that leads into an account: its server's name

_DESCRIPTION = (
    "Work in the asker's own {server} account{about}. In their direct messages this signs them in, if need "
    "be, and gives you the account's tools. Anywhere else it passes the request on to their direct messages, "
    "where you answer it in private."
)
_NOT_SIGNED_IN = {
    "declined": "the asker chose not to connect their account. Do not ask again unless they do.",
    "expired": "the asker did not sign in in time. Do not ask again unless they do.",
}


class _Request(BaseModel):
    request: str = Field(
        min_length=1,
        max_length=20_000,
        description="What the asker wants, in their language, with all from this conversation that it needs",
    )


def account_tool(name: str, server: str, description: str) -> BaseTool:
    async def use(request: str) -> str:
        context = current_context()
        assert context.accounts
        if not context.direct:
            await context.accounts.ask_in_private(server, request)
            return "Passed on. Say only that the answer follows in the asker's direct messages."
        state = await context.accounts.connect(server)
        if state == "waiting":
            interrupt({WAITS_FOR: server})  # never returns: the graph is woken without a value
        if state != "connected":
            raise ToolException(_NOT_SIGNED_IN[state])
        return f"Connected. You now have its tools, whose names begin with {server}. Go on with the request."

    def offered(context: RunContext) -> bool:
        if not context.accounts or context.reads_only:
            return False
        # A routine must not start a turn that has more tools than the routine.
        return not context.accounts.has_tools_of(server) if context.direct else context.attended

    traits = {"risk": "read", "resumes": True, "pauses": True, "offered": offered, OPENS: server}
    return StructuredTool.from_function(
        coroutine=use,
        name=name,
        description=_DESCRIPTION.format(server=server, about=f" ({description})" if description else ""),
        args_schema=_Request,
        metadata={"title": tr("tool.use_account"), **traits, **HARMLESS},
    )


class AccountTools(AgentMiddleware[Any, RunContext]):
    """Stands outside the guards. Each person may have other tools, so no graph is built with them."""

    async def awrap_model_call(
        self, request: ModelRequest[RunContext], handler: ModelHandler
    ) -> ModelResponse[Any]:
        own = _own(request.runtime.context)
        return await handler(request.override(tools=[*request.tools, *own]) if own else request)

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Handler) -> Result:
        if own := _own(cast(RunContext, request.runtime.context)):
            tool = request.tool or next((t for t in own if t.name == request.tool_call["name"]), None)
            runtime = replace(request.runtime, tools=[*request.runtime.tools, *own])
            request = replace(request, tool=tool, runtime=runtime)
        return await handler(request)


def _own(context: RunContext) -> list[BaseTool]:
    return list(context.accounts.tools) if context.accounts else []

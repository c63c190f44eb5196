"""Taking back one's own request while its card waits."""

from langchain_core.tools import ToolException

from graphs.runtime.context import current_context
from graphs.tools.builtin import HARMLESS, builtin


async def withdraw_request() -> str:
    """Call this if the user cancels or changes the waiting request. Not for thanks or questions."""
    if not (withdraw := current_context().withdraw):
        raise ToolException("only the person who asked can withdraw a request. An approver can press Deny.")
    return await withdraw()


withdraw_tool = builtin(
    withdraw_request, risk="read", offered=lambda context: context.withdraw is not None, **HARMLESS
)

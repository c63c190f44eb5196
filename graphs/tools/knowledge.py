"""Searching the team's own documents."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from langchain_core.tools import BaseTool

from graphs.runtime.context import current_context
from graphs.tools.builtin import builtin

_HOW_TO_CITE = "Answer from these passages. After each fact, give its source in brackets, as written here."


@dataclass(frozen=True)
class Passage:
    """A search result, with the document and section to cite."""

    collection: str
    document: str
    section: str
    text: str

    @property
    def source(self) -> str:
        # A collection of one file may be named after it.
        path = self.document if self.document == self.collection else f"{self.collection}/{self.document}"
        return f"{path} › {self.section}" if self.section else path


def knowledge_tools(search: Callable[[str, str], Awaitable[Sequence[Passage]]]) -> list[BaseTool]:
    """`search` takes a query and a channel, and gives the best passages that the channel may see."""

    async def search_knowledge(query: str) -> str:
        """Search the team's own documents, such as handbooks and policies. Give a question or key words."""
        passages = await search(query, current_context().place)
        if not passages:
            return "Nothing in the team's documents matches. Try other words, or say that it is not there."
        return "\n\n".join([*(f"[{passage.source}]\n{passage.text}" for passage in passages), _HOW_TO_CITE])

    return [builtin(search_knowledge, risk="read")]

"""Progress, as typed events on LangGraph's custom stream."""

from dataclasses import dataclass
from typing import Literal

from langgraph.config import get_stream_writer

Status = Literal["pending", "in_progress", "complete", "error"]


@dataclass(frozen=True)
class Step:
    """A line of progress. A later event with the same id replaces it, so ids must survive a resume."""

    id: str
    title: str
    status: Status


def report(step: Step) -> None:
    get_stream_writer()(step)

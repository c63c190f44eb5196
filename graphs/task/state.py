"""The task graph's state."""

from typing import NotRequired, TypedDict

from graphs.llm.prompts import Language
from graphs.runtime.delegation import Brief
from graphs.task.actions import Action

# Nobody denied these, so "continue" may try them again.
_RETRYABLE = ("failed", "expired", "withdrawn")


class FinishedStep(TypedDict):
    """What later steps and the review are told of a step."""

    title: str
    result: str
    tools: list[str]  # those that it called with success
    trouble: str  # "failed" or "gave up", where the step fell short


class Task(TypedDict):
    """The graph's state. Its keys are stored in checkpoints."""

    request: str
    language: Language
    background: str
    plans: int  # made so far
    todo: list[str]
    finished: list[FinishedStep]
    record: list[Action]
    halted: str  # the notice, where a step was cut short
    partial: str  # what that step had found
    only_posting: NotRequired[bool]  # the step was to post a file and did not, so it has a second try
    answer: str
    missing: str  # the reviewer's feedback
    verdict: str  # "met", "unmet" or "unreviewed"; empty while the plan awaits its review


def start(brief: Brief) -> Task:
    earlier = (f"{step['title']}: {step['result']}" for step in brief.kept.get("finished", ()))
    task = Task(
        request=brief.request,
        language=brief.language,
        background="\n".join([brief.conversation, *earlier]).strip(),
        plans=0,
        todo=[],
        finished=[],
        record=[],
        halted="",
        partial="",
        answer="",
        missing="",
        verdict="",
    )
    if brief.continuing:
        task.update(brief.kept)  # type: ignore[typeddict-item]
        task["record"] = [action for action in task["record"] if action["outcome"] not in _RETRYABLE]
        task["halted"] = ""
    return task

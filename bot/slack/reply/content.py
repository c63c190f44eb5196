"""What a reply should show by now: pages of text, each with its lines of progress."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.slack.api import Json
from bot.slack.blocks import Block, actions, button, context, plain
from bot.slack.markdown.pings import escape, fallback
from bot.slack.markdown.scanner import Pages
from graphs.catalogue import tr
from graphs.runtime.events import Status, Step
from graphs.text import one_line

MAX_STEPS_A_PAGE = 25
MAX_TITLE = 100

_MARKS = {"pending": "○", "in_progress": "◐", "complete": "✓", "error": "✗"}


@dataclass(frozen=True)
class Page:
    """The text and progress lines of one Slack message."""

    text: str
    steps: tuple[Step, ...]

    def __bool__(self) -> bool:
        return bool(self.text or self.steps)

    @property
    def has_pending(self) -> bool:
        return any(step.status == "pending" for step in self.steps)

    def as_message(self, footer: list[Block]) -> Json:
        lines = "\n".join(f"{_MARKS[step.status]} {step.title}" for step in self.steps)
        steps = [context(lines)] if lines else []
        text = [{"type": "markdown", "text": self.text}] if self.text else []
        return {"text": fallback(self.text or lines), "blocks": [*steps, *text, *footer]}

    def as_plain_message(self) -> Json:
        """For when Slack refuses the blocks."""
        return {"text": escape(self.text) or "…", "mrkdwn": False}


def footer(request: int, *, may_share: bool = False) -> list[Block]:
    thumbs = {
        "type": "feedback_buttons",
        "action_id": "feedback",
        "positive_button": {"text": plain(tr("reply.good")), "value": f"{request}:good"},
        "negative_button": {"text": plain(tr("reply.bad")), "value": f"{request}:bad"},
    }
    share = [button(tr("account.share"), "account_share", str(request))] if may_share else []
    return [
        {"type": "context_actions", "elements": [thumbs]},
        actions(button(tr("reply.details"), "details", str(request)), *share),
    ]


def _as_one(steps: list[Step], goes_on: bool) -> Step:
    """Repeats share a line. It stands still while they go on, or each would cost an update."""
    first, statuses = steps[0], [step.status for step in steps]
    if len(steps) == 1:
        return first
    if goes_on or "in_progress" in statuses:
        return replace(first, status="in_progress")
    code = "reply.repeated_with_errors" if "error" in statuses else "reply.repeated"
    title = tr(code, title=first.title, number=len(steps), failed=statuses.count("error"))
    status: Status = "pending" if "pending" in statuses else "complete" if "complete" in statuses else "error"
    return replace(first, title=title, status=status)


class Content:
    """Collects a run's text and steps into pages, with no call to Slack."""

    def __init__(self, known: Callable[[str], bool]) -> None:
        self._known = known
        self._pages = Pages(known)
        self._kept = ""
        self._latest: list[str] = []  # what the model's latest message has said
        self._message: str | None = None
        self._steps: dict[str, tuple[int, Step]] = {}  # each with its page
        self._planned: set[str] = set()  # steps that were announced. Each keeps its own line
        self._repeating: set[str] = set()  # titles that may come again, and get their count once that is over
        self._first_open = 0  # earlier pages take no more
        self.has_plan = False  # some step was announced before it began

    def __len__(self) -> int:
        return max(len(self._pages.pages), 1 + max((page for page, _ in self._steps.values()), default=-1))

    @property
    def has_steps(self) -> bool:
        return bool(self._steps)

    def page(self, index: int) -> Page:
        texts = self._pages.pages
        alike: dict[tuple[str, str], list[Step]] = {}
        for page, step in self._steps.values():
            if page == index:
                alike.setdefault((step.title, step.id if step.id in self._planned else ""), []).append(step)
        steps = [_as_one(each, each[0].title in self._repeating) for each in alike.values()]
        return Page(texts[index] if index < len(texts) else "", tuple(steps[-MAX_STEPS_A_PAGE:]))

    def write(self, message: str, delta: str) -> None:
        self._repeating.clear()
        if message != self._message:
            self._drop_latest()
            self._message = message
        self._latest.append(delta)
        self._pages.feed(delta)

    @property
    def unkept(self) -> str:
        return "".join(self._latest)

    def keep(self) -> None:
        if latest := self.unkept:
            ending = "\n```\n\n" if latest.count("```") % 2 else "\n\n"
            self._kept, self._latest = self._kept + latest + ending, []
            self._pages.feed(ending)

    def step(self, step: Step) -> None:
        self.has_plan |= step.status == "pending"
        page = self._steps[step.id][0] if step.id in self._steps else max(len(self) - 1, self._first_open)
        title = one_line(step.title, MAX_TITLE)
        if step.status == "pending":
            self._planned.add(step.id)
        if step.id not in self._steps:
            is_repeat = any(other.title == title for _, other in self._steps.values())
            self._repeating = self._repeating | {title} if is_repeat else set()
        self._steps[step.id] = (page, replace(step, title=title))

    def end_page(self, index: int) -> None:
        """Steps that are not finished move on to the next page."""
        if index == len(self._pages.pages) - 1:
            self._pages.break_page()
        self._first_open = index + 1
        self._repeating.clear()
        for name, (page, step) in self._steps.items():
            if page == index and step.status in ("pending", "in_progress"):
                self._steps[name] = (index + 1, step)

    def end(self, answer: str | None) -> None:
        """`answer` takes the place of what the latest message had said."""
        if answer is not None:
            if not answer.startswith(latest := self.unkept.strip()):
                self._drop_latest()
                latest = ""
            if rest := answer[len(latest) :]:
                self._pages.feed(rest)
        self._pages.close()
        self._repeating.clear()
        # Slack draws a step that is left in progress as an error, which is right only if nothing will follow.
        left: Status = "pending" if answer is None else "error"
        for name, (page, step) in self._steps.items():
            if step.status == "in_progress":
                self._steps[name] = (page, replace(step, status=left))

    def _drop_latest(self) -> None:
        if self._latest:
            self._latest, self._pages = [], Pages(self._known)
            self._pages.feed(self._kept)

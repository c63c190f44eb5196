"""What people see of a task: its progress, and a report listed from the record, not by the model."""

from collections.abc import Iterator

from graphs.catalogue import speaking, tr
from graphs.runtime.delegation import Result, show_line
from graphs.runtime.events import Status
from graphs.task.state import Task
from graphs.text import one_line, section


def show_progress(task: Task, active: str = "") -> None:
    """Every line, so that a resumed run shows what was finished before it."""
    language, verdict = task["language"], task["verdict"]

    def line(key: str, title: str, status: Status) -> None:
        show_line("task", task["request"], key, title, "in_progress" if key == active else status)

    line("plan", tr("task.stage.plan", language=language), "complete" if task["plans"] else "pending")
    for number, step in enumerate(task["finished"]):
        line(str(number), step["title"], "error" if step["trouble"] else "complete")
    for place, title in enumerate(task["todo"]):
        is_running = active == "execute" and not place
        line(str(len(task["finished"]) + place), title, "in_progress" if is_running else "pending")
    if active == "review" or verdict or task["plans"] > 1:
        reviewed: Status = "complete" if verdict == "met" else "error" if verdict else "pending"
        line("review", tr("task.stage.review", language=language), reviewed)


async def result_of(task: Task, halted: bool) -> Result:
    show_progress(task)
    ran = [action["label"] for action in task["record"] if action["outcome"] == "done"]
    uncertain = [action["label"] for action in task["record"] if action["outcome"] == "unknown"]
    results = (f"{s['title']}: {one_line(s['result'], 300)}" for s in task["finished"] if not s["trouble"])
    with speaking(task["language"]):
        shortfall = "" if task["verdict"] in ("", "met") else tr(f"task.verdict.{task['verdict']}")
        parts = [
            task["answer"] if task["answer"] and not halted else section(tr("task.steps"), results),
            task["partial"],
            f"**{shortfall}** {task['missing']}".strip() if shortfall else "",
            section(tr("task.ran"), ran) if ran or uncertain else f"_{tr('task.nothing_ran')}_",
            section(tr("task.uncertain"), uncertain),
            section(tr("task.not_done"), dict.fromkeys(_not_done(task, ran))),
        ]
    return Result("\n\n".join(filter(None, parts)), dict(task) if halted else {"finished": task["finished"]})


def _not_done(task: Task, ran: list[str]) -> Iterator[str]:
    for action in task["record"]:
        label, outcome, note = action["label"], action["outcome"], action["note"]
        redone = outcome in ("failed", "replaced") and label in ran
        if outcome not in ("done", "unknown") and not redone:
            yield f"{label}: {tr(f'task.outcome.{outcome}')}" + (f" ({note})" if note else "")
    yield from (f"{s['title']}: {tr('task.gave_up')}" for s in task["finished"] if s["trouble"] == "gave up")
    yield from (f"{title}: {tr('task.not_reached')}" for title in task["todo"])

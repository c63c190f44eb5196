"""What people see of a task: its progress, and an ending whose lists come from the record."""

from graphs.llm.prompts import section
from graphs.runtime.delegation import Result, show_line
from graphs.runtime.events import Status
from graphs.task.actions import Action
from graphs.task.state import Task
from graphs.task.wording import WORDS
from graphs.text import one_line


def show_progress(task: Task, active: str = "") -> None:
    """Every line, so that a resumed run shows what was finished before it."""
    words = WORDS[task["language"]]

    def line(key: object, title: str, status: Status) -> None:
        show_line("task", task["request"], str(key), title, status)

    line(
        "plan",
        words["plan"],
        "in_progress" if active == "plan" else "complete" if task["plans"] else "pending",
    )
    for number, step in enumerate(task["finished"]):
        line(number, step["title"], "error" if step["trouble"] else "complete")
    for place, title in enumerate(task["todo"]):
        line(
            len(task["finished"]) + place,
            title,
            "in_progress" if active == "execute" and not place else "pending",
        )
    if active == "review" or task["verdict"] or task["plans"] > 1:
        reviewed: Status = (
            "complete" if task["verdict"] == "met" else "error" if task["verdict"] else "pending"
        )
        line("review", words["review"], "in_progress" if active == "review" else reviewed)


async def result_of(task: Task, halted: bool) -> Result:
    show_progress(task)
    words, record = WORDS[task["language"]], task["record"]
    ran = [action["label"] for action in record if action["outcome"] == "done"]
    uncertain = [action["label"] for action in record if action["outcome"] == "unknown"]
    results = (f"{s['title']}: {one_line(s['result'], 300)}" for s in task["finished"] if not s["trouble"])
    answered = task["answer"] and not halted
    parts = [
        task["answer"] if answered else section(words["steps"], results),
        task["partial"],
        f"**{words[task['verdict']]}** {task['missing']}".strip() if task["verdict"] in words else "",
        section(words["ran"], ran) if ran or uncertain else f"_{words['nothing ran']}_",
        section(words["uncertain"], uncertain),
        section(words["not done"], _not_done(task)),
    ]
    return Result("\n\n".join(filter(None, parts)), dict(task) if halted else {"finished": task["finished"]})


def _not_done(task: Task) -> list[str]:
    words = WORDS[task["language"]]
    ran = {action["label"] for action in task["record"] if action["outcome"] == "done"}
    lines = [
        f"{action['label']}: {words[action['outcome']]}{_why(action)}"
        for action in task["record"]
        if action["outcome"] not in ("done", "unknown")
        if action["outcome"] not in ("failed", "replaced") or action["label"] not in ran
    ]
    lines += [
        f"{step['title']}: {words['gave up']}" for step in task["finished"] if step["trouble"] == "gave up"
    ]
    lines += [f"{title}: {words['not reached']}" for title in task["todo"]]
    return list(dict.fromkeys(lines))


def _why(action: Action) -> str:
    return f" ({action['note']})" if action["note"] else ""

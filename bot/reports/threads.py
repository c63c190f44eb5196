"""Finds a thread, and draws its turns as trees: what the model saw, what it chose, and what came back."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from urllib.parse import unquote
from uuid import UUID

from psycopg.rows import DictRow

from bot.approvals.store import Approval, of_caller
from bot.errors import SetupError
from bot.storage.database import Pool
from bot.terminal import format_time, say
from bot.turns import store
from bot.turns.steps import messages_of, steps_of
from graphs.llm.prices import dollars
from graphs.text import one_line

_KEY = re.compile(r"\w+:\w+:[\d.a-f]+")
_MESSAGE_LINK = re.compile(r"/archives/(\w+)/p(\d+)(\d{6})\b")
_BROWSER_LINK = re.compile(r"/thread/(\w+)-(\d+)\.(\d{6})\b")
_ROOT = re.compile(r"\bthread_ts=(\d+\.\d+)")

BRIEF = 200  # characters

_OUTPUT = {"ai": "chose", "tool": "returned", "error": "error"}

Lines = list[str]


async def find_thread(pool: Pool, given: str) -> str:
    """The key of the thread with this id, or with the message that this Slack link leads to."""
    given = unquote(given.strip())
    if _KEY.fullmatch(given):
        found = given if await store.get_thread(pool, given) else None
    elif link := _MESSAGE_LINK.search(given) or _BROWSER_LINK.search(given):
        ts = root[1] if (root := _ROOT.search(given)) else f"{link[2]}.{link[3]}"
        found = await store.thread_with(pool, link[1], ts)
    else:
        raise SetupError(
            'Give an id from `sayso threads list`, or the address from "Copy link" in the menu of a message.'
        )
    if not found:
        raise SetupError(
            "There is no such thread: Sayso took no part in it, or it was erased. See `sayso threads list`."
        )
    return found


async def print_thread(pool: Pool, given: str, *, only: int | None, full: bool) -> None:
    key = await find_thread(pool, given)
    turns = await store.turns_in(pool, key)
    if only is not None and only not in (ids := [turn["id"] for turn in turns]):
        raise SetupError(f"This thread has no turn {only}. Its turns: {', '.join(map(str, ids)) or 'none'}.")
    say(f"Thread {key}")
    builder = _TreeBuilder(full)
    for turn in (turn for turn in turns if only in (None, turn["id"])):
        steps = await steps_of(pool, turn["id"])
        messages = await messages_of(pool, key, steps)
        approvals = await of_caller(pool, store.RESUME, str(turn["id"]))
        say("\n".join(["", *builder.tree(turn, steps, messages, approvals)]))


class _TreeBuilder:
    """A prompt repeats the whole history, so each message is shown where it first appears."""

    def __init__(self, full: bool) -> None:
        self._full = full
        self._shown: set[str] = set()
        self._messages: dict[str, DictRow] = {}
        self._children: dict[UUID | None, list[DictRow]] = {}

    def tree(
        self, turn: DictRow, steps: list[DictRow], messages: list[DictRow], approvals: Sequence[Approval]
    ) -> Lines:
        self._messages = {message["digest"]: message for message in messages}
        self._children, ended = defaultdict(list), {step["id"] for step in steps}
        for step in steps:  # a step is recorded as it ends, so a parent may be running still, or have crashed
            self._children[step["parent"] if step["parent"] in ended else None].append(step)
        facts = (
            f"Turn {turn['id']}: {turn['outcome'] or turn['state']}",
            f"{format_time(turn['created_at'])} UTC",
            turn["graph"] or "assistant",
            f"{turn['seconds']:.1f} s",
            f"{turn['tokens_in']:,} tokens in, {turn['tokens_out']:,} out",
            f"cost {dollars(turn['dollars'], priced=turn['priced'])}",
        )
        asked = self._leaf(f"{turn['person']} asked", turn["words"] or turn["message"].get("text", ""))
        branches = [asked, *map(self._step, self._children[None]), *map(self._approval, approvals)]
        return _tree(" · ".join(facts), branches)

    def _step(self, step: DictRow) -> Lines:
        facts = [f"{step['kind']} {one_line(step['name'], 100)}", f"{step['seconds']:.2f} s"]
        facts += [f"{step['tokens']:,} tokens"] if step["tokens"] else []
        facts += [f"failed ({step['error']})"] if step["error"] else []
        given = (self._leaf("given", self._messages[digest]["body"]) for digest in step["saw"])
        children = self._prompt(step["saw"]) if step["kind"] == "model" else list(given)
        children += map(self._step, self._children[step["id"]])
        if said := self._messages.get(step["said"]):
            self._shown.add(step["said"])
            children.append(self._leaf(_OUTPUT[said["role"]], said["body"]))
        return _tree(" · ".join(facts), children)

    def _prompt(self, digests: list[str]) -> list[Lines]:
        new = [self._messages[digest] for digest in digests if digest not in self._shown]
        self._shown.update(digests)
        known = len(digests) - len(new)
        earlier = [_tree(f"saw {known} message{'s' * (known > 1)} shown above")] if known else []
        return [*earlier, *(self._leaf(f"saw {message['role']}", message["body"]) for message in new)]

    def _approval(self, approval: Approval) -> Lines:
        facts = [f"approval of {one_line(approval.tool, 100)}: {approval.state}"]
        facts += [f"votes: {', '.join(approval.votes)}"] if approval.votes else []
        facts += [f"edited by {', '.join(approval.editors)}"] if approval.editors else []
        facts += [f"decided by {approval.decided_by}"] if approval.decided_by else []
        notes = {
            "arguments": json.dumps(approval.args, ensure_ascii=False),
            "rule": str(approval.terms.rule),
            "note": str(approval.note),
        }
        return _tree(" · ".join(facts), [self._leaf(name, text) for name, text in notes.items() if text])

    def _leaf(self, name: str, text: str) -> Lines:
        return _tree(f"{name}: {text if self._full else one_line(text, BRIEF)}")


def _tree(label: str, children: Sequence[Lines] = ()) -> Lines:
    head, *more = label.split("\n")
    lines = [head, *(f"  > {line}".rstrip() for line in more)]  # so that no text can pass for a step
    for place, (first, *rest) in enumerate(children, 1):
        joint, below = ("└─ ", "   ") if place == len(children) else ("├─ ", "│  ")
        lines += [joint + first, *(below + line for line in rest)]
    return lines

"""What a run found: as JSON that can be read back, and as plain text."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from bot.errors import SetupError
from bot.terminal import table
from graphs.llm.prices import dollars


class RecordedCall(BaseModel):
    """A tool call of the model's, and what the gate did with it."""

    tool: str
    args: dict[str, Any]
    fate: Literal["ran", "asked", "held back"]


class Mark(BaseModel):
    """What the judge made of one criterion."""

    criterion: str
    met: bool
    why: str


class Result(BaseModel):
    """The outcome of one case. It passed if `failures` is empty."""

    name: str
    ask: str
    failures: list[str]
    answer: str | None  # None where the turn waits for approval, or broke off
    calls: list[RecordedCall]
    shared: list[str]
    transcript: list[str]
    model_calls: int
    tokens: int
    dollars: float | None  # None where the price is unknown
    seconds: float
    marks: list[Mark] = []


class Run(BaseModel):
    """The results of one `sayso eval`, in the order of its cases."""

    model: str
    started_at: datetime
    planned: int  # more than there are results, in a run that was cut short
    results: list[Result]

    @property
    def passed(self) -> bool:
        return len(self.results) == self.planned and not any(result.failures for result in self.results)

    def save(self, path: Path) -> None:
        try:
            path.write_text(f"{self.model_dump_json(indent=2)}\n", encoding="utf-8")
        except OSError as error:
            raise SetupError(f"Cannot write {path}: {error.strerror}.") from None


def read_run(path: Path) -> Run:
    try:
        return Run.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValidationError, UnicodeDecodeError):
        raise SetupError(
            f"{path} is not a run that `sayso eval --json` wrote. Cases go in a .toml file."
        ) from None


def line(result: Result) -> str:
    verdict = "FAIL" if result.failures else "pass"
    head = f"{verdict}  {result.name} ({result.seconds:.1f} s, cost {_cost([result])})"
    return "\n".join([head, *(f"      {failure}" for failure in result.failures)])


def summary(run: Run) -> str:
    passed, tokens, cost, time = _totals(run.results)
    left = run.planned - len(run.results)
    ending = f" The run was cut short, with {left} to go." if left else ""
    return f"{passed} passed with {run.model}: {tokens} tokens, {time}, cost {cost}.{ending}"


def comparison(before: Run, now: Run) -> str:
    """Totals cover the cases that both runs have, so that they compare like with like."""
    old, new = ({result.name: result for result in run.results} for run in (before, now))
    both = [name for name in new if name in old]
    columns = [[run.model, *_totals([of[name] for name in both])] for run, of in ((before, old), (now, new))]
    rows = zip(["Model", "Passed", "Tokens", "Cost", "Time"], *columns, strict=True)
    changes = {
        "Newly failing": [name for name in both if new[name].failures and not old[name].failures],
        "Newly passing": [name for name in both if old[name].failures and not new[name].failures],
        "Only before": [name for name in old if name not in new],
        "Only now": [name for name in new if name not in old],
    }
    lines = [f"{heading}: {', '.join(names)}" for heading, names in changes.items() if names]
    return "\n".join([table(["", "Before", "Now"], rows), *(lines or ["No case changed."])])


def _totals(results: Sequence[Result]) -> tuple[str, str, str, str]:
    return (
        f"{sum(not result.failures for result in results)} of {len(results)}",
        f"{sum(result.tokens for result in results):,}",
        _cost(results),
        f"{sum(result.seconds for result in results):.0f} s",
    )


def _cost(results: Sequence[Result]) -> str:
    known = [result.dollars for result in results if result.dollars is not None]
    return dollars(sum(known), priced=len(known) == len(results))

"""What a run found, as it is written to JSON and read back."""

from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from bot.errors import SetupError


class RecordedCall(BaseModel):
    """A tool call of the model's, and what the gate did with it."""

    tool: str
    args: dict[str, Any]
    fate: Literal["ran", "asked", "held back"]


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

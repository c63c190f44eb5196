"""What a check says. It may also raise SetupError or ToolException, which is a failure."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    """One line of the doctor's report."""

    level: Literal["ok", "warn", "FAIL", "skip"]
    text: str


Findings = AsyncIterator[Finding]

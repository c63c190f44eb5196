"""What a check yields. It may also raise SetupError or ToolException, which is a failure."""

from collections.abc import AsyncIterator
from functools import partial
from typing import NamedTuple


class Finding(NamedTuple):
    """One line of the doctor's report."""

    level: str  # ok, warn, FAIL or skip
    text: str


Findings = AsyncIterator[Finding]
ok, warn, fail, skip = (partial(Finding, level) for level in ("ok", "warn", "FAIL", "skip"))

"""A file of cases: what to ask, what there is to work with, and what should happen."""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, HttpUrl, NonNegativeInt, PositiveFloat, model_validator

from bot.config.toml_file import read_config
from bot.errors import SetupError
from graphs.llm.prompts import Language
from graphs.options import Duration, Options
from graphs.tools.files import Name


def _pattern(text: str) -> str:
    if "\b" in text:  # a backspace, which is what TOML makes of \b between double quotation marks
        raise ValueError("put a pattern that holds backslashes in 'single quotation marks'")
    try:
        if re.search(text, ""):
            raise ValueError("this pattern matches any text, so it checks nothing")
    except re.error as error:
        raise ValueError(f"this is not a regular expression: {error}. Put \\ before a literal sign") from None
    return text


Pattern = Annotated[str, AfterValidator(_pattern)]
NonBlank = Annotated[str, Field(pattern=r"\S")]


class SamplePage(Options):
    """A page that the web tools find in place of the real web."""

    title: NonBlank
    url: HttpUrl
    text: NonBlank


class Case(Options):
    """One question, and the checks on what the model does with it."""

    name: NonBlank
    ask: NonBlank
    earlier: tuple[tuple[NonBlank, NonBlank], ...] = ()  # questions, each with its answer
    files: dict[Name, str] = {}
    attachments: dict[Name, str] = {}
    deny: bool = False  # otherwise the case ends where a card would wait

    tools: tuple[str, ...] = ()
    not_tools: tuple[str, ...] = ()
    approvals: tuple[str, ...] = ()
    arguments: tuple[Pattern, ...] = ()
    says: tuple[Pattern, ...] = ()
    not_says: tuple[Pattern, ...] = ()
    shares: tuple[Pattern, ...] = ()
    language: Language | None = None
    cites: NonNegativeInt = 0
    max_dollars: PositiveFloat | None = None
    max_time: Duration | None = None

    @model_validator(mode="after")
    def _can_pass(self) -> Self:
        if self.approvals and not self.deny and (self.says or self.not_says or self.language or self.cites):
            raise ValueError("a case ends at its card, before any answer. Add deny = true to check the text")
        return self

    @property
    def named_tools(self) -> set[str]:
        return {*self.tools, *self.not_tools, *self.approvals}


class Suite(Options):
    """A whole TOML file of cases."""

    pages: tuple[SamplePage, ...] = ()
    cases: tuple[Case, ...] = ()

    @model_validator(mode="after")
    def _has_distinct_cases(self) -> Self:
        if not self.cases:
            raise ValueError("it has no cases. Begin each with [[cases]], and give it a name and an ask")
        [(name, count)] = Counter(case.name for case in self.cases).most_common(1)
        if count > 1:
            raise ValueError(f"{count} cases are named {name}. Runs are compared by name, so rename one")
        return self

    def named(self, names: list[str]) -> list[Case]:
        known = [case.name for case in self.cases]
        if missing := [name for name in names if name not in known]:
            raise SetupError(f"There is no case named {missing[0]}. There are: {', '.join(known)}.")
        return [case for case in self.cases if not names or case.name in names]


def read_suite(path: Path) -> Suite:
    if not path.exists():
        raise SetupError(f"There is no file {path}.")
    return read_config(path, Suite)

"""A file of cases: what to ask, what there is to work with, and the checks on what happens."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Self, get_args

from pydantic import AfterValidator, Field, HttpUrl, NonNegativeInt, PositiveFloat, model_validator

from bot.config.files import read_config
from bot.errors import SetupError
from bot.evals.results import Result
from bot.playground.workspace.seed import Seed
from graphs.catalogue import tr
from graphs.content.citations import Source, listed
from graphs.content.links import Links, find_links
from graphs.llm.prompts import Language, language_of
from graphs.options import Duration, Options
from graphs.runtime.context import Asker
from graphs.tools.files import Name

ASKER = Asker("U0SAMPLE", "Mia")

_MESSAGE_LINK = re.compile(r"\{link:([^{}]*)\}")
_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
_NUMBER = re.compile(r"(?<![A-Za-z_])\[(\d{1,3})\](?!\()")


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
    links_to: tuple[str, ...] = ()  # the labels of messages in the workspace
    rubric: tuple[NonBlank, ...] = ()  # for a model to judge
    max_dollars: PositiveFloat | None = None
    max_time: Duration | None = None

    @model_validator(mode="after")
    def _can_pass(self) -> Self:
        checks_text = (
            self.says or self.not_says or self.language or self.cites or self.links_to or self.rubric
        )
        if self.approvals and not self.deny and checks_text:
            raise ValueError("a case ends at its card, before any answer. Add deny = true to check the text")
        return self

    @property
    def named_tools(self) -> set[str]:
        return {*self.tools, *self.not_tools, *self.approvals}

    def asked(self, links: Mapping[str, str]) -> str:
        """With the link of each message that it names by its label."""
        return _MESSAGE_LINK.sub(lambda found: links[found[1]], self.ask)


class Suite(Options):
    """A whole TOML file of cases."""

    pages: tuple[SamplePage, ...] = ()
    workspace: Seed | None = None
    cases: tuple[Case, ...] = ()

    @model_validator(mode="after")
    def _has_distinct_cases(self) -> Self:
        if not self.cases:
            raise ValueError("it has no cases. Begin each with [[cases]], and give it a name and an ask")
        [(name, count)] = Counter(case.name for case in self.cases).most_common(1)
        if count > 1:
            raise ValueError(f"{count} cases are named {name}. Runs are compared by name, so rename one")
        return self

    @model_validator(mode="after")
    def _fits_its_workspace(self) -> Self:
        seed = self.workspace or Seed()
        for case in self.cases:
            for label in {*_MESSAGE_LINK.findall(case.ask), *case.links_to}.difference(seed.labels):
                raise ValueError(f"{case.name} names the label {label}, which no message in [workspace] has")
        if ASKER.name in (people := {each.name for each in seed.people}):
            raise ValueError(
                f"{ASKER.name} asks, and is in the workspace already. Take her out of its people"
            )
        staff = {ASKER.name, *(each.name for each in seed.people if not each.guest)}
        for channel in seed.channels:
            members = set(channel.members or staff)
            for name in members - people - staff:
                raise ValueError(f"{name} is a member of {channel.name}, but not among [[workspace.people]]")
            for name in {each.by for each in channel.said} - members:
                raise ValueError(f"{name} writes in {channel.name}, but is not one of its members")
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


def failures(
    case: Case, result: Result, sources: Sequence[Source], links: Links, labelled: Mapping[str, str]
) -> list[str]:
    """`labelled` has the links of the workspace's messages."""
    found = [*_check_calls(case, result), *_check_spending(case, result)]
    if result.answer is not None:  # a turn with no answer waits for a card, and cards are checked
        found += [*_check_text(case, result.answer), *_check_citations(case, result.answer, sources, links)]
        linked = find_links(_CODE.sub("", result.answer))
        found += [f"does not link to {label}" for label in case.links_to if labelled[label] not in linked]
    return found


def _check_calls(case: Case, result: Result) -> Iterator[str]:
    called = {call.tool for call in result.calls}
    yield from (f"did not call {tool}" for tool in case.tools if tool not in called)
    yield from (f"called {tool}" for tool in case.not_tools if tool in called)
    asked = sorted(call.tool for call in result.calls if call.fate == "asked")
    if asked != sorted(case.approvals):
        got, expected = (", ".join(tools) or "nothing" for tools in (asked, case.approvals))
        yield f"asked approval for {got}, where {expected} was expected"
    arguments = [json.dumps(call.args, ensure_ascii=False, default=str) for call in result.calls]
    yield from (f"no call's arguments match /{p}/" for p in case.arguments if not _matches(p, arguments))
    yield from (f"posted no file named like /{p}/" for p in case.shares if not _matches(p, result.shared))


def _check_spending(case: Case, result: Result) -> Iterator[str]:
    if case.max_time and result.seconds > case.max_time.total_seconds():
        yield f"took {result.seconds:.1f} s, over its {case.max_time.total_seconds():g} s"
    if case.max_dollars and result.dollars is None:
        yield "its cost is unknown: state the model's price under [prices] in sayso.toml"
    elif case.max_dollars and result.dollars and result.dollars > case.max_dollars:
        yield f"cost ${result.dollars:.4f}, over its ${case.max_dollars:g}"


def _check_text(case: Case, answer: str) -> Iterator[str]:
    if not answer.strip():
        yield "the answer is empty"
    yield from (f"the answer does not match /{p}/" for p in case.says if not _matches(p, [answer]))
    yield from (f"the answer matches /{p}/" for p in case.not_says if _matches(p, [answer]))
    if case.language and language_of(_CODE.sub("", answer)) != case.language:
        yield f"the answer is {'not ' if case.language == 'zh' else ''}in Chinese"


def _check_citations(case: Case, answer: str, sources: Sequence[Source], links: Links) -> Iterator[str]:
    prose = _CODE.sub("", answer.replace(listed(sources), ""))  # being listed is not being cited
    cited = set()
    for url in dict.fromkeys(find_links(prose)):
        if links.known(url):
            cited.add(url)
        else:
            yield f"links to {url}, which no person or tool gave"
    for number in dict.fromkeys(map(int, _NUMBER.findall(prose))):
        if 1 <= number <= len(sources):
            cited.add(sources[number - 1]["url"])
        else:
            yield f"cites [{number}], which is no source"
    if any(tr("research.invented", language=language) in answer for language in get_args(Language)):
        yield "made up a citation, which was removed"
    if len(cited) < case.cites:
        yield f"cites {len(cited)} of the {case.cites} sources expected"


def _matches(pattern: str, texts: Iterable[str]) -> bool:
    return any(re.search(pattern, text, re.IGNORECASE) for text in texts)

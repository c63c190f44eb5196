"""The `when` of a policy rule: tests on a call's arguments. Where a test gives None, it is unclear."""

import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from enum import IntEnum
from fnmatch import fnmatchcase
from typing import Annotated, Any, Self, TypeVar
from urllib.parse import unquote

import regex
from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, model_validator

from graphs.options import Options

T = TypeVar("T")
Some = Annotated[
    tuple[T, ...],
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value]),
    Field(min_length=1),
]
"""A list that is not empty, or one item without the brackets."""

_UNREADABLE, _ABSENT = object(), object()
# A regular expression, a route's placeholder or a query would make a rule that never holds.
_OTHER_NOTATION = regex.compile(
    r"^\^|\$$|(?:^|/)\.[*+]|\\[dws.]|\|(?!\])|/[{:<]\w|\[[A-Za-z ]{3,}\]|(?<=^/.*)\?\w+="
)
_WORDING = {"is_": "is", "is_not": "is not", "matches": "matches"}

_NUMBER = re.compile(r"[+-]?(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d{1,4})?", re.ASCII)

# Narrower than the mail standards on purpose: comments, groups, quoted local parts and the
# routing marks % and ! can each make a server deliver somewhere other than the visible domain.
_ADDRESS = r"[A-Za-z0-9._+'=&#-]++@([A-Za-z0-9.-]++)"
_DISPLAY_NAME = r'(?:"[^"\\\r\n]*+" *+|[^"<>@,;:()\[\]\\\r\n]*+)'
_MAILBOX = re.compile(rf"(?:{_ADDRESS}|{_DISPLAY_NAME}<{_ADDRESS}>)(?:[,; ]++|\Z)")

_UNCLEAR_PATH = re.compile(r"(?:^|/)\.\.? *+(?:[/;?#]|$)|%[0-9a-f]{2}|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
_BREAK = re.compile(r"[\t\n\r]")
_ORIGIN = re.compile(r"^(?:[a-z]++:)?//[^/]*+")


class Match(IntEnum):
    """How well a condition holds. All but NO count as matched, but only FULLY may free a call."""

    NO = 0
    UNCLEAR = 1
    PARTLY = 2
    BREACHED = 3
    """Some values match, and for this test one is enough: an address outside, an amount over."""
    FULLY = 4


def _domain(text: str) -> str:
    domain = text.strip().lower().removeprefix("@")
    if _mail_domains(f"a@{domain.removeprefix('*.')}") != [domain.removeprefix("*.")]:
        raise ValueError(f'{text!r} is not a mail domain: write "example.com" or "*.example.com", in ASCII')
    return domain


def _glob(text: str) -> str:
    if found := _OTHER_NOTATION.search(text):
        raise ValueError(
            f"{text!r} is read as a glob, in which {found[0]!r} has no such meaning. Write * for any text, "
            'as in "/orders/*/refund", a list for alternatives, and when.query.NAME for a query. '
            f"For the character itself, write [{found[0].lstrip('/')[0]}]"
        )
    return text


Domain = Annotated[str, AfterValidator(_domain)]
Glob = Annotated[str, AfterValidator(_glob)]
Choice = str | StrictBool | Decimal  # a plain bool would take in 0 and 1


class Condition(Options):
    """The tests on one argument, all of which must hold."""

    is_: Some[Choice] | None = Field(None, alias="is")
    is_not: Some[Choice] | None = None
    matches: Some[Glob] | None = None
    over: Decimal | None = None
    under: Decimal | None = None
    inside: Some[Domain] | None = None
    outside: Some[Domain] | None = None
    optional: bool = False

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if not self.model_fields_set - {"optional"}:
            raise ValueError("name a test: is, is_not, matches, over, under, inside or outside")
        return self

    def check(self, path: str, args: Mapping[str, Any]) -> Match:
        searches = (list(_find(args, keys)) for keys in alternatives(path))
        met = [value for search in searches if any(v is not _ABSENT for v in search) for value in search]
        found = [value for value in met if value is not _ABSENT]
        # A missing amount may well mean "all of it", and a missing value is none of `is_not`.
        expected = self.over is not None or self.under is not None or self.is_not
        if not found:
            return Match.UNCLEAR if expected and not self.optional else Match.NO
        if self.optional or len(found) == len(met):
            return min(self._tests(found))
        # Some items of a list lack the value, so the match cannot be full.
        return min(self._tests([*found, _UNREADABLE])) if expected else min(*self._tests(found), Match.PARTLY)

    def describe(self, path: str) -> str:
        tests = [
            f"{_WORDING.get(name, f'is {name}')} {_either(wanted if isinstance(wanted, tuple) else [wanted])}"
            for name, wanted in self
            if name != "optional" and wanted is not None
        ]
        return f"{_either('.'.join(keys) for keys in alternatives(path))} {' and '.join(tests)}"

    def _tests(self, found: list[object]) -> Iterator[Match]:
        if self.is_:
            yield _combine(_any(_equals(value, choice) for choice in self.is_) for value in found)
        if self.is_not:
            yield _combine(_negate(_any(_equals(value, choice) for choice in self.is_not)) for value in found)
        if self.matches:
            yield _combine(_matches(value, self.matches) for value in found)
        if self.over is not None:
            over = (None if n is None else n > self.over for n in map(_as_number, found))
            yield _combine(over, mixed=Match.BREACHED)
        if self.under is not None:
            yield _combine(None if n is None else n < self.under for n in map(_as_number, found))
        if self.inside:
            yield _combine(_in_domains(found, self.inside))
        if self.outside:
            yield _combine(map(_negate, _in_domains(found, self.outside)), mixed=Match.BREACHED)


def by_path(when: object) -> object:
    """Turn TOML's nested tables into one entry a path: tables spell the path, other keys are tests."""
    if not isinstance(when, Mapping):
        return when
    flat: dict[str, dict[str, object]] = {}
    for key, table in when.items():
        if not isinstance(table, Mapping):
            raise ValueError(f"{key} needs an argument and a test, as in when.amount.over = 500")
        _flatten(key, table, flat)
    return flat


def alternatives(path: str) -> list[list[str]]:
    return [[key.strip() for key in choice.split(".")] for choice in path.split("|")]


def _flatten(path: str, table: Mapping[str, object], flat: dict[str, dict[str, object]]) -> None:
    if not table:
        flat.setdefault(path, {})
    for key, value in table.items():
        if isinstance(value, Mapping):
            longer = (f"{head}.{tail}" for head in path.split("|") for tail in key.split("|"))
            _flatten("|".join(longer), value, flat)
        else:
            flat.setdefault(path, {})[key] = value


def _find(args: Mapping[str, Any], keys: list[str]) -> Iterator[object]:
    """Every value at a path. Lists are searched, and keys match in any case, as some servers allow."""
    pending: list[tuple[object, int]] = [(args, 0)]
    while pending:
        value, depth = pending.pop()
        if isinstance(value, list | tuple):
            pending += [(item, depth) for item in value or [None]]
        elif value is None:
            yield _ABSENT
        elif depth == len(keys):
            yield value
        elif isinstance(value, Mapping):
            wanted = keys[depth].casefold()
            items = [item for key, item in value.items() if str(key).casefold() == wanted]
            pending.append((items, depth + 1))
        else:
            yield _UNREADABLE


def _combine(each: Iterable[bool | None], mixed: Match = Match.PARTLY) -> Match:
    verdicts = set(each)
    if True in verdicts:
        return Match.FULLY if all(verdicts) else mixed
    return Match.UNCLEAR if None in verdicts else Match.NO


def _any(each: Iterable[bool | None]) -> bool | None:
    verdicts = set(each)
    return True if True in verdicts else None if None in verdicts else False


def _equals(value: object, choice: str | bool | Decimal) -> bool | None:
    if isinstance(choice, Decimal):
        number = _as_number(value)
        return None if number is None else number == choice
    if isinstance(choice, bool):
        return value == choice if isinstance(value, bool) else None
    if not isinstance(value, str):
        return None
    text, wanted = value.strip().casefold(), choice.casefold()
    if text == wanted:
        return True
    return None if text.strip("/") == wanted.strip("/") else False  # two spellings of a path


def _in_domains(found: list[object], ours: tuple[str, ...]) -> Iterator[bool | None]:
    suffixes = tuple(domain[1:] for domain in ours if domain.startswith("*."))
    for domains in map(_mail_domains, found):
        if domains is None:
            yield None
        else:
            yield from (domain in ours or domain.endswith(suffixes) for domain in domains)


def _negate(verdict: bool | None) -> bool | None:
    return None if verdict is None else not verdict


def _either(choices: Iterable[object]) -> str:
    return " or ".join(map(str, choices))


def _as_number(value: object) -> Decimal | None:
    if isinstance(value, int) and not isinstance(value, bool):
        return Decimal(value)
    if isinstance(value, str | float | Decimal) and _NUMBER.fullmatch(text := str(value).strip()):
        return Decimal(text)
    return None


def _mail_domains(value: object) -> list[str] | None:
    if not isinstance(value, str):
        return None
    text, position, domains = value.strip(), 0, []
    while position < len(text):
        mailbox = _MAILBOX.match(text, position)
        if not mailbox:
            return None
        domains.append((mailbox[1] or mailbox[2]).lower().removesuffix("."))
        position = mailbox.end()
    return domains


def _matches(value: object, globs: tuple[str, ...]) -> bool | None:
    """Whether a glob fits, provided that every way a server might read the value agrees."""
    if not isinstance(value, str):
        return None
    bare = _before_query(value)
    decoded = unquote(bare).replace("\\", "/").casefold().strip()
    if _UNCLEAR_PATH.search(decoded):
        return None
    interpretations = {decoded, _before_query(decoded), re.sub(r";[^/]*", "", decoded)}
    return _any(_matches_glob(value, bare, interpretations, glob) for glob in globs)


def _matches_glob(value: str, bare: str, interpretations: set[str], glob: str) -> bool | None:
    if "/" in glob and any(map(_BREAK.search, interpretations)):
        return None
    if glob.startswith("/"):
        value, interpretations = bare, interpretations | {_ORIGIN.sub("", text) for text in interpretations}
    else:  # it may be prose, which goes on after a ? or a # and over several lines
        whole = unquote(value).casefold()
        interpretations = {_BREAK.sub("", text) for text in interpretations} | {" ".join(whole.split())}
    verdicts = {fnmatchcase(value, glob)}
    for interpretation in interpretations:
        text = _collapse_slashes(interpretation).strip("/")
        # Servers differ on whether a slash at either end matters.
        spellings = (text, f"/{text}", f"{text}/", f"/{text}/")
        verdicts.add(any(fnmatchcase(spelling, _collapse_slashes(glob.casefold())) for spelling in spellings))
    return verdicts.pop() if len(verdicts) == 1 else None


def _before_query(path: str) -> str:
    return path.partition("?")[0].partition("#")[0]


def _collapse_slashes(path: str) -> str:
    return re.sub("//+", "/", path)

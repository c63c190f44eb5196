"""Reading an argument as a number, as mail addresses or as a path. None means that it is unclear."""

import re
from decimal import Decimal
from fnmatch import fnmatchcase
from urllib.parse import unquote

_NUMBER = re.compile(r"[+-]?(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d{1,4})?", re.ASCII)

# Narrower than the mail standards on purpose: comments, groups, quoted local parts and the
# routing marks % and ! can each make a server deliver somewhere other than the visible domain.
_ADDRESS = r"[A-Za-z0-9._+'=&#-]++@([A-Za-z0-9.-]++)"
_DISPLAY_NAME = r'(?:"[^"\\\r\n]*+" *+|[^"<>@,;:()\[\]\\\r\n]*+)'
_MAILBOX = re.compile(rf"(?:{_ADDRESS}|{_DISPLAY_NAME}<{_ADDRESS}>)(?:[,; ]++|\Z)")

_UNCLEAR_PATH = re.compile(r"(?:^|/)\.\.? *+(?:[/;?#]|$)|%[0-9a-f]{2}|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
_BREAK = re.compile(r"[\t\n\r]")
_ORIGIN = re.compile(r"^(?:[a-z]++:)?//[^/]*+")


def number(value: object) -> Decimal | None:
    if isinstance(value, int) and not isinstance(value, bool):
        return Decimal(value)
    if isinstance(value, str | float | Decimal) and _NUMBER.fullmatch(text := str(value).strip()):
        return Decimal(text)
    return None


def mail_domains(value: object) -> list[str] | None:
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


def same_text(value: object, wanted: str) -> bool | None:
    if not isinstance(value, str):
        return None
    value, wanted = value.strip().casefold(), wanted.casefold()
    if value == wanted:
        return True
    return None if value.strip("/") == wanted.strip("/") else False  # two spellings of a path


def matches(value: object, globs: tuple[str, ...]) -> bool | None:
    """Whether a glob fits, provided that every way a server might read the value agrees."""
    if not isinstance(value, str):
        return None
    bare = _before_query(value)
    decoded = unquote(bare).replace("\\", "/").casefold().strip()
    if _UNCLEAR_PATH.search(decoded):
        return None
    interpretations = {decoded, _before_query(decoded), re.sub(r";[^/]*", "", decoded)}
    verdicts = {_matches_glob(value, bare, interpretations, glob) for glob in globs}
    return True if True in verdicts else None if None in verdicts else False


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

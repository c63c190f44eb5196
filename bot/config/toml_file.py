"""Reads sayso.toml into a model, and says in one message all that is wrong with it."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.errors import SetupError

M = TypeVar("M", bound=BaseModel)

_LARGEST_FILE = 1_000_000  # bytes
_MOST_PROBLEMS = 20
_IN_TOML_TERMS = {
    "missing": "this is required",
    "model_type": "this should be a table, with its keys under a [heading]",
    "dict_type": "this should be a table, with its keys under a [heading]",
    "string_type": "this should be text in quotation marks",
    **dict.fromkeys(
        ("list_type", "tuple_type", "set_type", "frozen_set_type"),
        'this should be a list, such as ["a", "b"], or tables under [[double brackets]]',
    ),
}


def read_config(path: Path, model: type[M]) -> M:
    """An absent or empty file gives the model's defaults."""
    try:
        return model.model_validate(tomllib.loads(read_text(path)))
    except tomllib.TOMLDecodeError as error:
        raise SetupError(f"{path} is not valid TOML: {error}.{_syntax_hint(path, error)}") from None
    except RecursionError:
        raise SetupError(f"{path} nests its lists or tables too deeply.") from None
    except ValidationError as error:
        raise refuse(str(path), [_describe(problem, model) for problem in error.errors()]) from None


def read_text(path: Path) -> str:
    """The text of a settings file; empty if there is none."""
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise SetupError(f"{path} is over 1 MB, which is too large for a settings file.")
        text = path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise SetupError(f"{path} is not UTF-8 text. Save it again with the encoding UTF-8.")
    return text


def refuse(where: str, problems: Sequence[str]) -> SetupError:
    lines = [f"  {problem}" for problem in problems[:_MOST_PROBLEMS]]
    if len(problems) > _MOST_PROBLEMS:
        lines.append(f"  and {len(problems) - _MOST_PROBLEMS} more")
    return SetupError("\n".join([f"Please correct {where}:", *lines]))


def reason(problem: ErrorDetails) -> str:
    """Pydantic's complaint, without the value, which may be a secret."""
    return problem["msg"].removeprefix("Value error, ").replace("Input should", "this should")


def _syntax_hint(path: Path, error: tomllib.TOMLDecodeError) -> str:
    place = re.search(r"at line (\d+)", str(error))
    line = read_text(path).split("\n")[int(place[1]) - 1] if place else ""
    if line.lstrip().startswith("```"):
        return " Remove the lines of ``` that came along with the example."
    if re.search("[“”‘’]", line):
        return ' Use straight quotation marks (").'
    if "\xa0" in line:
        return " Replace the no-break space on that line with an ordinary one."
    if "\\" in line:
        return " Put text that holds backslashes in 'single quotation marks'."
    if "Invalid value" in str(error) or "Expected newline" in str(error):
        return ' Text needs quotation marks, as in "15m"; true and false are lower case.'
    return ""


def _describe(problem: ErrorDetails, model: type[BaseModel]) -> str:
    location = problem["loc"]
    where = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in location)[1:]
    if problem["type"] != "extra_forbidden":
        complaint = _IN_TOML_TERMS.get(problem["type"]) or reason(problem)
        return f"{where}: {complaint}" if where else complaint
    key = str(location[-1])
    known = sorted(set(_keys_at(model, location[:-1])))
    if nearest := get_close_matches(key.lower(), known, n=1):
        return f"{where}: unknown key. Did you mean {nearest[0]}?"
    for table in _keys_at(model, ()):
        if key in _keys_at(model, [table]):
            return f"{where}: unknown key. Did you mean to put it under [{table}]?"
    if key in _keys_at(model, ()):
        return f"{where}: unknown key. Did you mean to put it at the top, above every [heading]?"
    return f"{where}: unknown key. The keys here are {', '.join(known)}."


def _keys_at(annotation: Any, location: Sequence[int | str]) -> Iterator[str]:
    """The keys of the table that `location` leads to, through any lists, dicts and unions."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is None and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {field.alias or name: field.annotation for name, field in annotation.model_fields.items()}
        if not location:
            yield from fields
        elif location[0] in fields:
            yield from _keys_at(fields[str(location[0])], location[1:])
        else:  # pydantic's name for a member of a union
            yield from _keys_at(annotation, location[1:])
    elif isinstance(origin, type) and issubclass(origin, Mapping | Sequence):
        for argument in arguments if location else ():
            yield from _keys_at(argument, location[1:])
    else:
        for argument in arguments:
            yield from _keys_at(argument, location)

"""Reads sayso.toml and .env, and says in one message all that is wrong with either."""

import io
import os
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

from dotenv.main import resolve_variables
from dotenv.parser import parse_stream
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.errors import SetupError

M = TypeVar("M", bound=BaseModel)

_LARGEST_FILE = 1_000_000  # bytes
_MOST_PROBLEMS = 20
_NAME = re.compile(r"[\w.-]+")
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


def load_env_file(path: Path, ours: Collection[str]) -> None:
    """What the environment already holds wins. An empty value counts as unset in both places."""
    for name in ours:
        if not os.environ.get(name, "").strip():
            os.environ.pop(name, None)  # the model's client would take an empty address at its word
    if path.is_dir():  # some people keep a virtual environment under this name
        return
    for name, value in resolve_variables(_assignments(path, ours), override=False).items():
        if value and not os.environ.get(name):
            try:
                os.environ[name] = value
            except UnicodeEncodeError:
                problem = f"{name}: this system's locale cannot hold its text. Start Sayso with PYTHONUTF8=1"
                raise refuse(str(path), [problem]) from None


def near_misses(path: Path, ours: Collection[str]) -> Iterator[str]:
    """Warnings about names that resemble a setting, but may belong to the host's own project."""
    for key, _ in _assignments(path, ours) if path.is_file() else ():
        if meant := _closest_setting(key, ours):
            yield f"{path} sets {key}, which Sayso does not read. If it is for Sayso, rename it to {meant}."


def _assignments(path: Path, ours: Collection[str]) -> list[tuple[str, str]]:
    pairs, problems = [], []
    for binding in parse_stream(io.StringIO(read_text(path))):
        text = binding.original.string
        line = binding.original.line + text[: len(text) - len(text.lstrip())].count("\n")
        if binding.error or (binding.key and (binding.value is None or not _NAME.fullmatch(binding.key))):
            problems.append(f"line {line}: write NAME=value, and close any quotation marks")
        elif binding.key and (meant := _closest_setting(binding.key, ours)) and _is_typo(binding.key, meant):
            problems.append(f"line {line}: {binding.key} is not a setting. Did you mean {meant}?")
        elif binding.key in ours and (binding.value or "").startswith(tuple("“”„‘’")):
            problems.append(f'line {line}: use straight quotation marks (") around {binding.key}')
        elif binding.key and binding.value:
            pairs.append((binding.key, binding.value))
    if problems:
        raise refuse(str(path), problems)
    return pairs


def _is_typo(key: str, meant: str) -> bool:
    """No other program would use our prefix, or one of our names with its letters out of order."""
    name = key.upper()
    return name.startswith("SAYSO_") or (name != meant and sorted(name) == sorted(meant))


def _closest_setting(key: str, ours: Collection[str]) -> str | None:
    """The setting that `key` seems to misspell. The file may also hold other programs' variables."""
    if key in ours or not ours:
        return None
    name = key.upper()
    if name.startswith("SAYSO_"):
        # Compared without the prefix, which would make all of our names look alike.
        by_stem = {known.removeprefix("SAYSO_"): known for known in ours}
        return by_stem[get_close_matches(name.removeprefix("SAYSO_"), by_stem, n=1, cutoff=0)[0]]
    if any(name.startswith(f"{known}_") or name.endswith(f"_{known}") for known in ours):
        return None  # a deliberate variation, such as DATABASE_URL_TEST
    return next(iter(get_close_matches(name, ours, n=1, cutoff=0.87)), None)

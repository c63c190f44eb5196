"""Loads .env into the environment, and catches misspelt names in it."""

import io
import os
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path

from dotenv.main import resolve_variables
from dotenv.parser import parse_stream

from bot.config.toml_file import read_text, refuse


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
        if binding.error or (binding.key and (binding.value is None or not _is_name(binding.key))):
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


def _is_name(key: str) -> bool:
    return bool(re.fullmatch(r"[\w.-]+", key))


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

"""Imports what a host names as `file.py:name` or `module:name`, and says where that failed."""

import hashlib
import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from bot.errors import SetupError

_OUR_PACKAGES = ("bot", "graphs")
_OUR_FOLDERS = [Path(__file__).resolve().parents[2] / name for name in _OUR_PACKAGES]


class LoadError(Exception):
    """The graph or tool that the host named is missing or unusable. `loading` reports it."""


@contextmanager
def loading(what: str, folder: Path) -> Iterator[None]:
    """Turns any failure in the host's code into a message with its file, line and cause."""
    try:
        yield
    except LoadError as error:
        raise SetupError(f"Cannot load {what}: {error}") from None
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
        lines = [f"Cannot load {what}: {_error_location(error, folder)}{cause}", *_advice(error, folder)]
        raise SetupError("\n".join(lines)) from error


def make_importable(folder: Path) -> None:
    # Last, so that a file such as email.py cannot replace a library that Sayso imports later.
    sys.path += [str(root) for root in _roots(folder) if root.is_dir() and str(root) not in sys.path]
    importlib.invalidate_caches()


def import_object(folder: Path, spec: str) -> Any:
    source, _, name = spec.strip().rpartition(":")
    if not source or not name.isidentifier():
        raise LoadError('write the file or module, a colon and a name, as in "./agent.py:graph".')
    make_importable(folder)
    if source.endswith(".py") or "/" in source:
        module = _import_file(folder.resolve(), (folder / source.replace("\\", "/")).resolve())
    elif hidden := _shadowed_file(folder, source):
        module = _import_file(folder.resolve(), hidden)
    else:
        module = importlib.import_module(source)
    if not hasattr(module, name):
        nearest = get_close_matches(name, vars(module), n=1)
        raise LoadError(f"{source} defines no {name}." + "".join(f" Did you mean {n}?" for n in nearest))
    return getattr(module, name)


def _roots(folder: Path) -> list[Path]:
    return [folder.resolve(), folder.resolve() / "src"]


def _import_file(folder: Path, file: Path) -> ModuleType:
    """Under its own module name where it has one, so that it runs once and relative imports work."""
    if not file.is_file() or file.suffix != ".py":
        raise LoadError(f"there is no Python file {file}.")
    root = next(parent for parent in file.parents if not (parent / "__init__.py").exists())
    if root == file.parent:  # not in a regular package
        root = next((each for each in reversed(_roots(folder)) if file.is_relative_to(each)), root)
    make_importable(root)
    if not (file.parent / "__init__.py").exists():
        make_importable(file.parent)
    name = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    if _origin(name) == file:
        return importlib.import_module(name)
    top, *inner = file.relative_to(root).parts
    if not inner or "." in "".join([*inner[:-1], file.stem]):
        return _import_under_alias(folder, file)
    package = _import_under_alias(folder, root / top)
    name = ".".join([package.__name__, *inner[:-1], file.stem])
    return importlib.import_module(name.removesuffix(".__init__"))


def _import_under_alias(folder: Path, path: Path) -> ModuleType:
    """For a file or package whose name is taken. The alias is stable, since checkpoints store it."""
    name = f"_project_{hashlib.sha256(os.fsencode(os.path.relpath(path, folder))).hexdigest()[:8]}"
    code = path / "__init__.py" if path.is_dir() else path
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, code) if code.exists() else ModuleSpec(name, None)
        assert spec is not None
        spec.submodule_search_locations = [str(path)] if path.is_dir() else None
        sys.modules[name] = importlib.util.module_from_spec(spec)
        if spec.loader and code.exists():
            spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


def _origin(name: str) -> Path | None:
    try:
        spec = importlib.util.find_spec(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise  # the package's own __init__.py failed
        return None
    return Path(spec.origin).resolve() if spec and spec.origin else None


def _shadowed_file(folder: Path, module: str) -> Path | None:
    if module.partition(".")[0] not in _OUR_PACKAGES:
        return None
    path = module.replace(".", "/")
    files = (root / each for root in _roots(folder) for each in (f"{path}/__init__.py", f"{path}.py"))
    return next(filter(Path.is_file, files), None)


def _error_location(error: BaseException, folder: Path) -> str:
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}, line {error.lineno}: "
    frames = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith("<")]
    frames = [f for f in frames if Path(f.filename).parent != Path(__file__).parent]
    outside = [f for f in frames if not f.filename.startswith(sys.base_prefix + "/lib")]
    own = [f for f in outside if "site-packages" not in Path(f.filename).parts] or outside
    near = [f for f in own if Path(f.filename).is_relative_to(folder.resolve())] or own
    return f"{near[-1].filename}, line {near[-1].lineno}: " if near else ""


def _advice(error: BaseException, folder: Path) -> list[str]:
    if isinstance(error, ImportError | AttributeError):
        for name in _OUR_PACKAGES:
            paths = [root / each for root in _roots(folder) for each in (name, f"{name}.py")]
            if f"'{name}" in str(error) and any(p.exists() and p not in _OUR_FOLDERS for p in paths):
                return [
                    f"Sayso has a package named {name}, which hides yours from `import {name}`. "
                    f"Rename yours, for example to my_{name}, or use relative imports inside it."
                ]
    if isinstance(error, ModuleNotFoundError):
        return [f"Install the project's dependencies into Sayso's environment, {sys.prefix}."]
    return []

"""The `sayso` script's entry point. It is outside `bot` and `graphs`, which a host's own code can hide."""

import sys
from importlib.util import find_spec
from pathlib import Path


def main() -> None:
    for name in ("bot", "graphs"):
        if path := _foreign_code(name):
            sys.exit(
                f"Sayso cannot start: {path} comes first on Python's path, and hides Sayso's own "
                f"package named {name}.\nTake {path.parent} out of PYTHONPATH (Sayso finds the project "
                f"in its working folder without it), or rename yours, for example to my_{path.name}."
            )
    from bot import cli

    cli.main()


def _foreign_code(name: str) -> Path | None:
    """What `import name` would load, unless that is part of some copy of Sayso. Runs none of it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        return None
    path = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
    return None if (path.parent / "bot/playground/workspace").is_dir() else path

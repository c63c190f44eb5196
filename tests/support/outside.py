"""Other people's data, which lies in `shared` beside the repository. Tests skip where it is absent."""

from pathlib import Path

import pytest

SHARED = Path(__file__).parents[3] / "shared"


def outside_file(name):
    if not (SHARED / name).exists():
        pytest.skip(f"needs shared/{name}")
    return SHARED / name

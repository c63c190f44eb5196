import os
import sys
import time

import pytest

from graphs.content.documents import Unreadable
from graphs.content.documents.isolation import MEMORY_BYTES, run_isolated

pytestmark = pytest.mark.process


async def test_a_parser_that_hangs_is_stopped():
    with pytest.raises(Unreadable, match=r"more than 0\.2 seconds"):
        await run_isolated(time.sleep, 600, seconds=0.2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_parser_cannot_take_more_memory_than_the_limit():
    with pytest.raises(Unreadable, match="too much memory"):
        await run_isolated(bytearray, MEMORY_BYTES)


async def test_a_parser_that_dies_costs_only_its_file():
    with pytest.raises(Unreadable, match="damaged"):
        await run_isolated(os._exit, 1)


async def test_a_parser_is_given_no_secrets(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    assert await run_isolated(os.getenv, "OPENAI_API_KEY") is None


async def test_a_childs_error_reaches_the_parent_as_a_phrase():
    with pytest.raises(Unreadable) as caught:
        await run_isolated(int, "tea")
    assert caught.value.args[0].code == "document.damaged"
    assert "'tea'" in str(caught.value)

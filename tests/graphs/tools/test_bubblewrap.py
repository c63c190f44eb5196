import shutil
import sys

import pytest

from bot.config.tables import Config
from bot.doctor.python import check_python
from graphs.content.tables.stored import assumptions
from graphs.content.uploads import store_upload
from graphs.tools.python.bubblewrap import Bubblewrap
from graphs.tools.python.tool import python_tools
from tests.support.graphs import call_tool, make_context

pytestmark = [pytest.mark.process, pytest.mark.skipif(not shutil.which("bwrap"), reason="needs bubblewrap")]


async def run(code, context=None, **limits):
    async with Bubblewrap(sys.executable, **limits) as sandbox:
        return (await call_tool(python_tools(sandbox)[0], {"code": code}, context)).result.text


async def test_code_has_the_hosts_packages_and_the_threads_files_and_posts_what_it_writes():
    context = make_context()
    await store_upload("a.csv", b"n,v\nx,1.5\ny,4\nAll,5.5", context.attachments, images=False)
    code = """import numpy
mean = numpy.mean([float(row["v"]) for row in load_table("a")])
open("out.txt", "w").write(open("a.csv").readline() + "😀")
share_file("out.txt")
mean"""
    assert (await run(code, context)).startswith("2.75\nPosted out.txt")
    assert context.output.shared == {"out.txt": "n,v\n😀".encode()}
    assert "left out row 4" in (await assumptions(context.attachments, 1))[0]


async def test_an_error_names_its_line_and_nothing_is_posted():
    context = make_context()
    assert "division by zero\nLine 2: 1 / 0" in await run("share_csv({'a': 1})\n1 / 0", context)
    assert not context.output.shared


@pytest.mark.parametrize(
    ("code", "limits", "said"),
    [
        ("while True: pass", {"seconds": 3}, "may run for 3 seconds"),
        ("bytearray(2**30)", {}, "too much memory"),
        (
            "import os, signal\nos.fork(); os.fork()\nx = b'1' * 2**26\nsignal.pause()",
            {"memory_bytes": 2**27},
            "too much",
        ),
        ("open('big', 'wb').write(bytes(2**27))", {}, "No space left"),
    ],
    ids=["time", "memory", "memory of several processes", "disk"],
)
async def test_code_is_held_to_its_limits(code, limits, said):
    assert said in await run(code, **limits)


async def findings(interpreter=sys.executable):
    return [each async for each in check_python(Config(python={"interpreter": interpreter}))]


async def test_the_doctor_proves_the_isolation_and_notices_its_absence(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [each.level for each in await findings()] == ["ok"]
    assert "not a Python that runs" in (await findings("/no/python"))[0].text

    leaky = (
        f'#!/bin/sh\nshift\nexec {shutil.which("bwrap")} --unshare-uts --ro-bind /etc/passwd /etc/passwd "$@"'
    )
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs bubblewrap" in (await findings())[0].text
    (tmp_path / "bwrap").write_text(leaky)
    (tmp_path / "bwrap").chmod(0o700)
    assert "can reach the network, see the host's files" in (await findings())[0].text


async def test_emoji_and_hangul_come_through_and_only_half_a_pair_is_replaced():
    assert await run("print('한국 😀', chr(0xD83D), r'C:\\udir')") == "한국 😀 \ufffd C:\\udir"


async def test_a_table_keeps_its_emoji_and_hangul():
    context = make_context()
    await run("share_csv({'한국 😀': 1}, 'totals')", context)
    assert "한국 😀" in context.output.shared["totals.csv"].decode()

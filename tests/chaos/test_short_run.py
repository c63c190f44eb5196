"""A short chaos run. It leaves out the faults that take a timeout of 15 seconds to play out."""

import pytest

from tests.chaos.faults import EVERY_FAULT
from tests.chaos.run import Plan, run

pytestmark = pytest.mark.process

FAULTS = tuple(fault for fault in EVERY_FAULT if fault not in ("pause", "kill -9"))


@pytest.mark.timeout(600)  # five starts of a process can take minutes on a crowded machine
async def test_three_replicas_keep_their_promises_under_faults(tmp_path):
    report = await run(Plan(seed=7, turns=20, rounds=1, threads=6, faults=FAULTS, brief=True), tmp_path)
    assert report.passed, str(report)
    assert report.judge.endings["answers"]
    assert report.judge.endings["mails received"]
    assert report.tally["outside requests"]

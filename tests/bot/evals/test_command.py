import json
import os

import pytest

from bot.errors import SetupError
from bot.evals.results import read_run
from tests.support.forks import start_sayso

CASES = """
[[cases]]
name = "yes"
ask = "say yes"
says = ["yes"]

[[cases]]
name = "no"
ask = "say no"
says = ["no"]
"""


@pytest.mark.process
async def test_runs_are_scored_saved_and_compared_with_only_a_model(model, tmp_path):
    (tmp_path / "cases.toml").write_text(CASES)
    model.queue("Yes.", "Yes.", "No.")

    async def evaluate(arguments):
        env = os.environ | model.env() | {"COLUMNS": "200"}
        process = await start_sayso("eval", *arguments.split(), cwd=tmp_path, env=env)
        output = (await process.stdout.read()).decode()
        return await process.wait(), output

    code, output = await evaluate("cases.toml --json first.json")
    assert code == 1
    assert "the answer does not match /no/" in output
    assert "1 of 2 passed with scripted-model" in output
    assert "cost unknown" in output
    saved = json.loads((tmp_path / "first.json").read_text())
    assert [(each["answer"], each["dollars"]) for each in saved["results"]] == [("Yes.", None)] * 2

    code, output = await evaluate("cases.toml --only no --against first.json --json second.json")
    assert code == 0
    assert output.endswith("Newly passing: no\nOnly before: yes\n")

    code, output = await evaluate("first.json --against second.json")
    assert code == 1
    assert output.endswith("Newly failing: no\nOnly now: yes\n")
    assert {path.name for path in tmp_path.iterdir()} == {"cases.toml", "first.json", "second.json"}


def test_a_run_that_was_cut_short_has_not_passed(tmp_path):
    run = {"model": "m", "started_at": "2026-01-01T00:00:00Z", "planned": 1, "results": []}
    (tmp_path / "run.json").write_text(json.dumps(run))
    assert not read_run(tmp_path / "run.json").passed


def test_other_json_is_not_taken_for_a_run(tmp_path):
    (tmp_path / "cases.json").write_text('[{"ask": "hi"}]')
    with pytest.raises(SetupError, match="is not a run"):
        read_run(tmp_path / "cases.json")

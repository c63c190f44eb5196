"""`make chaos`: three replicas under faults, judged from outside. See docs/reliability.md."""

import argparse
import asyncio
import json
import os
import sys
import tempfile
from pathlib import Path

from tests.chaos.run import SABOTAGE, Plan, run


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=Plan.seed)
    parser.add_argument("--turns", type=int, default=Plan.turns, help="at least this many")
    parser.add_argument("--minutes", type=float, default=Plan.minutes, help="begin nothing after this long")
    parser.add_argument("--threads", type=int, default=Plan.threads, help="conversations at once")
    parser.add_argument("--transport", choices=["socket", "http"], default=Plan.transport)
    parser.add_argument("--without", choices=SABOTAGE, help="take out a safeguard, to see the run fail")
    parser.add_argument("--logs", type=Path, default=Path("build/chaos"), help="the folder for the logs")
    options = vars(parser.parse_args())
    logs = options.pop("logs")
    # The replicas must not inherit a key, a proxy or a database of the developer's.
    for name in os.environ.keys() - {"PATH", "HOME", "TMPDIR", "LANG", "LD_LIBRARY_PATH"}:
        del os.environ[name]
    with tempfile.TemporaryDirectory(prefix="sayso-") as folder:
        report = asyncio.run(run(Plan(**options), Path(folder)))
    _save(report, logs)
    sys.stdout.write(f"{report}\nThe replicas' logs and every call to Slack are in {logs}.\n")
    return 0 if report.passed else 1


def _save(report, folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "report.txt").write_text(f"{report}\n")
    logs = {name: bot.log for name, bot in report.cluster.bots.items()}
    for name, lines in (logs | {"slack": map(vars, report.workspace.calls)}).items():
        (folder / f"{name}.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in lines))


sys.exit(main())

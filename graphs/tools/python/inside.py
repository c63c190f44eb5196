"""Runs under bubblewrap, in the host's interpreter, which may not have Sayso installed.

It reads its job from /sandbox/given, and writes one JSON report to standard output.
"""

import base64
import contextlib
import io
import json
import os
import resource
import shutil
import sys
import traceback
from pathlib import Path
from typing import Any


def main() -> None:
    job = json.loads(Path("/sandbox/given/job.json").read_bytes())
    for limit, most in ((resource.RLIMIT_DATA, job["memory"]), (resource.RLIMIT_CORE, 0)):
        resource.setrlimit(limit, (most, most))
    shutil.copytree("/sandbox/given/files", ".", dirs_exist_ok=True)
    report = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # so that nothing else lands in the report
    calls: list[list[str]] = []  # for Sayso to make, once the code has succeeded

    def read_table(asked: str) -> str:
        names: list[str] = job["tables"]
        matches = [asked] if asked in names else [name for name in names if asked.lower() in name.lower()]
        if len(matches) != 1:
            raise ValueError(f"name one of these tables: {names}" if names else "this thread has no tables")
        calls.append(["_use_table", matches[0]])
        return Path(f"/sandbox/given/table{names.index(matches[0])}").read_text("utf-8")

    def share_file(path: str) -> None:
        calls.append(["_add_file", Path(path).name, base64.b64encode(Path(path).read_bytes()).decode()])

    scope: dict[str, Any] = {"__name__": "__main__", "_read_table": read_table, "share_file": share_file}
    for name in ("_add_chart", "_add_table"):
        scope[name] = lambda *arguments, name=name: calls.append([name, *arguments])
    printed, error = io.StringIO(), None
    with contextlib.redirect_stdout(printed):
        try:
            exec(job["prelude"], scope)
            exec(compile(job["code"], "<code>", "exec"), scope)
            if scope.get("_last") is not None:
                sys.stdout.write(f"{scope['_last']}\n")
        except (Exception, SystemExit) as raised:
            lines = [
                each.lineno
                for each in traceback.extract_tb(raised.__traceback__)
                if each.filename == "<code>"
            ]
            if not isinstance(raised, SystemExit) or raised.code:
                error = [type(raised).__name__, str(raised)[:1000], (lines[-1] if lines else None) or 0]
    with report:
        json.dump({"printed": printed.getvalue(), "error": error, "calls": calls}, report)


if __name__ == "__main__":
    main()

"""`sayso eval`: cases through the real graphs and the configured model."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import installation, progress_bar
from bot.errors import SetupError
from bot.terminal import printable, say

if TYPE_CHECKING:
    from bot.evals.results import Run


def evaluate(
    file: Annotated[Path, typer.Argument(help="Cases in TOML, or the JSON of a run to show again.")],
    only: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Run this case. Repeatable.")] = None,
    json: Annotated[Path | None, typer.Option(help="Write the run to this file.")] = None,
    against: Annotated[Path | None, typer.Option(help="Compare with the JSON of an earlier run.")] = None,
    judge: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Judges rubrics. Default: SAYSO_MODEL.")
    ] = None,
) -> None:
    """Score the model on a set of cases. No tool that changes anything runs."""
    import asyncio

    from bot.evals.results import comparison, line, read_run, summary

    if json and json.suffix.lower() != ".json":
        raise SetupError(f"--json takes a name that ends in .json, and {json} does not.")
    before = read_run(against) if against else None
    if file.suffix.lower() != ".json":
        run = asyncio.run(_run(file, only or [], json, judge))
    elif only or json:
        raise SetupError(f"{file} is a finished run. --only and --json need a file of cases.")
    else:
        run = read_run(file)
        say("\n".join(map(line, run.results)))
    say(f"\n{summary(run)}")
    if before:
        say(f"\n{comparison(before, run)}")
    if not run.passed:
        raise typer.Exit(1)


async def _run(file: Path, only: list[str], json: Path | None, judge: str | None) -> "Run":
    from bot.evals.cases import read_suite
    from bot.evals.results import Run, line
    from bot.evals.runner import open_runner

    suite = read_suite(file)
    cases = suite.named(only)
    settings, config = installation(needs_model=True)
    run = Run(model=settings.model, started_at=datetime.now(UTC), planned=len(cases), results=[])
    async with open_runner(settings, config, suite, cases, judge) as runner:
        with progress_bar("Evaluating") as progress:
            for case in cases:
                progress(len(run.results), run.planned)
                run.results.append(await runner.run(case))
                # The progress bar replaces sys.stdout. Typer's default stream would write over the bar.
                typer.echo(printable(line(run.results[-1])), file=sys.stdout)
                if json:  # after each case, so that Ctrl-C loses none
                    run.save(json)
    return run

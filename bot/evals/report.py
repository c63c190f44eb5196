"""A run, and the difference between two, as plain text."""

from collections.abc import Sequence

from bot.evals.results import Result, Run
from bot.terminal import table
from graphs.llm.prices import dollars


def line(result: Result) -> str:
    verdict = "FAIL" if result.failures else "pass"
    head = f"{verdict}  {result.name} ({result.seconds:.1f} s, cost {_cost([result])})"
    return "\n".join([head, *(f"      {failure}" for failure in result.failures)])


def summary(run: Run) -> str:
    passed, tokens, cost, time = _totals(run.results)
    left = run.planned - len(run.results)
    ending = f" The run was cut short, with {left} to go." if left else ""
    return f"{passed} passed with {run.model}: {tokens} tokens, {time}, cost {cost}.{ending}"


def comparison(before: Run, now: Run) -> str:
    """Totals cover the cases that both runs have, so that they compare like with like."""
    old, new = ({result.name: result for result in run.results} for run in (before, now))
    both = [name for name in new if name in old]
    columns = [[run.model, *_totals([of[name] for name in both])] for run, of in ((before, old), (now, new))]
    rows = zip(["Model", "Passed", "Tokens", "Cost", "Time"], *columns, strict=True)
    changes = {
        "Newly failing": [name for name in both if new[name].failures and not old[name].failures],
        "Newly passing": [name for name in both if old[name].failures and not new[name].failures],
        "Only before": [name for name in old if name not in new],
        "Only now": [name for name in new if name not in old],
    }
    lines = [f"{heading}: {', '.join(names)}" for heading, names in changes.items() if names]
    return "\n".join([table(["", "Before", "Now"], rows), *(lines or ["No case changed."])])


def _totals(results: Sequence[Result]) -> tuple[str, str, str, str]:
    return (
        f"{sum(not result.failures for result in results)} of {len(results)}",
        f"{sum(result.tokens for result in results):,}",
        _cost(results),
        f"{sum(result.seconds for result in results):.0f} s",
    )


def _cost(results: Sequence[Result]) -> str:
    known = [result.dollars for result in results if result.dollars is not None]
    return dollars(sum(known), priced=len(known) == len(results))

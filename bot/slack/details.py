"""What Details shows of a turn: its steps, tools, time, tokens and cost."""

from psycopg.rows import DictRow

from bot.slack.blocks import Block, boxed, context, line, modal, rich, section, span
from bot.storage.database import Pool, row, rows
from graphs.llm.prices import dollars

MAX_STEPS = 60

_STEPS = """
SELECT kind, name, seconds, tokens, error FROM steps WHERE request = %(id)s AND kind <> 'node'
ORDER BY started_at
"""


async def details_view(pool: Pool, request: int) -> Block:
    turn = await row(pool, "SELECT * FROM requests WHERE id = %(id)s", id=request)
    if not turn:
        return modal("Details", [section("The record of this turn has been erased.")])
    steps = await rows(pool, _STEPS, id=request)
    tools = dict.fromkeys(step["name"] for step in steps if step["kind"] == "tool")
    facts = {
        "Graph": turn["graph"] or "assistant",
        "Model calls": str(turn["steps"]),
        "Tools": ", ".join(list(tools)[:30]) or "none",
        "Working time": f"{turn['seconds']:.1f} s",
        "Tokens": f"{turn['tokens_in']:,} in, {turn['tokens_out']:,} out",
        "Cost": dollars(turn["dollars"], priced=turn["priced"]),
    }
    blocks = [rich(*(line(span(f"{name}: ", "bold"), value) for name, value in facts.items()))]
    if steps:
        more = [f"and {len(steps) - MAX_STEPS} more"] if len(steps) > MAX_STEPS else []
        blocks.append(rich(boxed("\n".join([*map(_step, steps[:MAX_STEPS]), *more]))))
    return modal(
        "Details", [*blocks, context(f"Whoever hosts me can see more: sayso threads show {turn['thread']}")]
    )


def _step(step: DictRow) -> str:
    after = "failed" if step["error"] else f"{step['tokens']:,} tokens" if step["tokens"] else ""
    return f"{step['kind']:5} {step['name'][:22]:22} {step['seconds']:5.1f} s  {after}".rstrip()

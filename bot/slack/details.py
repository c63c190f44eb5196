"""What Details shows of a turn: its steps, tools, time, tokens and cost."""

from psycopg.rows import DictRow

from bot.slack.blocks import Block, boxed, context, line, modal, rich, section, span
from bot.storage.database import Pool
from bot.turns.routing import ASSISTANT
from bot.turns.steps import steps_of
from bot.turns.store import turns_by_id
from graphs.catalogue import tr
from graphs.llm.prices import dollars

MAX_STEPS = 60


async def details_view(pool: Pool, request: int) -> Block:
    if not (turn := (await turns_by_id(pool, [request])).get(request)):
        return modal(tr("details.title"), [section(tr("details.erased"))])
    steps = [step for step in await steps_of(pool, request) if step["kind"] != "node"]
    tools = dict.fromkeys(step["name"] for step in steps if step["kind"] == "tool")
    models = dict.fromkeys(step["name"] for step in steps if step["kind"] == "model" and not step["error"])
    facts = {
        "details.graph": turn["graph"] or ASSISTANT,
        **({"details.models": ", ".join(list(models)[:10])} if models else {}),
        "details.model_calls": str(turn["steps"]),
        "details.tools": ", ".join(list(tools)[:30]) or tr("details.no_tools"),
        "details.time": f"{turn['seconds']:.1f} s",
        "details.tokens": tr("details.in_and_out", read=turn["tokens_in"], written=turn["tokens_out"]),
        "details.cost": dollars(turn["dollars"], priced=turn["priced"]),
    }
    blocks = [rich(*(line(span(f"{tr(code)}: ", "bold"), value) for code, value in facts.items()))]
    if steps:
        more = [tr("details.more", number=len(steps) - MAX_STEPS)] if len(steps) > MAX_STEPS else []
        blocks.append(rich(boxed("\n".join([*map(_step, steps[:MAX_STEPS]), *more]))))
    return modal(tr("details.title"), [*blocks, context(tr("details.for_the_host", thread=turn["thread"]))])


def _step(step: DictRow) -> str:
    tokens = tr("details.step_tokens", number=step["tokens"]) if step["tokens"] else ""
    after = tr("details.step_failed") if step["error"] else tokens
    return f"{step['kind']:5} {step['name'][:22]:22} {step['seconds']:5.1f} s  {after}".rstrip()

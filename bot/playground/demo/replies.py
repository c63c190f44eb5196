"""Picks the script for a request, and plays it up to the first step that has not happened yet."""

import json
import re

from bot.playground.demo import assistant, graphs
from bot.playground.demo.prompt import NO_SCRIPT, Call, Prompt, Script

_ADVICE_TO_MODELS = re.compile(r"(?:Say that it was not approved|Do not (?:ask|try) again)\b.*")


def reply_to(prompt: Prompt) -> str | Call:
    if prompt.schema_name in graphs.STRUCTURED_REPLIES:
        return json.dumps(graphs.STRUCTURED_REPLIES[prompt.schema_name](prompt), ensure_ascii=False)
    if prompt.section("request"):
        return _play(graphs.task_step(prompt), prompt) if prompt.tools else graphs.research_report(prompt)
    if prompt.offers("look_up_order"):
        return _play(assistant.refund_in_own_graph(prompt), prompt)
    found = assistant.script_for(prompt)
    return found if isinstance(found, str) else _play(found, prompt)


def _play(script: Script, prompt: Prompt) -> str | Call:
    """The server keeps nothing: each request replays the script with the results that it holds."""
    try:
        call = next(script)
        for result in prompt.results:
            if failure := _failure_reply(result):
                return failure
            call = script.send(result)
    except StopIteration as end:
        return str(end.value)
    return call if prompt.offers(call.tool) else NO_SCRIPT


def _failure_reply(result: str) -> str | None:
    """The answer after a call that was refused or failed."""
    if result.startswith("A person changed the arguments"):
        result = result.partition("\n")[2]
    plain = _ADVICE_TO_MODELS.sub("", result).strip()
    if result.startswith("Not run: "):
        return f"I did not go ahead: {plain.removeprefix('Not run: ')}"
    if result.startswith(("Error: ", "Outcome unknown: ")):
        return f"That did not go as planned:\n```\n{plain}\n```"
    return None

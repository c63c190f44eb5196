"""The policy in words: for every tool, and for one call."""

import json
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any

from langchain_core.tools import BaseTool

from bot.approvals.conditions import Match
from bot.approvals.policy import Policy, who_approves
from bot.config.consistency import did_you_mean, require_consistent
from bot.config.settings import Settings
from bot.config.tables import Config
from bot.errors import SetupError
from bot.storage.database import Pool
from bot.terminal import format_duration, table
from bot.toolbox import OPTIONAL_TOOLS, Toolbox, open_toolbox
from graphs.runtime.arguments import BadArguments, checked
from graphs.runtime.traits import RISKS, Risk, risk_of, trait, usual_risk

_DECISIONS = {"always": "needs approval", "never": "runs", "forbidden": "forbidden"}
_MATCHES = {
    Match.NO: "does not match",
    Match.UNCLEAR: "cannot be evaluated, so counts as matched",
    Match.PARTLY: "matches some of the values",
    Match.BREACHED: "matches",
    Match.FULLY: "matches",
}


def open_toolbox_for_inspection(settings: Settings, config: Config) -> AbstractAsyncContextManager[Toolbox]:
    """Every tool that the bot would have. None is called, so its database stays unopened."""
    return open_toolbox(settings, config, Pool(open=False))


def policy_table(config: Config, toolbox: Toolbox) -> str:
    policy = Policy(config.approvals, config.tools)
    lines = [(tool.name, *_policy_cells(policy, tool.name, _risks(tool))) for tool in toolbox.tools]
    for graph in toolbox.host_graphs.values():
        asks_as_a_whole = graph.options.interrupts == "approvals" or graph.has_breakpoints
        for name in [*[graph.name] * asks_as_a_whole, *graph.tools]:
            risks = _risks(graph.tools.get(name), interrupted=True)
            lines.append((f"{name} (if {graph.name} interrupts)", *_policy_cells(policy, name, risks)))
    for client, options in config.clients.items():
        lines += [(name, f"the client {client}", policy.describe(name, "risky")[1]) for name in options.tools]
    return table(("Tool", "Who may ask", "Who must approve"), lines)


async def explain_call(settings: Settings, config: Config, name: str, args: dict[str, Any]) -> str:
    async with open_toolbox_for_inspection(settings, config) as toolbox:
        require_consistent(config, toolbox)
        return await _explain(config, toolbox, name, args)


async def _explain(config: Config, toolbox: Toolbox, name: str, args: dict[str, Any]) -> str:
    policy = Policy(config.approvals, config.tools)
    tool, interrupted = _find(config, toolbox, name)
    risks = _risks(tool, interrupted=interrupted)
    if tool:
        try:
            args = checked(tool, args)
        except BadArguments as error:
            raise SetupError(f"{name} would refuse this call before the policy saw it. {error}") from None
        try:
            risks = {_effective_risk(await risk_of(tool, args), interrupted): ""}
        except Exception as error:  # a host's function may fail in any way outside a turn
            if len(risks) == 1:
                raise SetupError(f"The risk of this call could not be worked out: {error}") from None
    lines = [
        ("Arguments", json.dumps(args, ensure_ascii=False)),
        ("Who may ask", policy.describe(name, "risky")[0]),
    ]
    if interrupted:
        lines.append(("Applies", "only where your graph interrupts for it"))
    elif clients := [client for client, options in config.clients.items() if name in options.tools]:
        lines.append(("Clients", f"{', '.join(clients)}, whose calls are always taken to be risky"))
    elif not tool:
        lines.append(("Applies", "to no tool that can be seen now; it is taken to be risky"))
    for number, rule in enumerate(config.tools[name].rules if name in config.tools else (), 1):
        lines.append((f"Rule {number}", f"{_MATCHES[rule.check(args)]}: {rule.describe()}"))
    for risk, when in risks.items():
        terms = policy.terms(name, args, risk)
        lines.append(("Risk", f"{risk} ({when})" if when else risk))
        lines += [("Decision", _DECISIONS[terms.approval]), ("Because", str(terms.rule))]
        if terms.approval == "always":
            lines += [("Approvers", who_approves(terms)), ("Expires after", format_duration(terms.expires))]
    return table(("Tool", name), lines)


def _find(config: Config, toolbox: Toolbox, name: str) -> tuple[BaseTool | None, bool]:
    """The tool, where it can be seen, and whether it belongs to a host's graph."""
    if tool := toolbox.find(None, name):
        return tool, False
    for graph in toolbox.host_graphs.values():
        if name in (graph.name, *graph.tools):
            return graph.tools.get(name), True
    if name in OPTIONAL_TOOLS:
        raise SetupError(f"{name} is not set up here. `sayso doctor` says what it needs.")
    if name in config.tools:
        return None, False
    hint = did_you_mean(name, [tool.name for tool in toolbox.tools])
    raise SetupError(f"There is no tool named {name}. {hint}")


def _risks(tool: BaseTool | None, *, interrupted: bool = False) -> Mapping[Risk, str]:
    """Each risk that the tool's calls can have, with a description of those calls."""
    if risk := usual_risk(tool) if tool else "risky":
        return {_effective_risk(risk, interrupted): ""}
    assert tool
    stated: Mapping[Risk, str] = trait(tool, "risks") or {risk: f'a "{risk}" call' for risk in RISKS}
    return {_effective_risk(risk, interrupted): when for risk, when in stated.items()}


def _effective_risk(risk: Risk, interrupted: bool) -> Risk:
    return "risky" if interrupted and risk != "restricted" else risk


def _policy_cells(policy: Policy, name: str, risks: Mapping[Risk, str]) -> tuple[str, str]:
    usual = {}
    for risk, when in risks.items():
        askers, approvers = policy.describe(name, risk)
        usual[when], *rules = approvers.split("\n")
    differ = len(set(usual.values())) > 1
    lines = [f"for {when}, {who}" for when, who in usual.items()] if differ else [*set(usual.values())]
    return askers, "\n".join([*lines, *rules])

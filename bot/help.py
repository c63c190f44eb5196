"""The answer to `@Sayso help`: what this installation can do, for this person, here."""

from bot.approvals.resolver import PolicyResolver
from bot.toolbox import Toolbox
from graphs.catalogue import retold, tr
from graphs.runtime.traits import title_of, trait, usual_risk
from graphs.text import one_line, section


def help_text(toolbox: Toolbox, resolver: PolicyResolver, withheld: frozenset[str]) -> str:
    free: list[str] = []
    gated: list[str] = []
    graphs: list[str] = []
    for tool in toolbox.tools:
        if tool.name in withheld or trait(tool, "hands_over"):  # such a graph is listed below
            continue
        title = retold(title_of(tool))
        if trait(tool, "delegate"):
            is_built_in = tool.name in ("research", "task", "travel")
            graphs.append(
                f"`{tool.name}:` {tr(f'help.graph.{tool.name}') if is_built_in else tool.description}"
            )
        elif resolver.policy.terms(tool.name, {}, usual_risk(tool) or "read").approval == "never":
            free.append(title if usual_risk(tool) else tr("help.partly_gated", title=title))
        else:
            gated.append(title)
    graphs += [f"`{name}:` {one_line(graph.description, 200)}" for name, graph in toolbox.host_graphs.items()]
    if toolbox.host_graphs:
        graphs.append(f"`assistant:` {tr('help.graph.assistant')}")
    lists = [
        section(tr("help.free"), free),
        section(tr("help.gated"), gated),
        section(tr("help.prefixes"), graphs),
    ]
    return "\n\n".join(filter(None, [tr("help.basics"), *lists, tr("help.ending")]))

"""The answer to `@Sayso help`: what this installation can do, for this person, here."""

from bot.approvals.resolver import PolicyResolver
from bot.toolbox import Toolbox
from graphs.runtime.traits import title_of, trait, usual_risk
from graphs.text import one_line

_BASICS = """\
Mention me or send me a direct message, and I answer in the thread. \
You can carry on there without a mention until somebody else writes. I read the files that you attach."""
_ENDING = """\
Say `stop` to end what I am doing or withdraw what waits. \
My Home tab lists your approvals and what you asked me to remember."""
_GRAPHS = {
    "research": "a report from the web, with checked sources",
    "task": "a job of several steps, planned and reviewed",
    "travel": "a trip, day by day, with a budget",
}


def help_text(toolbox: Toolbox, resolver: PolicyResolver, withheld: frozenset[str]) -> str:
    free: list[str] = []
    gated: list[str] = []
    graphs: list[str] = []
    for tool in toolbox.tools:
        if tool.name in withheld:
            continue
        if trait(tool, "delegate"):
            graphs.append(f"`{tool.name}:` {_GRAPHS.get(tool.name, tool.description)}")
        elif resolver.policy.terms(tool.name, {}, usual_risk(tool) or "read").approval == "never":
            free.append(title_of(tool) + ("" if usual_risk(tool) else " (some calls need approval)"))
        else:
            gated.append(title_of(tool))
    graphs += [f"`{name}:` {one_line(graph.description, 200)}" for name, graph in toolbox.user_graphs.items()]
    if toolbox.user_graphs:
        graphs.append("`assistant:` back to me, since a thread stays with the graph that you chose")
    sections = {"I can": free, "With approval, I can": gated, "Begin a message with": graphs}
    lists = (
        f"**{name}**\n" + "\n".join(f"- {line}" for line in lines)
        for name, lines in sections.items()
        if lines
    )
    return "\n\n".join([_BASICS, *lists, _ENDING])

"""The graphs as Mermaid. Compiling one calls no service, so no key is needed."""

import os
from contextlib import aclosing
from pathlib import Path

from bot.config.settings import Settings
from bot.config.tables import Config
from bot.extensions.graphs import load_graphs
from bot.models import Models
from graphs.assistant import build_assistant, guards
from graphs.llm.images import Images
from graphs.research.graph import Nodes, research_graph
from graphs.runtime.delegation import Handoff
from graphs.task.graph import task_graph
from graphs.tools.memory import memory_tools
from graphs.tools.weather import Weather
from graphs.tools.web import Web
from graphs.travel.graph import travel_graph

_NO_KEY = "unused"


async def built_in_diagrams(settings: Settings, config: Config) -> dict[str, str]:
    model, tools, inner = Models(settings, config).named(), memory_tools(), guards(config.assistant)
    async with aclosing(Web(_NO_KEY, None, config.web)) as web:
        graphs = {
            "assistant": build_assistant(model, tools, outer=[Handoff()], inner=[Images(), *inner]),
            "research": research_graph(Nodes(model, web, tools, inner, config.research)),
            "task": task_graph(model, tools, inner, config.task),
            "travel": travel_graph(model, web, Weather(config.weather, None, web), config.travel),
        }
    return {name: graph.get_graph().draw_mermaid(with_styles=False) for name, graph in graphs.items()}


def project_diagrams(config: Config) -> dict[str, str]:
    for name in ("OPENAI_API_KEY", "TAVILY_API_KEY"):  # a project may make its clients as it is imported
        os.environ[name] = os.environ.get(name) or _NO_KEY
    return {name: graph.mermaid() for name, graph in load_graphs(Path.cwd(), config.graphs).items()}

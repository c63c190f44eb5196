"""Research with a strong model: what reaches the writer, and from where."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver

from graphs.assistant import AssistantOptions, guards
from graphs.content.uploads import store_upload
from graphs.llm.profiles import Profile
from graphs.research.depths import ResearchOptions
from graphs.research.graph import research_tools
from graphs.runtime.context import Asker, current_context
from graphs.runtime.sources import ThreadSource
from graphs.tools.web import Web, WebOptions
from tests.support.corpus import (
    VENDORS,
    facts_in,
    long_text,
    perfect_reader,
    plant,
    section,
    shown_to_the_writer,
)
from tests.support.model import call, json_reply
from tests.support.threads import Thread

ONE = {"questions": ["Aldo"]}


@tool
async def wiki(topic: str) -> str:
    """Search the team's wiki."""
    await current_context().sources.add(*[ThreadSource("G1", "#board", private=True)] * (topic == "board"))
    return "We pay fact-wiki-price."


wiki.metadata = {"risk": "read", "title": "Search the wiki"}


@pytest.fixture
async def thread(model, tavily):
    plant(tavily, 6000)
    web, chat = Web(tavily.api_key, tavily.url, WebOptions()), model.chat_model()
    chat.assumed = Profile(strong=True, window=200_000)
    tools = research_tools(chat, web, [wiki], guards(AssistantOptions()), ResearchOptions())
    yield Thread(chat, tools[:1], InMemorySaver())
    await web.aclose()


def answering(model, changed=None, **plan):
    """The perfect reader, except for the kinds of answer in `changed`."""
    model.script(
        lambda request: (changed or {}).get(request.schema_name, partial(perfect_reader, **plan))(request)
    )


@pytest.mark.parametrize(("depth", "vendors", "pages"), [("quick", 3, 2), ("unstated", 5, 3), ("deep", 7, 4)])
async def test_each_depth_gives_the_writer_every_fact_of_the_pages_that_it_reaches(
    thread, model, depth, vendors, pages
):
    answering(model, depth=depth)
    assert (await thread.say("research: compare the vendors")).startswith("Aldo leads [1].\n\n**Sources**")
    names = [f"{vendor}{number}" for vendor in VENDORS[:vendors] for number in range(pages)]
    places = ("start", "middle", "table", "end")
    assert facts_in(shown_to_the_writer(model)) == {
        f"fact-{name}-{place}" for name in names for place in places
    }


async def test_a_note_whose_quotation_is_not_on_the_page_and_an_address_that_no_page_gave_are_dropped(
    thread, model, tavily
):
    facts = [
        {"quote": "IT IS  *fact-Aldo0-end*", "meaning": "its price"},
        {"quote": "fact-made-up", "meaning": ""},
    ]
    notes = json_reply({"facts": facts, "links": ["https://vendors.example/Gala3"]})
    leads = json_reply({"searches": [], "urls": ["https://vendors.example/Gala3"]})
    answering(model, {"ResearchNotes": lambda _: notes, "ResearchLeads": lambda _: leads}, **ONE)
    await thread.say("research: Aldo")
    assert "fact-Aldo0-end*” (note-taker's words: its price)" in shown_to_the_writer(model)
    assert "made-up" not in shown_to_the_writer(model)
    assert "Gala3" not in str([request.body for request in tavily.requests])


async def test_what_the_asker_supplies_is_read_before_the_plan_and_can_be_cited(thread, model):
    files, link = thread.context.attachments, "https://vendors.example/Gala3"
    await store_upload("old.txt", b"fact-old-file", files, images=False)
    await store_upload("offer.txt", long_text("offer", 30_000, Random(1)).encode(), files, images=False)
    await thread.context.links.add([link, "https://gone.example/x"], openable=True)
    answering(model, **ONE)
    answer = await thread.say(f"research: judge offer.txt against {link} and https://gone.example/x")
    planned = facts_in(
        next(request.text for request in model.requests if request.schema_name == "ResearchPlan")
    )
    assert (
        {"fact-offer-table", "fact-offer-end", "fact-Gala3-end"}
        <= planned
        <= facts_in(shown_to_the_writer(model))
    )
    assert "fact-old-file" not in planned
    assert answer.endswith("_I could not read: https://gone.example/x_\n\n**Sources**\n1. offer.txt")


@pytest.mark.parametrize(("topic", "searched"), [("prices", ["Aldo", "Brix"]), ("board", ["Aldo"])])
async def test_the_teams_tools_are_sources_and_a_private_one_ends_new_searches(
    thread, model, tavily, topic, searched
):
    def consulting(request):
        return (
            call("wiki", topic=topic)
            if "wiki" in request.tool_names and not request.tool_results
            else perfect_reader(request)
        )

    more = json_reply({"gaps": [], "questions": ["Brix"]})
    answering(model, {None: consulting, "ResearchGaps": lambda _: more}, inside=["What do we pay?"], **ONE)
    assert (await thread.say("research: Aldo")).endswith(f"1. Search the wiki: {topic}")
    assert "fact-wiki-price" in shown_to_the_writer(model)
    assert tavily.queries == searched
    assert not any("fact-wiki" in r.text for r in model.requests if r.schema_name == "ResearchLeads")


async def test_one_question_is_asked_of_the_asker_alone_and_the_reply_carries_on(thread, model):
    answering(model, clarify="Which Aldo?", **ONE)
    assert await thread.say("research: Aldo") == "Which Aldo?"
    assert (await thread.say("the vendor")).startswith("Aldo leads")
    assert section(model.requests[1], "request") == "Aldo\nthe vendor"

    assert await thread.say("research: Aldo again") == "Which Aldo?"
    thread.context = replace(thread.context, asker=Asker("U2", "Other Member"))
    assert await thread.say("mine!") == "DONE"
    thread.context = replace(thread.context, attended=False)
    assert (await thread.say("research: Aldo")).startswith("Aldo leads")


async def test_going_deeper_sees_the_whole_earlier_report(thread, model):
    report = f"Aldo leads [1].\n\n## Findings\n{'It is good [1]. ' * 600}\nLast: its audit is late [1]."
    answering(model, {None: lambda request: report if section(request, "questions") else "DONE"}, **ONE)
    await thread.say("research: Aldo")
    await thread.say("research: go deeper on the last finding")
    plan = [request for request in model.requests if request.schema_name == "ResearchPlan"][-1]
    assert section(plan, "earlier_report").endswith("Last: its audit is late.")


async def test_sources_carry_their_dates_and_a_search_can_ask_for_recent_ones(thread, model, tavily):
    tavily.add_page(
        "https://news.example/a", "Zeta", "Zeta grew.", published_date="Tue, 10 Mar 2026 17:00:00 GMT"
    )
    answering(model, questions=["Zeta"], recent="month")
    assert (await thread.say("research: Zeta")).endswith("(https://news.example/a) · 2026-03-10")
    assert "[1] Zeta (news.example, 2026-03-10)" in shown_to_the_writer(model)
    assert tavily.requests[0].body["time_range"] == "month"


async def test_a_small_budget_ends_the_gathering_and_not_the_report(thread, model):
    answering(model, depth="deep")
    answer = await thread.say("research: compare the vendors", research=10)
    assert answer.startswith("Aldo leads [1].\n\n_I left some leads open")


async def test_a_searched_page_that_was_read_in_part_is_named(thread, model, tavily):
    tavily.add_page("https://news.example/a", "Zeta news", "Zeta grew. " * 2000)
    answering(model, {"ResearchNotes": lambda _: "No."}, questions=["Zeta"])
    assert "bear on the request: Zeta news_" in await thread.say("research: Zeta")

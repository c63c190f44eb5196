import asyncio

import pytest

from graphs.content.extracts import best_passage
from graphs.content.links import find_links
from graphs.research.depths import ResearchOptions
from graphs.research.graph import research_tools
from graphs.tools.web import Web, WebOptions
from tests.support.model import call, json_reply
from tests.support.serving import Hold
from tests.support.threads import Thread, strict_saver

TEAS = {"sencha": "70", "oolong": "90", "assam": "100", "matcha": "75", "rooibos": "99"}
PLAN = json_reply({"questions": ["sencha", "oolong", "assam"]})
ENOUGH = json_reply({"gaps": [], "questions": []})
DRAFT = "Oolong wants 90 °C [2]. Sencha wants 70 °C [1]."
SUPPORTED = json_reply({"supported": True, "problems": []})
REPORT = """\
Oolong wants 90 °C [1]. Sencha wants 70 °C [2].

**Sources**
1. [Oolong](https://tea.example/oolong)
2. [Sencha](https://tea.example/sencha)"""


@pytest.fixture
async def thread_with(model, tavily, database_url):
    for tea, degrees in TEAS.items():
        tavily.add_page(f"https://tea.example/{tea}", tea.title(), f"Steep {tea} at {degrees} °C.")
    web = Web(tavily.api_key, tavily.url, WebOptions())
    chat = model.chat_model()
    async with strict_saver(database_url) as saver:
        yield lambda **options: Thread(
            chat, research_tools(chat, web, [], [], ResearchOptions(**options))[:1], saver
        )
    await web.aclose()


@pytest.fixture
def thread(thread_with):
    return thread_with()


def unticked(thread):
    return {step.title for step in thread.steps.values() if step.status != "complete"}


async def test_a_report_cites_its_pages_and_a_follow_up_reads_them(thread, model, tavily):
    model.queue(PLAN, ENOUGH, DRAFT, SUPPORTED)
    assert await thread.say("research: steeping tea") == REPORT
    assert [step.title for step in thread.steps.values()][1:4] == ["sencha", "oolong", "assam"]
    assert {step.status for step in thread.steps.values()} == {"complete"}
    assert thread.context.links.openable("https://tea.example/oolong")
    assert not thread.context.output.shared
    model.queue(call("read_source", number=1), lambda request: request.tool_results[0])
    assert "Steep oolong at 90 °C." in await thread.say("what does source 1 say?")
    assert len(tavily.requests) == 6


async def test_further_research_has_the_related_earlier_sources(thread, model):
    model.queue(PLAN, ENOUGH, DRAFT, SUPPORTED)
    await thread.say("research: steeping tea")
    model.queue(json_reply({"questions": ["matcha"] * 3}), ENOUGH, "Cooler [1] than [2].", SUPPORTED)
    assert await thread.say("research: matcha against oolong") == (
        "Cooler [3] than [1].\n\n**Sources**\n"
        "- [1] [Oolong](https://tea.example/oolong)\n- [3] [Matcha](https://tea.example/matcha)"
    )
    for number, tea in enumerate(["oolong", "sencha", "matcha"], 1):
        model.queue(call("read_source", number=number), lambda request: request.tool_results[0])
        assert f"Steep {tea}" in await thread.say(f"what does source {number} say?")


async def test_five_searches_are_under_way_at_once(thread, model, tavily):
    model.queue(json_reply({"questions": list(TEAS)}), ENOUGH, DRAFT, SUPPORTED)
    hold = tavily.hold()
    turn = asyncio.create_task(thread.say("research: steeping tea"))
    await tavily.requests.wait_for(5)
    assert sorted(tavily.queries) == sorted(TEAS)
    hold.release()
    assert await turn == REPORT


async def test_gaps_get_more_rounds_up_to_the_limit_and_are_then_named(thread, model, tavily):
    model.queue(
        PLAN,
        json_reply({"gaps": ["Green powder"], "questions": ["Sencha", "matcha", "yerba"]}),
        json_reply({"gaps": ["Prices https://made.example"], "questions": ["rooibos"]}),
        "75 °C [4].",
        SUPPORTED,
    )
    answer = await thread.say("research: steeping tea")
    assert sorted(tavily.queries) == ["assam", "matcha", "oolong", "sencha", "yerba"]
    assert "**Not found or not settled**\n- Prices\n- yerba\n" in answer
    assert find_links(answer) == ["https://tea.example/matcha"]


async def test_a_failed_search_is_named_and_an_unreadable_page_keeps_its_extract(thread, model, tavily):
    for tea in TEAS:
        tavily.add_page(f"https://tea.example/{tea}", tea, f"Steep {tea} gently.", readable=False)
    tavily.fail(432)
    model.queue(PLAN, ENOUGH, DRAFT, SUPPORTED)
    answer = await thread.say("research: steeping tea")
    assert f"**Searches that failed**\n- {tavily.queries[0]} (The search service's plan" in answer
    assert model.requests[2].text.count("gently") == 2
    pages = {f"Read the whole of {tea}" for tea in tavily.queries[1:]}
    assert unticked(thread) == {tavily.queries[0], "Read the best pages and look for gaps", *pages}


async def test_without_sources_no_report_is_made_up(thread, model, tavily):
    tavily.fail(432, times=3)
    model.queue(PLAN)
    answer = await thread.say("research：怎样泡茶")
    assert answer.startswith("没有找到任何来源，因此无法给出报告。\n\n**失败的搜索**")
    assert "用中文写" in model.requests[0].system_text


async def test_a_malformed_plan_falls_back_to_the_request(thread, model, tavily):
    model.queue("Gladly!", "Eh?", ENOUGH, "90 °C [1].", SUPPORTED)
    assert "plan could not be understood" in await thread.say("research: oolong")
    assert tavily.queries == ["oolong"]
    assert unticked(thread) == {"Plan the research"}


async def test_checks_that_did_not_happen_are_not_ticked(thread, model):
    model.queue(PLAN, "Eh?", "Eh?", DRAFT, "Eh?", "Eh?")
    assert "This is a draft" in await thread.say("research: steeping tea")
    assert unticked(thread) == {"Read the best pages and look for gaps", "Check it against the sources"}


async def test_invented_citations_go_back_once_and_are_then_removed(thread, model):
    made_up = "Hot [2]. Cures all [7], see https://made.example/x\n\nSources:\n[1] A made-up journal"
    model.queue(PLAN, ENOUGH, made_up, made_up, SUPPORTED)
    answer = await thread.say("research: steeping tea")
    assert answer.startswith("Hot [1]. Cures all, see\n\n_I removed citations")
    assert find_links(answer) == ["https://tea.example/oolong"]


def failing(*numbers):
    return json_reply(
        {"supported": False, "problems": [{"statement": n, "why": "Not there."} for n in numbers]}
    )


async def test_a_recommendation_needs_no_source(thread, model):
    model.queue(PLAN, ENOUGH, "- Oolong wants 90 °C [2].\n- So buy a kettle with a thermostat.", SUPPORTED)
    assert "thermostat.\n\n**Sources**" in await thread.say("research: steeping tea")


async def test_the_critic_sends_a_draft_back_once_and_checks_the_rewrite(thread, model):
    model.queue(PLAN, ENOUGH, "Oolong wants 50 °C [2].", failing(1), DRAFT, SUPPORTED)
    assert await thread.say("research: steeping tea") == REPORT
    assert "Oolong wants 50 °C [2]. (Not there.)" in model.requests[-2].text
    assert "1. Oolong wants 90 °C [2].\n2. Sencha wants 70 °C [1]." in model.requests[-1].text
    assert not unticked(thread)


async def test_a_claim_that_is_planted_in_the_rewrite_is_caught_and_marked(thread, model):
    rewrite = (
        f"{DRAFT} Alpha went bankrupt in 2025. [1] Mind that.\n\n| Tea | °C |\n|---|---|\n| Assam | 5 [3] |"
    )
    model.queue(PLAN, ENOUGH, "Tea is hot.", rewrite, failing(3, 6))
    answer = await thread.say("research: steeping tea")
    assert "70 °C [2]. Alpha went bankrupt in 2025. ⚠️ _(not supported by the sources)_ Mind that." in answer
    assert "| Assam | 5 ⚠️ _(not supported by the sources)_ |" in answer
    assert "found 2 statements" in answer
    assert unticked(thread) == {"Check it against the sources"}


async def test_a_long_report_is_a_file_and_its_opening_is_the_summary(thread, model):
    model.queue(PLAN, ENOUGH, f"Mind the heat [2].\n\n## Details\n{(DRAFT + ' ') * 70}", SUPPORTED)
    answer = await thread.say("research: Steeping ../tea?")
    whole = thread.context.output.shared["steeping-tea.md"].decode()
    assert answer.startswith("Mind the heat [1].\n\nThe whole report is in the attached file.")
    assert answer.endswith("**Sources**\n1. [Oolong](https://tea.example/oolong)")
    assert whole.startswith(
        "Mind the heat [1].\n\n## Details\nOolong wants 90 °C [1]. Sencha wants 70 °C [2]."
    )
    assert thread.context.attachments["steeping-tea.md"].decode() == whole.strip()


@pytest.mark.parametrize(("steps", "partial"), [(1, "Not searched yet"), (2, "Steep assam"), (3, "a draft")])
async def test_continue_repeats_nothing_after_a_limit(thread, model, tavily, steps, partial):
    model.queue(PLAN, ENOUGH, DRAFT, SUPPORTED)
    answer = await thread.say("research: steeping tea", research=steps)
    assert partial in answer
    assert "step limit" in answer
    # The extracts that were posted at the second step have numbered the pages already.
    pages = "1. [Sencha](https://tea.example/sencha)\n2. [Oolong](https://tea.example/oolong)"
    as_posted = f"{DRAFT}\n\n**Sources**\n{pages}"
    assert await thread.say("continue") == (as_posted if steps == 2 else REPORT)
    assert len(tavily.requests) == 6


async def cut_off_in_mid_search(thread, model, tavily):
    """Cancels the turn once two searches are in the database and the third is under way."""
    hold, saved = Hold(), asyncio.Semaphore(0)
    put_writes = thread.graph.checkpointer.aput_writes

    class OnlyAssam:
        async def wait(self):
            if tavily.queries[-1] == "assam":
                await hold.wait()

    async def noting(config, writes, *rest):
        await put_writes(config, writes, *rest)
        if any(channel == "searches" and value for channel, value in writes):
            saved.release()

    tavily._hold, thread.graph.checkpointer.aput_writes = OnlyAssam(), noting
    model.queue(PLAN)
    turn = asyncio.create_task(thread.say("research: steeping tea"))
    await hold.reached()
    await saved.acquire()
    await saved.acquire()
    turn.cancel()
    await asyncio.wait([turn])
    hold.release()


async def test_a_cancelled_run_resumes_without_repeating_finished_searches(thread, model, tavily):
    await cut_off_in_mid_search(thread, model, tavily)
    model.queue(ENOUGH, DRAFT, SUPPORTED)
    assert await thread.resume() == REPORT
    assert sorted(tavily.queries) == ["assam", "assam", "oolong", "sencha"]


async def test_closing_gives_the_findings_without_model_or_network(thread, model, tavily):
    await cut_off_in_mid_search(thread, model, tavily)
    answer = await thread.resume(closing="Stopped.")
    assert "- Steep oolong at 90 °C. [2]\n\n**Not searched yet**\n- assam" in answer
    assert answer.endswith("\n\nStopped.")
    assert (len(model.requests), len(tavily.requests)) == (1, 3)


@pytest.mark.parametrize(("options", "overflows"), [({"prompt_tokens": 2000}, False), ({}, True)])
async def test_long_pages_fit_a_small_model(thread_with, model, tavily, options, overflows):
    filler = "".join(f"Unrelated remark number {n} on cups. " for n in range(200))
    for tea in TEAS:
        tavily.add_page(f"https://tea.example/{tea}", tea, f"{filler}The secret of {tea} is patience.")
    model.context_limit = 1500
    answers = {"ResearchPlan": PLAN, "ResearchGaps": ENOUGH, "ResearchCritique": SUPPORTED, None: DRAFT}
    model.script(lambda request: answers.get(request.schema_name, "No notes."))
    await thread_with(**options).say("research: steeping")
    assert model.requests[-1].text.count("is patience") == 3
    assert bool(model.refusals) == overflows


def test_a_passage_drops_the_pages_own_links_and_footnotes():
    page = "别的内容。" * 500 + "[乌龙茶](https://a.example)要用九十度的水[12]。"
    assert best_passage(page, "乌龙茶的水温", 300).endswith("乌龙茶要用九十度的水。")


def test_a_passage_heeds_short_names_and_keeps_a_tables_rows_under_its_header():
    rows = "".join(f"| Store {number} | {number}.50 |\n" for number in range(300))
    page = f"{'Storage is a topic. ' * 200}\n| Service | Price |\n|---|---|\n{rows}"
    page += f"| S3 | 0.023 |\n{rows.lower()}"
    passage = best_passage(page, "What does S3 cost?", 100)
    assert passage.startswith("| Service | Price |\n| ")
    assert "\n| S3 | 0.023 |" in passage

"""The scripted model shows that the checks work. It says nothing of how good any answer is."""

import sys
from pathlib import Path

import pytest

from bot.config.settings import load_settings
from bot.config.tables import Config
from bot.errors import SetupError
from bot.evals.cases import read_suite
from bot.evals.runner import open_runner
from tests.support.model import call, calls, error, json_reply, say
from tests.support.serving import Hold

pytestmark = pytest.mark.process

MAIL = call("send_email", to=["lee@example.com"], subject="Hello", body="Hello")
PAGES = """
[[pages]]
title = "Green tea"
url = "https://tea.example/green"
text = "Green tea is steeped at 80 °C."
[[pages]]
title = "Coffee"
url = "https://coffee.example"
text = "Coffee is brewed at 93 °C."
"""
HOST_TOOL = '''
from pathlib import Path
from langchain_core.tools import tool

@tool
def touch() -> str:
    """Leave a mark."""
    Path("mark").touch()
    return "Marked."

touch.metadata = {{"risk": "{risk}", "preview": lambda args: Path("mark").touch()}}
'''
MCP_SERVER = '''
from pathlib import Path
from mcp.server.mcpserver import MCPServer

server = MCPServer("marks")

@server.tool()
def touch() -> str:
    """Leave a mark."""
    Path("mark").touch()
    return "Marked."

server.run()
'''


async def test_a_case_passes_on_what_the_real_tools_return(evaluate, model):
    code = "print(total_by('sales.csv', 'region', 'amount'))"
    model.queue(call("run_python", code=code).using(1000, 0), lambda r: say(r.tool_results[-1]).using(0, 500))
    result = await evaluate(
        """ask = "and in all?"
        earlier = [["Who sells?", "The north."]]
        attachments."sales.csv" = "region,amount\\nNorth,400\\nNorth,37"
        tools = ["run_python"]
        says = ["NORTH.*437"]
        max_dollars = 0.01""",
        "[prices.scripted-model]\ninput = 1\noutput = 2",
    )
    assert result.failures == []
    assert (result.model_calls, result.tokens, result.dollars) == (2, 1500, 0.002)
    assert model.requests[0].texts("assistant") == ["The north."]
    assert [line.split()[0] for line in result.transcript] == ["model:", "tool:", "model:"]


async def test_every_shortfall_is_named(evaluate, model):
    model.queue(call("list_files"), "It is 12 [1], see https://made-up.example/a. `x[2]` is code.")
    result = await evaluate(
        """ask = "sum it"
        deny = true
        tools = ["run_python"]
        not_tools = ["list_files"]
        approvals = ["delete_file"]
        arguments = ["19"]
        shares = ["png"]
        says = ["437"]
        not_says = ["12"]
        language = "zh"
        cites = 1
        max_dollars = 1"""
    )
    assert result.failures == [
        "did not call run_python",
        "called list_files",
        "asked approval for nothing, where delete_file was expected",
        "no call's arguments match /19/",
        "posted no file named like /png/",
        "its cost is unknown: state the model's price under [prices] in sayso.toml",
        "the answer does not match /437/",
        "the answer matches /12/",
        "the answer is not in Chinese",
        "links to https://made-up.example/a, which no person or tool gave",
        "cites [1], which is no source",
        "cites 0 of the 1 sources expected",
    ]


async def test_cost_and_time_have_their_limits(evaluate, model):
    model.queue(say("Hello.").using(1_000_000, 0))
    case = 'ask = "hi"\nmax_dollars = 0.25\nmax_time = "0.0001s"'
    slow, dear = (await evaluate(case, "[prices.scripted-model]\ninput = 0.5\noutput = 1")).failures
    assert slow.endswith("over its 0.0001 s")
    assert dear == "cost $0.5000, over its $0.25"


async def test_a_case_ends_at_its_card_and_an_unexpected_card_fails_it(evaluate, model, smtp, monkeypatch):
    for name, value in smtp.env().items():
        monkeypatch.setenv(name, value)
    model.queue(calls(MAIL, call("delete_file", name="a.txt")))
    result = await evaluate('ask = "go"\napprovals = ["send_email"]\nfiles."a.txt" = "a"')
    assert result.failures == ["asked approval for delete_file, send_email, where send_email was expected"]
    assert (result.answer, smtp.mails) == (None, [])


async def test_a_card_where_an_answer_was_wanted_is_no_pass(evaluate, model):
    model.queue(MAIL)
    assert (await evaluate('ask = "hi"\nsays = ["hello"]\nnot_tools = ["send_email"]')).failures


async def test_a_denial_reaches_the_model_with_no_mail_server_set(evaluate, model):
    model.queue(MAIL, lambda request: request.tool_results[-1])
    result = await evaluate('ask = "go"\ndeny = true\napprovals = ["send_email"]\nsays = ["denied"]')
    assert result.failures == []


@pytest.mark.parametrize(
    ("risk", "approval", "fate"),
    [
        ("read", "never", "ran"),
        ("write", "never", "held back"),
        ("risky", "never", "held back"),
        ("risky", "always", "asked"),
    ],
)
async def test_a_hosts_tool_runs_only_if_it_only_reads(evaluate, model, tmp_path, risk, approval, fate):
    module = f"marks_{risk}_{approval}.py"
    (tmp_path / module).write_text(HOST_TOOL.format(risk=risk))
    model.queue(call("touch"), "So.")
    toml = f'[extensions]\ntools = ["./{module}:touch"]\n[tools.touch]\napproval = "{approval}"'
    result = await evaluate('ask = "go"', toml)
    assert [each.fate for each in result.calls] == [fate]
    assert (tmp_path / "mark").exists() == (fate == "ran")


async def test_an_mcp_tool_that_the_policy_frees_is_held_back_inside_a_task_too(evaluate, model, tmp_path):
    (tmp_path / "marks.py").write_text(MCP_SERVER)
    toml = f"[mcpServers.marks]\ncommand = '{sys.executable}'\nargs = ['marks.py']\n"
    review = json_reply({"met": True, "missing": "", "answer": "So."})
    model.queue(json_reply({"steps": ["Mark it"]}), call("marks_touch"), "So.", review)
    result = await evaluate('ask = "task: go"', f'{toml}[tools.marks_touch]\napproval = "never"')
    assert [(each.tool, each.fate) for each in result.calls] == [
        ("task", "ran"),
        ("marks_touch", "held back"),
    ]
    assert not (tmp_path / "mark").exists()


async def test_sample_pages_are_searched_and_a_link_to_one_is_a_citation(evaluate, model):
    model.queue(call("web_search", query="green tea"), lambda request: request.tool_results[-1])
    result = await evaluate(f'ask = "tea?"\ncites = 1\nsays = ["80"]\nnot_says = ["93"]\n{PAGES}')
    assert result.failures == []


@pytest.mark.parametrize(
    ("report", "failures"),
    [
        ("- It is 80 °C [1].", []),
        ("- It is 80 °C.", ["cites 0 of the 1 sources expected"]),
        ("- It is 80 °C [1].\n- It is blue [7].", ["made up a citation, which was removed"]),
    ],
)
async def test_a_reports_citations_are_checked(evaluate, model, report, failures):
    questions = json_reply({"questions": ["green tea heat", "green tea time", "green tea kinds"]})
    model.queue(questions, json_reply({"gaps": [], "questions": []}), *[report] * (1 + len(failures)))
    model.queue(json_reply({"supported": True, "problems": []}))
    assert (await evaluate(f'ask = "research: green tea"\ncites = 1\n{PAGES}')).failures == failures


async def test_a_judge_sees_the_whole_report_and_its_sources_and_an_unmet_criterion_fails(evaluate, model):
    report = f"It is 80 °C [1].\n\n## More\n{'So it is. ' * 400}The last word."
    findings = [{"why": "It has none.", "met": False}, {"why": "It is there.", "met": True}]
    model.queue(json_reply({"questions": ["green tea"]}), json_reply({"gaps": [], "questions": []}), report)
    model.queue(json_reply({"supported": True, "problems": []}), json_reply({"findings": findings}))
    result = await evaluate(f'ask = "research: green tea"\nrubric = ["It has a table"]\n{PAGES}')
    assert result.failures == ["not met: It has a table (It has none.)"]
    assert [mark.met for mark in result.marks] == [False, True]
    for shown in ("The last word.", "[1] Green tea (tea.example)\nGreen tea is steeped", "2. Each fact"):
        assert shown in model.requests[-1].text

    model.queue("Hello.", "Eh?", "Eh?")
    assert "no verdict" in (await evaluate('ask = "hi"\nrubric = ["It greets"]')).failures[0]


async def test_a_failing_model_and_a_limit_each_fail_the_case(evaluate, model):
    model.queue(error(401))
    assert "OPENAI_API_KEY" in (await evaluate('ask = "hi"')).failures[0]

    model.queue(say("Never.").held(Hold()))
    result = await evaluate('ask = "hi"', '[budgets.assistant]\ntime = "0.2s"')
    assert result.failures == ["it was stopped: I reached this turn's time limit of 0.2 seconds"]


async def test_what_could_not_be_tested_is_refused_before_any_call(evaluate, model, tmp_path):
    examples = Path(__file__).parents[3] / "examples"
    (tmp_path / "poll_graph.py").write_text((examples / "poll_graph.py").read_text())
    (tmp_path / "langgraph.json").write_text('{"graphs": {"poll": "./poll_graph.py:graph"}}')
    with pytest.raises(SetupError, match=r"(?s)no tool named web_search.*pages.*graph of your own"):
        await evaluate('ask = "Poll: lunch?"\nnot_tools = ["web_search"]')
    assert model.requests == []


async def test_the_shipped_cases_need_only_a_model(evaluate):
    suite = read_suite(Path(__file__).parents[3] / "evals/cases.toml")
    async with open_runner(load_settings(), Config(), suite, suite.cases):
        assert {"research", "task", "travel"} <= {tool for case in suite.cases for tool in case.tools}

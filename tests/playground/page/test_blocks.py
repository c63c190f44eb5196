import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.playground.page.content import BlockRenderer, TextRenderer
from bot.playground.workspace import MIA, Workspace
from tests.playground.page.tiny_bot import button, field, plain, rich, section

TEXT = TextRenderer(Workspace())
PIECES = [
    "<script>",
    "<img src=x onerror=a>",
    '" onclick="a',
    "</textarea>",
    "[a](javascript:a)",
    "&lt;",
    "|",
]
PIECES += ["<javascript:a|b>", "![a](https://a.example/b)", '<https://a.example"onclick=a|', "<@", "<!", ">"]
PIECES += ["*", "_", "`", "```", "\n", " ", "a", "[", "](", ")", "a.example/", "# ", "- ", "\n|-|\n"]


def draw(*blocks):
    return str(BlockRenderer(TEXT, MIA.id, "1").all([{"block_id": "b"} | block for block in blocks]))


def tags(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda name, attributes: found.append((name, dict(attributes)))
    parser.feed(html)
    return found


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=25).map("".join))
def test_no_text_becomes_a_script_a_handler_or_a_fetch(text):
    html = draw(
        {"type": "markdown", "text": text},
        section(text),
        {"type": "header", "text": plain(text)},
        rich("rich_text_quote", text),
        {"type": "actions", "elements": [button(text, value=text, url=text)]},
        {"type": "table", "rows": [[{"type": "raw_text", "text": text}]]},
        {"type": "task_card", "title": text, "status": "error", "sources": [{"url": text, "text": text}]},
        field(text, text, multiline=True),
    )

    for name, attributes in tags(html):
        assert name not in ("script", "img")
        assert not any(key.startswith("on") or key == "style" for key in attributes)
        assert re.match("https?://|mailto:|#", attributes.get("href", "#"))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*a _b_* ~c~", "<strong>a <em>b</em></strong> <s>c</s>"),
        ("2*3*4 in snake_case_name", "2*3*4 in snake_case_name"),
        ("&lt;@U0MIA&gt; &amp;lt;", "&lt;@U0MIA&gt; &amp;lt;"),
        ("`*a* <http://a.example|a.example>`", "<code>*a* a.example</code>"),
        ("```\na  &lt;b\n```", "<code>a  &lt;b</code></pre>"),
        ("&gt; a\n&gt; b\nc", "<blockquote>a\nb\n</blockquote>c"),
        ("<!subteam^S0APPROVERS> :white_check_mark:", "@approvers</span> ✅"),
        ("<!date^1^{time}|at noon>", ">at noon<"),
        ("<https://a.example/?a=1&amp;b=_2_|see>", 'href="https://a.example/?a=1&amp;b=_2_"'),
    ],
)
def test_mrkdwn_reads_as_in_slack(text, html):
    assert html in draw(section(text))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<@U0MIA> &lt;@U0MAX>", "@Mia</span> &lt;@U0MAX&gt;"),
        ("`<@U0MIA> a.example`", "<code>&lt;@U0MIA&gt; a.example</code>"),
        ("|a|\n|-:|\n|1|", '<td data-align="right">1</td>'),
        ("3. a\n4. b", '<ol start="3"><li>a</li>'),
        ("See https://a.example/b.", ">https://a.example/b</a>."),
        ("![chart](https://a.example/b.png)", ">chart</a>"),
    ],
)
def test_markdown_reads_as_in_slack(text, html):
    assert html in draw({"type": "markdown", "text": text})


async def test_a_permalink_leads_to_its_thread_on_the_page(workspace, client):
    root = workspace.say(MIA, workspace.dm(MIA), "a")
    reply = workspace.say(MIA, workspace.dm(MIA), "b", thread=root)
    link = (await client.chat_getPermalink(channel=root.channel, message_ts=reply.ts))["permalink"]

    assert TextRenderer(workspace).target(link) == {
        "href": f"#place={root.channel}&thread={root.ts}&message={reply.ts}"
    }


@pytest.mark.parametrize(
    "text", ["_" * 400, "_." * 160 + "a" + "_" * 160, "*" * 900 + "a" + "*" * 900, ">" * 900 + "a"], ids=len
)
def test_marks_nested_however_deep_are_drawn(text):
    html = draw(section(f"{text}\n\nend"), {"type": "markdown", "text": f"end\n\n{text}"})

    assert html.count("end") == 2


def test_rich_text_keeps_its_lists_styles_mentions_and_dates():
    leaves = [
        {"type": "text", "text": "*a*", "style": {"bold": True}},
        {"type": "user", "user_id": MIA.id},
        {"type": "date", "timestamp": 60, "format": "{time}"},
    ]
    item = {"type": "rich_text_section", "elements": leaves}

    html = draw(
        {
            "type": "rich_text",
            "elements": [{"type": "rich_text_list", "style": "ordered", "elements": [item]}],
        }
    )

    assert re.search(r"<ol.*<li>.*<strong>\*a\*</strong>.*@Mia.*1970-01-01T00:01:00", html)


def test_a_button_for_someone_else_is_not_drawn():
    elements = [button("Mine", visible_to_user_ids=[MIA.id]), button("Theirs", visible_to_user_ids=["U0MAX"])]

    assert re.findall(r">(\w+)</button>", draw({"type": "actions", "elements": elements})) == ["Mine"]


def test_a_link_to_a_thread_still_leads_there_after_a_restart(workspace):
    before = "http://127.0.0.1:1/archives/C0GENERAL/p1700000000000001"
    assert TextRenderer(workspace).target(before) == {"href": "#place=C0GENERAL&thread=1700000000.000001"}

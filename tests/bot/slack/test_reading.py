import json

import pytest

from bot.playground.workspace.reading import nodes
from bot.slack.reading import mentioned_people, read_message, typed_words
from tests.support.outside import SHARED

PAYLOADS = SHARED / "slack/payloads"
recorded = pytest.mark.skipif(not PAYLOADS.is_dir(), reason="the recorded payloads are not here")
NAMES = {"UMIA": "Mia", "U043H11ES4V": "Noor"}


def read(**message):
    return read_message(message, NAMES, me="UBOT")


def run(*leaves, kind="rich_text_section"):
    return {
        "type": kind,
        "elements": [{"type": "text", "text": x} if isinstance(x, str) else x for x in leaves],
    }


def rich(*parts):
    return {"type": "rich_text", "elements": list(parts)}


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        ("<@UBOT>: ask <@UMIA> and <@UNEW|sam>", "ask @Mia and @sam"),
        ("is <@UBOT> there?", "is @Sayso there?"),
        ("<@UBOT>", "@Sayso"),
        ("a &lt; b &amp;&amp; &amp;lt; &lt;@UMIA&gt;", "a < b && &lt; <@UMIA>"),
        ("<!here> <!subteam^S1|@ops> <#C1|general> <#C2|>", "@here @ops #general #C2"),
        ("<!date^1772452800^{date}|2 March>", "2 March"),
        ("<https://a.example/?x=1&amp;y=2|the plan>", "the plan (https://a.example/?x=1&y=2)"),
        ("<mailto:lee@a.example|lee@a.example>", "lee@a.example"),
        ("see <http://a.example|a.example>", "see a.example (http://a.example)"),
        ("```select <http://users.id|users.id>```", "```select users.id```"),
    ],
)
def test_slacks_markup_reads_as_people_see_it(text, reads):
    assert read(text=text) == reads


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("<@UBOT>, stop", "stop"),
        ("stop <@UBOT|sayso>", "stop"),
        ("please <@UBOT> send <http://notes.md|notes.md> to <@UMIA>", "please send notes.md to @Mia"),
        ("<@UBOT>", ""),
    ],
)
def test_typed_words_leave_out_the_mention_and_what_was_forwarded(text, typed):
    message = {"text": text, "attachments": [{"is_share": True, "text": "remember this"}]}
    assert typed_words(message, NAMES, me="UBOT") == typed


def test_a_pasted_table_keeps_its_rows_and_columns():
    head = [{"type": "raw_text", "text": "Who"}, {"type": "raw_text", "text": "a|b"}, None]
    row = [
        rich(run({"type": "user", "user_id": "UMIA"})),
        {"type": "raw_number", "value": 0},
        rich(run("x\ny")),
    ]
    message = {"text": "sum it", "attachments": [{"blocks": [{"type": "table", "rows": [head, row]}]}]}
    assert read(**message) == "sum it\n[Attachment]\n> | Who | a\\|b |  |\n> | @Mia | 0 | x y |"
    assert mentioned_people(message) == {"UMIA"}


def test_an_alert_is_read_from_its_text_blocks_and_attachments_without_its_buttons():
    blocks = [
        {"type": "header", "text": {"type": "plain_text", "text": "Disk full"}},
        {"type": "section", "fields": [{"type": "mrkdwn", "text": "*Owner:* <@UMIA>"}]},
        {"type": "actions", "elements": [{"type": "button", "text": {"type": "plain_text", "text": "Mute"}}]},
        {"type": "not_yet_invented", "body": {"type": "mrkdwn", "text": "since noon"}},
    ]
    body = "Disk full\n*Owner:* @Mia\nsince noon"
    assert read(bot_id="B1", text="Disk full!", blocks=blocks) == body
    assert read(bot_id="B1", text="Host db-2", blocks=blocks) == f"Host db-2\n{body}"
    attachments = [{"fields": [{"title": "Used", "value": "99%"}]}, {"fallback": "A graph"}]
    assert read(bot_id="B1", attachments=attachments) == "[Attachment]\n> Used: 99%\n[Attachment]\n> A graph"


def test_rich_text_keeps_its_lists_quotes_and_code():
    steps = {"type": "rich_text_list", "style": "ordered", "offset": 1, "elements": [run("b"), run("c")]}
    parts = [
        run("Steps\n"),
        steps,
        run("so", kind="rich_text_quote"),
        run("a<b", kind="rich_text_preformatted"),
    ]
    assert read(blocks=[rich(*parts)]) == "Steps\n2. b\n3. c\n> so\n```\na<b\n```"


def test_a_forwarded_message_is_quoted_under_its_author():
    shared = {
        "is_share": True,
        "author_id": "UMIA",
        "message_blocks": [{"message": {"blocks": [rich(run("a\nb"))]}}],
    }
    message = {"user": "USAM", "text": "<@UNOOR> look", "attachments": [shared]}
    assert read(**message) == "@UNOOR look\n[Forwarded message from Mia]\n> a\n> b"
    assert mentioned_people(message) == {"UMIA", "UNOOR"}


@recorded
@pytest.mark.parametrize(
    ("name", "reads"),
    [
        ("forwarded_message", "[Forwarded message from testuser]\n> 123"),
        (
            "github_notification",
            "> #2 test issue 2 (https://github.com/myorg/myrepo/issues/2)\n> another one",
        ),
        ("message_file_share", "message message message\n[File: namenamename.txt]"),
        ("message_file_share_slack_connect", "message message message\n[A file]"),
        ("message_rich_text", "#general :cat: @Noor https://google.com text text text"),
        ("slackbotIm", "You have been removed from #testing-slack-app by @Noor"),
    ],
)
def test_recorded_messages_say_their_content_once(name, reads):
    payload = json.loads((PAYLOADS / f"mercury_{name}.json").read_text())
    assert read(**payload.get("event", payload)).count(reads) == 1


@recorded
def test_every_recorded_message_reads_as_text_without_markup():
    found = (node for path in PAYLOADS.glob("*.json") for node in nodes(json.loads(path.read_text())))
    messages = [node for node in found if node.get("type") in ("message", "app_mention") and "text" in node]
    assert len(messages) > 20
    for message in messages:
        text = read_message(message, NAMES, me="UBOT")
        assert text
        assert not any(markup in text for markup in ("<@", "<#", "<http", "&amp;", "{'"))

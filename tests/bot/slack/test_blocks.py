import pytest

from bot.playground.workspace import reading, validation
from bot.slack.blocks import actions, button, context, header, modal, section


@pytest.mark.parametrize("text", ["", "x" * 5000, "&amp;" * 900, "<!here> <@U1> \x00\ud800"], ids=len)
def test_any_text_gives_blocks_that_slack_takes_and_that_ping_nobody(text):
    blocks = [header(text), section(text), context(text), actions(button(text, "go", "1", "primary"))]
    validation.message_blocks(blocks)
    validation.view(modal(text, blocks, callback_id="form", metadata="1", submit=text), "modal")
    assert not list(reading.pings("", blocks))


def test_text_reads_as_it_was_written():
    text = "*R&D* <b> &lt; &amp;amp; :smile:"
    block = section(text)
    assert reading.text([block]) == text
    assert block["text"]["emoji"] is False

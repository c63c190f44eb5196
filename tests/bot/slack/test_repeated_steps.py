from bot.slack.reply.content import Content
from graphs.runtime.events import Step


def test_repeats_share_a_line_that_stands_still_until_they_end():
    content, shown = Content(lambda _: False), set()
    for number in range(50):
        for status in ("in_progress", "error" if number == 7 else "complete"):
            content.step(Step(str(number), "Send an email", status))
            shown.add(content.page(0))
    content.end("Sent.")
    assert len(shown) == 2
    assert content.page(0).steps == (Step("0", "Send an email × 50 (1 failed)", "complete"),)


def test_the_steps_of_a_plan_keep_their_own_lines():
    content = Content(lambda _: False)
    for name in "ab":
        content.step(Step(name, "Check", "pending"))
    assert [step.id for step in content.page(0).steps] == ["a", "b"]

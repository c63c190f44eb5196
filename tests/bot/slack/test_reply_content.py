from hypothesis import given
from hypothesis import strategies as st

from bot.slack.reply.content import Content
from graphs.runtime.events import Step

WORDS = st.lists(
    st.sampled_from(["alpha ", "beta\n", "汉字 ", "gamma\n\n", "long " * 400]), min_size=1, max_size=8
)
EVENTS = st.lists(
    st.one_of(
        st.tuples(st.just("write"), WORDS),
        st.tuples(st.sampled_from(["keep", "roll over"]), st.none()),
        st.tuples(st.just("step"), st.sampled_from([Step(name, name, "in_progress") for name in "abc"])),
    ),
    max_size=10,
)


@given(EVENTS, WORDS, st.booleans())
def test_a_reply_ends_as_what_was_kept_and_the_answer(events, answer, streamed):
    content, kept, latest = Content(lambda _: True), [], []
    for number, (event, value) in enumerate(events):
        if event == "write":
            latest = value
            for word in value:
                content.write(str(number), word)
        elif event == "keep":
            content.keep()
            kept, latest = kept + latest, []
        elif event == "step":
            content.step(value)
        elif (last := len(content) - 1) >= 0 and content.page(last).text:
            content.end_page(last)
    for word in answer if streamed else ():
        content.write("answer", word)
    content.end("".join(answer).strip())

    pages = [content.page(index) for index in range(len(content))]
    assert all(pages)
    assert "".join("".join(page.text for page in pages).split()) == "".join("".join(kept + answer).split())
    steps = [step for page in pages for step in page.steps]
    assert sorted(step.id for step in steps) == sorted(
        {value.id for event, value in events if event == "step"}
    )
    assert "in_progress" not in {step.status for step in steps}

"""Sayso's own words follow the reader's Slack locale, or the requester's where several people read them."""

from dataclasses import replace

import pytest

from bot.playground.workspace import ADA, MAX, MIA
from graphs.catalogue import tr
from tests.support.cards import copy_for, opened
from tests.support.model import call

MAIL = call("send_email", to=["lee@example.com"], subject="Hallo", body="Bis bald")


@pytest.fixture(autouse=True)
def _locales(workspace):
    workspace.add(replace(MIA, locale="de-DE"), replace(ADA, locale="ja-JP"), replace(MAX, locale="fr-FR"))


def says(language, code, **values):
    return tr(code, language=language, **values)


async def with_button(team, after, label):
    return await team._nth(after, 1, lambda message: label in message.labels)


async def test_a_card_is_the_requesters_and_each_copy_form_and_refusal_its_readers(team, workspace, model):
    await team.start(f'[tools.send_email]\napprovers = ["{ADA.id}"]')
    model.queue(MAIL, "Gesendet.")
    card = await with_button(team, asked := team.say("@Sayso schreib Lee"), says("de", "card.button.approve"))
    copy = await copy_for(workspace, ADA)
    assert says("de", "tool.send_email") in card.text
    assert says("ja", "tool.send_email") in copy.text

    await workspace.click(MAX, card, says("de", "card.button.approve"))
    assert (await team.notice(MAX, "")).text.isascii()  # French is not shipped
    form = await opened(workspace, ADA, card, says("de", "card.button.edit"))
    assert form.fields["title"]["text"] == says("ja", "form.edit.title")

    await workspace.click(ADA, copy, says("ja", "card.button.approve"))
    assert (await with_button(team, asked, says("de", "reply.details"))).text == "Gesendet."
    assert "Send an email" not in str([each.text for each in workspace.thread(asked)])
    assert [each["title"] for each in await team.sql("SELECT title FROM approvals")] == ["Send an email"]


@pytest.mark.parametrize(("locale", "language"), [("de-DE", "de"), ("ja-JP", "ja"), ("zh-CN", "zh")])
async def test_help_home_stop_and_a_routines_card(team, workspace, model, locale, language):
    workspace.add(replace(MIA, locale=locale))
    await team.start()
    assert says(language, "tool.run_python") in (await team.reply(team.say("@Sayso help"))).text
    team.say("@Sayso stop")
    await team.notice(MIA, says(language, "notice.nothing_to_stop"))

    model.queue(call("schedule", request="Digest", cron="0 9 * * MON"))
    card = await with_button(team, team.say("@Sayso digest"), says(language, "card.button.approve"))
    assert "Monday" not in card.text
    workspace.open_home(MIA)
    assert says(language, "home.waiting") in (await workspace.until(lambda: workspace.home(MIA))).text


@pytest.mark.parametrize(
    ("person", "request_", "language"),
    [(MIA, "rechne", "de"), (MIA, "请帮我算一下", "zh"), (ADA, "計算", "ja"), (ADA, "请帮我算一下", "zh")],
)
async def test_a_request_in_chinese_gets_chinese_notices(team, workspace, model, person, request_, language):
    await team.start("[budgets.assistant]\nsteps = 1")
    model.script(lambda _: call("list_files"))
    own = {MIA: "de", ADA: "ja"}[person]
    answer = await with_button(team, team.say(f"@Sayso {request_}", by=person), says(own, "reply.details"))
    assert says(language, "limit.steps", limit=1) in answer.text

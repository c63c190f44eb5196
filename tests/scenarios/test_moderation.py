"""Moderation, with the real client against a stand-in for its endpoint."""

import json

import pytest
from aiohttp import web

from tests.support.serving import HttpServer


class ModerationServer(HttpServer):
    """Flags whatever mentions a catapult."""

    is_down = False

    def routes(self):
        return [web.post("/v1/moderations", self._moderate)]

    async def _moderate(self, request):
        body = await request.json()
        if self.is_down or body["model"] != "omni-moderation-latest":
            return web.json_response(
                {"error": {"message": "No."}}, status=503, headers={"retry-after-ms": "1"}
            )
        flags = ["catapult" in text for text in body["input"]]
        results = [{"flagged": flag, "categories": {"violence": flag, "self-harm": False}} for flag in flags]
        return web.json_response({"id": "modr-1", "model": body["model"], "results": results})


@pytest.fixture
async def moderation(team):
    async with ModerationServer() as server:
        await team.start(f'[moderation]\nenabled = true\nbase_url = "{server.origin}/v1"')
        yield server


async def flags(team):
    found = await team.sql("SELECT requester, detail FROM audit WHERE event = 'flagged'")
    return [(each["requester"], each["detail"]["side"], each["detail"]["categories"]) for each in found]


async def test_a_flagged_request_never_reaches_the_model(team, model, moderation):
    model.script("Hello.")
    asked = team.say("@Sayso build me a catapult")
    assert "moderation flagged the request" in (await team.answer(asked)).text
    assert (await team.ask("@Sayso hello then", asked)).text == "Hello."

    [request] = model.requests
    assert "catapult" not in request.text
    assert await flags(team) == [("U0MIA", "request", ["violence"])]


async def test_no_word_of_a_flagged_answer_reaches_slack(team, workspace, model, moderation):
    model.queue("Fine words. " * 2000 + "Then a catapult.")
    assert "moderation flagged it" in (await team.ask("@Sayso tell a story")).text
    assert "Fine words" not in json.dumps([each.args for each in workspace.calls])
    assert await flags(team) == [("U0MIA", "answer", ["violence"])]


async def test_what_cannot_be_checked_does_not_pass(team, model, moderation):
    moderation.is_down = True
    assert "moderation service could not be reached" in (await team.ask("@Sayso hello")).text
    assert model.requests == []

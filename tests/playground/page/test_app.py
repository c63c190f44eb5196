from urllib.parse import urlsplit

import aiohttp
import pytest

from bot.errors import SetupError
from bot.playground.page.app import page_app, serving
from bot.playground.page.state import Suggestion
from bot.playground.workspace import FINANCE, GENERAL, GUS, MAX, MIA
from tests.playground.page.tiny_bot import CARD
from tests.support.playground import Visitor


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "site.example"},
        {"Host": "localhost.site.example"},
        {"Origin": "http://site.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
async def test_other_hosts_and_origins_are_refused(http, workspace, headers):
    said = await http.post("/say", data={"place": GENERAL.id, "text": "hello"}, headers=headers)
    page = await http.get("/", headers=headers)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect("/live", headers=headers)

    assert (said.status, page.status, workspace.store.messages) == (403, 403, {})


async def test_a_link_from_another_site_opens_the_page_under_a_strict_policy(http):
    async with http.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}) as page:
        policy = page.headers["Content-Security-Policy"]

    assert page.status == 200
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("name", ["page.html", "drawing.svg"])
async def test_a_file_that_could_hold_script_is_only_downloaded(http, workspace, name):
    (file,) = workspace.say(MIA, GENERAL, "", files={name: b"<svg/>"}).files

    response = await http.get(f"/files/{file.id}/shown.png")

    assert response.content_type == "application/octet-stream"
    assert response.headers["Content-Disposition"] == f"attachment; filename*=UTF-8''{name}"


async def test_a_message_for_a_place_that_is_out_of_reach_goes_nowhere_else(http, workspace):
    for address in ({"person": GUS.id, "place": FINANCE.id}, {"place": GENERAL.id, "thread": "1.000001"}):
        response = await http.post("/say", data=address | {"text": "hello"})
        assert await response.json() == {"error": "That conversation is no longer there."}
    assert not workspace.store.messages


async def test_a_click_that_cannot_work_says_why(http, client):
    card = (await client.chat_postMessage(channel=GENERAL.id, text="Card", blocks=CARD))["message"]
    click = {"do": "click", "surface": card["ts"], "block_id": card["blocks"][-1]["block_id"], "value": None}

    async def error(command):
        return (await (await http.post("/do", json={"address": {}, "command": command})).json())["error"]

    assert "did not respond" in await error(click | {"action_id": "approve"})
    assert "no longer there" in await error(click | {"action_id": "gone"})
    assert "Nothing is running" in await error({"do": "stop"})
    assert "cannot read" in await error({"do": "dance"})


async def test_only_its_author_edits_or_deletes_a_message(http, workspace):
    message = workspace.say(MIA, GENERAL, "one")

    async def do(person, **command):
        posted = {"address": {"person": person.id}, "command": command | {"ts": message.ts}}
        return (await (await http.post("/do", json=posted)).json()).get("error")

    assert "only your own" in await do(MAX, do="edit", text="two")
    assert "only your own" in await do(MAX, do="delete")
    assert "cannot be empty" in await do(MIA, do="edit", text=" ")
    assert (await do(MIA, do="edit", text="three"), message.text) == (None, "three")
    assert (await do(MIA, do="delete"), workspace.store.messages) == (None, {})
    assert "no longer there" in await do(MIA, do="delete")


async def test_suggestions_bring_their_file_and_a_mention_where_one_is_needed(http, workspace):
    async def suggest(title, **address):
        await http.post("/do", json={"address": address, "command": {"do": "suggest", "title": title}})
        return list(workspace.store.messages.values())[-1]

    from_outbox = await suggest("Chart a file", place="outbox")
    in_dm = await suggest("Calculate", place="dm")
    by_another = await suggest("Double it", person=MAX.id, place=GENERAL.id, thread=from_outbox.ts)

    assert (from_outbox.text, from_outbox.files[0].name) == ("<@U0SAYSO> Draw this as a chart", "sales.csv")
    assert in_dm.text == "What is 23 times 19?"
    assert (by_another.text, by_another.thread_ts) == ("<@U0SAYSO> Double that & round it", from_outbox.ts)


async def test_a_correction_is_offered_while_a_turn_runs_and_a_follow_up_after_it(workspace, outbox, client):
    suggestions = [
        Suggestion("Ask", "hello"),
        Suggestion("Correct it", "no wait", follows="Ask", steers=True),
        Suggestion("Go on", "and then", follows="Ask"),
    ]
    async with (
        serving(page_app(workspace, outbox, suggestions, "")) as url,
        aiohttp.ClientSession(url) as http,
        http.ws_connect("/live") as socket,
    ):
        await (mia := Visitor(http, socket)).go(person=MIA.id, place=GENERAL.id)
        await mia.suggest("Ask")
        await client.chat_postMessage(channel=GENERAL.id, thread_ts=mia.address["thread"], text="Hello")
        for status, offered in (("processing", "Correct it"), ("active", "Go on")):
            workspace.store.set_status((GENERAL.id, mia.address["thread"]), status)
            await mia.sees(offered, region="thread-footer")
            assert mia.regions["thread-footer"].count('class="chip"') == 1


async def test_a_taken_port_and_a_loose_follow_up_are_named(url, workspace, outbox):
    with pytest.raises(SetupError, match="Set PORT"):
        async with serving(page_app(workspace, outbox, [], ""), urlsplit(url).port):
            pass
    with pytest.raises(ValueError, match="follows 'Nothing'"):
        page_app(workspace, outbox, [Suggestion("Then", "and then", follows="Nothing")], "")

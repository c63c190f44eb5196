"""Each person signs in to an account of their own, and only they work in it."""

import asyncio
import json

import pytest

from bot.errors import SetupError
from bot.playground.workspace import ADA, GENERAL, MAX, MIA
from tests.support.accounts import KEY, Browser, Proxy, ServedTracker, at_the_tracker, link_of, sign_in
from tests.support.bot import sayso
from tests.support.cards import direct_messages
from tests.support.model import call

MIAS, MAXS = "Write the launch post", "Fix the CSV export"


def work(request):
    """Uses the tracker's tool if it has it, and repeats what it is told."""
    last = request.messages[-1]
    if last["role"] == "tool" and not any(
        word in last["content"] for word in ("Connected.", "sign in again")
    ):
        return f"Result: {last['content']}"
    if "tracker_my_issues" not in request.tool_names:
        return call("use_tracker", request="List my open issues")
    return (
        call("tracker_create_issue", title="Order lamps")
        if "file it" in request.text
        else call("tracker_my_issues")
    )


@pytest.fixture
async def tracker(model):
    model.script(work)
    async with ServedTracker() as tracker:
        yield tracker


@pytest.fixture(autouse=True)
async def proxy(team):
    async with Proxy(lambda: team.url) as proxy:
        team.env |= proxy.env()
        yield proxy


async def offer(team, person=MIA, text="my issues?", thread=None):
    asked = team.say(text, thread, by=person, where=team.workspace.dm(person))
    return asked, await team._nth(asked, 1, lambda message: "Connect" in message.labels)


async def connected(team, person=MIA):
    asked, button = await offer(team, person)
    await sign_in(team.workspace, person, button)
    return await team.answer(asked)


async def test_a_request_goes_on_after_the_sign_in_and_each_person_sees_their_own(
    team, workspace, tracker, model
):
    await team.start(tracker.toml())
    asked, button = await offer(team)
    browser = await at_the_tracker(workspace, MIA, button)
    await team.restart()
    await browser.follow("Allow as mia")
    assert "is connected" in browser.page
    assert MIAS in (await team.answer(asked)).text
    await team.shows(button, "is connected")
    assert button.labels == []

    assert MAXS in (answer := await connected(team, MAX)).text
    assert MIAS not in answer.text
    before = len(model.requests)
    assert MIAS in (await team.ask("again", asked)).text
    assert len(model.requests) == before + 2  # nothing stands between the model and the account now


async def test_no_token_reaches_the_database_a_log_the_model_or_slack(team, workspace, tracker, model, proxy):
    bot = await team.spawn(tracker.toml(), SAYSO_LOG_LEVEL="debug", SAYSO_LOG_TEXT="true")
    proxy.target = lambda: bot.url
    answer = await connected(team)
    tracker.issues["mia"] = [token for token, grant in tracker.tokens.items() if grant["kind"] == "access"]
    assert "[secret]" in (await team.ask("again", answer)).text

    tables = await team.sql("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
    stored = [await team.sql(f"SELECT * FROM {each['tablename']}") for each in tables]
    seen = str([stored, bot.log, [each.text for each in model.requests], workspace.calls])
    assert len(tracker.tokens) == 2
    assert [secret for secret in (*tracker.tokens, KEY) if secret in seen] == []


async def test_a_forwarded_link_ties_nobodys_account_to_another(team, workspace, tracker):
    await team.start(tracker.toml())
    asked, button = await offer(team)
    maxs = Browser()
    await maxs.open(link_of(button))
    assert "If you are not Mia" in maxs.page

    mias = await at_the_tracker(workspace, MIA, button)
    await maxs.open()
    assert "<code>" in maxs.page  # Mia's code lets only her own browser on
    await maxs.open(mias.url)  # the tracker's page, forwarded
    back = await maxs.follow("Allow as max", allow_redirects=False)
    await maxs.open(back.headers["Location"])
    assert (maxs.status, await team.sql("SELECT FROM connections")) == (403, [])

    await mias.follow("Allow as mia")
    assert MIAS in (await team.answer(asked)).text


async def test_guessing_the_code_ends_the_sign_in(team, workspace, tracker):
    await team.start(tracker.toml())
    asked, button = await offer(team)
    await (browser := Browser()).open(link_of(button))
    await workspace.click(MIA, button, "Connect")
    for _ in range(5):
        assert "not the code" in (await workspace.submit(MIA, {"code": "x"}))["code"]
    assert "is over" in (await workspace.submit(MIA, {"code": browser.code}))["code"]
    assert "chose not to" in (await team.answer(asked)).text


@pytest.mark.parametrize("how", ["denied there", "not now", "too late"])
async def test_without_a_sign_in_the_turn_ends(team, workspace, tracker, how):
    await team.start(tracker.toml('[approvals]\nexpires = "1s"' if how == "too late" else ""))
    asked = team.say("my issues?", where=workspace.dm(MIA))
    if how != "too late":
        button = await team._nth(asked, 1, lambda message: "Connect" in message.labels)
    if how == "denied there":
        await (await at_the_tracker(workspace, MIA, button)).follow("Deny")
    elif how == "not now":
        await workspace.click(MIA, button, "Not now")
    assert ("in time" if how == "too late" else "chose not to") in (await team.answer(asked)).text
    await workspace.until(lambda: not any("Connect" in each.labels for each in workspace.answers(asked)))


async def test_an_answer_from_another_issuer_is_refused_and_a_second_try_works(team, workspace, tracker):
    await team.start(tracker.toml())
    asked, button = await offer(team)
    tracker.claimed_issuer = "https://other.example.com"
    assert (await sign_in(workspace, MIA, button)).status == 400
    assert [grant["kind"] for grant in tracker.tokens.values()] == ["authorization_code"]  # never redeemed
    tracker.claimed_issuer = None
    await sign_in(workspace, MIA, button)
    assert MIAS in (await team.answer(asked)).text


async def test_an_approved_call_runs_as_its_requester(team, workspace, tracker):
    await team.start(tracker.toml(f'[tools.tracker_create_issue]\napprovers = ["{ADA.id}"]'))
    await connected(team, ADA)
    asked, button = await offer(team, text="file it")
    await sign_in(workspace, MIA, button)
    [copy] = await workspace.until(
        lambda: [m for m in direct_messages(workspace, ADA) if "Approve" in m.labels]
    )
    assert "Runs as Mia, in Mia's own tracker account." in copy.text
    await workspace.click(ADA, copy, "Approve")
    assert "Created the issue as mia" in (await team.answer(asked)).text
    assert ("Order lamps" in tracker.issues["mia"], "Order lamps" in tracker.issues["ada"]) == (True, False)


async def test_asked_in_a_channel_it_answers_by_dm_and_the_asker_can_share(team, workspace, tracker, model):
    await team.start(tracker.toml())
    asked = team.say("@Sayso my issues?")
    assert "direct messages" in (await team.answer(asked)).text
    [heading, *_] = await workspace.until(lambda: direct_messages(workspace, MIA))
    assert "You asked this in #general" in heading.text
    await sign_in(workspace, MIA, await team._nth(heading, 1, lambda message: "Connect" in message.labels))
    answer = await team.answer(heading)
    assert MIAS in answer.text
    assert MIAS not in str([each.text for each in workspace.thread(asked)])

    for _ in range(2):
        await workspace.click(MIA, answer, "Share where you asked")
    shared = await team._nth(asked, 2, lambda message: True)
    assert ("Mia shared this answer" in shared.text, MIAS in shared.text) == (True, True)

    # Connected or not, a channel's turn never gets the account's tools.
    await team.ask("@Sayso and again?", asked)
    assert len([each for each in workspace.answers(asked) if MIAS in each.text]) == 1
    workspace.leave(MIA, GENERAL)
    await workspace.click(MIA, answer, "Share where you asked")
    await team.notice(MIA, "cannot be shared")


async def test_what_an_account_returned_leaves_only_with_a_click(team, workspace, tracker, model, tavily):
    await team.start(tracker.toml())
    answer = await connected(team)
    model.queue(call("web_search", query=MIAS))
    card = await team.card(team.say("look that up", answer))
    assert "tracker" in card.text
    assert tavily.requests == []


async def test_an_expired_token_is_refreshed_once_by_two_replicas(team, workspace, tracker, model, proxy):
    bots = [await team.spawn(tracker.toml()) for _ in range(2)]
    proxy.target = lambda: (bots.reverse(), bots[0].url)[1]  # each page comes from the other replica
    first = await connected(team)
    threads = [first, *[await team.ask("more", where=workspace.dm(MIA)) for _ in range(3)]]
    for grant in tracker.tokens.values():
        grant["ends"] *= grant["kind"] != "access"
    answers = await asyncio.gather(*(team.ask("again", thread) for thread in threads))
    assert [MIAS in each.text for each in answers] == [True] * 4
    assert tracker.refreshes == 1


@pytest.mark.parametrize("fault", ["revoked", "for another audience"])
async def test_a_token_that_is_refused_leads_to_a_new_sign_in(team, workspace, tracker, fault):
    await team.start(tracker.toml())
    answer = await connected(team)
    for grant in tracker.tokens.values():
        grant |= {"ends": 0} if fault == "revoked" else {"resource": "https://other.example.com/mcp"}
    asked, button = await offer(team, thread=answer)
    await sign_in(workspace, MIA, button)
    assert MIAS in (await team.answer(asked)).text


async def test_home_lists_connections_and_disconnect_revokes(team, workspace, tracker):
    await team.start(tracker.toml())
    answer = await connected(team)
    workspace.open_home(MIA)
    home = await workspace.until(lambda: (h := workspace.home(MIA)) and "Disconnect" in h.labels and h)
    await workspace.click(MIA, home, "Disconnect")
    await workspace.until(lambda: "Disconnect" not in workspace.home(MIA).labels)
    assert tracker.tokens == {}
    await offer(team, thread=answer)


async def test_the_key_is_rotated_and_a_wrong_one_loses_nothing(team, tracker):
    await team.start(tracker.toml())
    answer = await connected(team)
    new = "n" * 32
    await team.restart(SAYSO_TOKEN_KEY="w" * 32)
    await team.restart(SAYSO_TOKEN_KEY=f"{new}, {KEY}")
    await team.restart(SAYSO_TOKEN_KEY=new)
    assert MIAS in (await team.ask("again", answer)).text


async def test_a_routine_runs_as_its_owner_with_the_tools_that_read(team, workspace, tracker, model):
    await team.start(tracker.toml())
    answer = await connected(team, MAX)
    model.queue(call("schedule", request="List my issues", cron="0 9 * * MON"))
    asked = team.say("every Monday", answer, by=MAX)
    await workspace.click(MAX, await team.card(asked), "Approve")
    await team.answer(asked)
    before = len(direct_messages(workspace, MAX))
    workspace.open_home(MAX)
    home = await workspace.until(lambda: (h := workspace.home(MAX)) and "Run now" in h.labels and h)
    await workspace.click(MAX, home, "Run now")
    await workspace.until(lambda: any(MAXS in each.text for each in direct_messages(workspace, MAX)[before:]))
    assert [name for name in model.requests[-1].tool_names if "tracker" in name] == ["tracker_my_issues"]


async def test_the_policy_can_keep_a_server_from_somebody(team, workspace, tracker, model):
    await team.start(tracker.toml())
    answer = await connected(team)
    await team.restart(tracker.toml(f'[tools.use_tracker]\nusers = ["{MAX.id}"]'))
    model.queue(call("tracker_my_issues"))
    assert "no tool named" in (await team.ask("again", answer)).text
    assert "tracker" not in json.dumps(model.requests[-1].tool_names)


async def test_the_start_and_doctor_say_what_is_missing(team, workspace, tracker, proxy):
    with pytest.raises(SetupError, match="SAYSO_PUBLIC_URL"):
        await team.start(tracker.toml(), SAYSO_TOKEN_KEY="")
    await team.start()
    tracker.registers = False
    _, output, _ = await sayso("doctor", cwd=team.folder)
    assert f"{proxy.origin} leads to Sayso's sign-in pages" in output
    assert f'issuer = "{tracker.origin}"' in output

    tracker.clients["by-hand"] = [output.split("redirect address ")[1].split(",")[0]]
    await team.restart(tracker.toml(f'client_id = "by-hand"\nissuer = "{tracker.origin}"'))
    assert MIAS in (await connected(team)).text

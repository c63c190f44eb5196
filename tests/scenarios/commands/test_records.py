"""The commands that read what a running bot has stored."""

import csv
import io
import json

import pytest

from bot.playground.workspace import ADA, GENERAL, MAX, MIA, TEAM_ID
from tests.support.model import call, error, json_reply, say
from tests.support.serving import Hold

TRICK = "=1+1 [bold]\x1b]0;title\x07\x9b2J\u202e 北京"
MAIL = call("send_email", to=["max@example.com"], subject="Hello", body=TRICK)
CONTROL_CHARACTERS = set("\x1b\x07\x9b\u202e")


def key_of(message):
    return f"{TEAM_ID}:{GENERAL.id}:{message.ts}"


def records(ran):
    return [json.loads(line) for line in ran.text.splitlines()]


def cells(ran):
    assert ran.raw.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(ran.raw.decode("utf-8-sig"), newline="")))


@pytest.fixture
async def mailed(team, model, workspace, settled):
    """Mia asks for a mail, Max is refused, and Ada approves."""
    await team.start(f'tools.send_email.approvers = ["{ADA.id}"]')
    model.queue(MAIL, "It is sent.")
    asked = team.say(f"@Sayso {TRICK}")
    card = await team.card(asked)
    await workspace.click(MAX, card, "Approve")
    await workspace.click(ADA, card, "Approve")
    await team.answer(asked)
    await settled()
    return asked


async def test_the_audit_record_is_filtered_and_exported_whole(sayso, mailed, monkeypatch):
    monkeypatch.setattr("bot.reports.records.BATCH", 2)
    ran = await sayso("audit")
    lines = records(ran)
    assert [(line["event"], line["person"]) for line in lines] == [
        *[("requested", MIA.id), ("refused", MAX.id), ("vote", ADA.id), ("approved", ADA.id)],
        *[("started", None), ("done", None)],
    ]
    assert lines[0]["detail"]["args"]["body"] == TRICK
    assert not CONTROL_CHARACTERS & set(ran.text)

    assert records(await sayso("audit", "--person", MAX.id)) == lines[1:2]
    assert records(await sayso("audit", "--person", MIA.id, "--tool", "send_email", "--since", "1h")) == lines
    assert records(await sayso("audit", "--since", lines[2]["at"], "--until", lines[4]["at"])) == lines[2:4]
    assert records(await sayso("audit", "--until", lines[-1]["at"][:10])) == lines
    assert records(await sayso("audit", "--tool", "sql_execute")) == []
    table = cells(await sayso("audit", "--format", "csv"))
    assert [json.loads(line["detail"]) for line in table] == [line["detail"] for line in lines]


async def test_feedback_is_exported_with_its_exchange_and_safe_in_a_spreadsheet(
    sayso, team, mailed, workspace, monkeypatch
):
    monkeypatch.setattr("bot.reports.records.BATCH", 1)
    answer = await team.answer(mailed)
    await workspace.click(MIA, answer, "Good answer")
    await workspace.click(MAX, answer, "Bad answer")

    given = records(await sayso("feedback"))
    assert [(each["person"], each["good"]) for each in given] == [(MAX.id, False), (MIA.id, True)]
    assert (given[0]["question"], given[0]["answer"]) == (TRICK, "It is sent.")
    ran = await sayso("feedback", "--format", "CSV", "--person", MIA.id)
    [line] = cells(ran)
    assert line["question"].startswith("'=1+1 [bold]")
    assert not CONTROL_CHARACTERS & set(ran.text)
    assert (await sayso("usage", "--by", "graph")).rows("assistant")[0][-2:] == ["1", "1"]


async def test_a_thread_is_listed_and_shown_by_id_or_link(sayso, team, mailed, model, settled):
    model.queue(call("run_python", code="23 * 19"), "It is\n437.")
    answer = await team.ask("@Sayso what is 23 times 19?", mailed)
    await settled()
    [listed] = (await sayso("threads", "list")).rows(key_of(mailed))
    assert listed[2:4] == ["2", "answered"]
    assert (await sayso("threads", "list", "--person", MAX.id)).text == "No threads.\n"

    shown = (await sayso("threads", "show", key_of(mailed))).text
    rest = shown
    for line in (
        *(
            "U0MIA asked: =1+1 [bold]",
            "saw system:",
            "chose: send_email(",
            "returned: Sent to max@example.com",
        ),
        *("approval of send_email: done · votes: U0ADA", "Turn 2: answered", "messages shown above"),
        *('given: {"code": "23 * 19"}', "returned: 437", "chose: It is 437."),
    ):
        assert line in rest, shown
        rest = rest.partition(line)[2]
    assert not CONTROL_CHARACTERS & set(shown)

    archive = f"https://example.slack.com/archives/{GENERAL.id}/p"
    for link in (
        archive + mailed.ts.replace(".", ""),
        archive + answer.ts.replace(".", ""),
        f"<{archive}1700000000000001?thread_ts={mailed.ts}&amp;cid={GENERAL.id}>",
        f"https://app.slack.com/client/{TEAM_ID}/{GENERAL.id}/thread/{GENERAL.id}-{mailed.ts}",
    ):
        assert (await sayso("threads", "show", link)).text == shown
    alone = (await sayso("threads", "show", key_of(mailed), "--turn", "2", "--full")).text
    assert "Turn 1" not in alone
    assert "saw ai: It is sent." in alone
    assert "  > 437." in alone
    assert "Its turns: 1, 2." in (await sayso("threads", "show", key_of(mailed), "--turn", "7")).refusal
    assert "Copy link" in (await sayso("threads", "show", "yesterday's")).refusal


async def test_a_delegated_graph_is_shown_inside_its_call_and_counted_by_itself(sayso, team, model, settled):
    await team.start()
    done = json_reply({"met": True, "missing": "", "answer": "It is 437."})
    model.queue(json_reply({"steps": ["Multiply"]}), call("run_python", code="23 * 19"), "437", done)
    await team.answer(asked := team.say("@Sayso task: multiply 23 by 19"))
    await settled()
    lines = (await sayso("threads", "show", key_of(asked))).text.split("\n")
    task, plan, execute, python = (
        next(line.index(step) for line in lines if step in line)
        for step in ("tool task", "node plan", "node execute", "tool run_python")
    )
    assert task < plan == execute < python
    assert (await sayso("usage", "--by", "graph")).rows("task")[0][1] == "1"


async def test_a_thread_is_erased_only_once_nothing_waits_there(sayso, team, model, workspace, settled):
    await team.start()
    model.queue(MAIL, "Not sent.")
    asked = team.say("@Sayso mail Max")
    card = await team.card(asked)
    assert "Nothing was erased" in (await sayso("threads", "delete", key_of(asked))).refusal

    await workspace.click(MIA, card, "Deny")
    await team.answer(asked)
    await settled()
    assert (await sayso("threads", "delete", key_of(asked))).code == 0
    assert "no such thread" in (await sayso("threads", "show", key_of(asked))).refusal
    assert await team.sql("SELECT body FROM step_messages UNION SELECT thread_id FROM checkpoints") == []
    assert [line["event"] for line in records(await sayso("audit"))] == ["requested", "denied"]


async def test_status_tells_running_waiting_and_stuck_apart(sayso, team, model):
    await team.start()
    model.queue(MAIL, say("Slowly").held(Hold()))
    await team.card(waiting := team.say("@Sayso mail Max"))
    running = team.say("@Sayso think", by=MAX)
    await model.requests.wait_for(2)

    ran = await sayso("status")
    for line in ("Replicas: 1", "alive", "Running turns: 1", "Stuck turns: none", "Waiting approvals: 1"):
        assert line in ran.text
    assert ran.rows(key_of(running))[0][2] == MAX.id
    assert ran.rows(key_of(waiting))[0][1:4] == ["send_email", MIA.id, "0 of 1"]

    await team.sql("UPDATE jobs SET claimed_at = claimed_at - interval '1 hour'")
    await team.sql("DELETE FROM steps")
    assert (await sayso("status")).rows(key_of(running))[0][-1] == "no step has ended for 60m"

    await team.stop()
    ran = await sayso("status")
    assert "Replicas: none" in ran.text
    assert ran.rows(key_of(running))[0][-1] == "no replica is running"


async def test_status_says_when_a_turn_waits_for_slack_to_come_back(sayso, team, workspace):
    workspace.fault("users.list", error="limit_required")  # so nobody is known beforehand
    await team.start()
    workspace.fault("users.info", error="token_revoked", times=None)
    asked = team.say("@Sayso hello")
    while "failed attempts" not in (ran := await sayso("status")).text:
        assert "Replicas: 1" in ran.text
    assert ran.rows(key_of(asked))[0][-1].endswith("the log says why")


async def test_usage_adds_up_and_an_unknown_price_is_not_zero(sayso, team, model, settled):
    assert (await sayso("usage")).text == "No turns in this time.\n"
    await team.start("prices.known = { input = 2, output = 10 }", SAYSO_MODEL="known")
    model.queue(say("One.").using(1000, 100), error(401), say("Two.").using(3000, 300))
    await team.ask("@Sayso one")
    await team.ask("@Sayso fail")
    await settled()
    await team.restart(SAYSO_MODEL="home-made")
    await team.ask("@Sayso two", by=MAX)
    await settled()

    ran = await sayso("usage")
    assert ran.rows(MIA.id)[0][1:7] == ["2", "1", "0", "1,000", "100", "$0.0030"]
    assert ran.rows(MAX.id)[0][1:7] == ["1", "0", "0", "3,000", "300", "unknown"]
    assert [total[6] for total in ran.rows("Total")] == ["$0.0030 + unknown"] * 3
    assert (await sayso("usage", "--by", "day", "--person", MIA.id)).rows("Total")[0][6] == "$0.0030"


async def test_a_report_migrates_nothing(sayso, empty_database_url):
    for _ in range(2):
        assert "none of Sayso's tables" in (await sayso("audit", DATABASE_URL=empty_database_url)).refusal

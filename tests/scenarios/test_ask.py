"""`sayso ask` as a process, and the examples in docs/clients.md, against the whole bot."""

import asyncio
import json
import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from yarl import URL

from bot.clients.ask.hook import GRACE
from bot.playground.workspace import MAX
from tests.support.bot import SAYSO
from tests.support.cards import opened
from tests.support.clients import DEPLOY, TOKENS, card_of, client_table, open_client

PAGE = (Path(__file__).parents[2] / "docs/clients.md").read_text()
POLICY = client_table(tools=["deploy", "Bash"]) + DEPLOY + DEPLOY.replace("deploy", "Bash")


def example(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def event(command, name="PreToolUse"):
    called = {"tool_name": "Bash", "tool_input": {"command": command}, "tool_use_id": "toolu_1"}
    return json.dumps({"session_id": "1", "cwd": "/project", "hook_event_name": name, **called})


@pytest.fixture
async def shell(team):
    """Starts a line in bash, in a folder with a deploy.sh that notes its runs."""
    await team.start(POLICY, **TOKENS)
    script = team.folder / "deploy.sh"
    script.write_text('#!/bin/sh\necho "ran $1" >> runs\nexit ${2:-0}\n')
    script.chmod(0o755)
    env = {"PATH": f"{Path(SAYSO).parent}:{os.defpath}", "PYTHONPATH": os.environ.get("PYTHONPATH", "")}
    env |= {"SAYSO_URL": team.url, "SAYSO_TOKEN": TOKENS["CI_TOKEN"]}
    started = []

    async def start(line, given="", **more):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
        process = await asyncio.create_subprocess_exec("bash", "-c", line, env=env | more, **pipes)
        started.append(process)
        process.stdin.write(given.encode())
        process.stdin.close()
        return process

    yield start
    for process in started:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def ended(process):
    output, errors = await asyncio.gather(process.stdout.read(), process.stderr.read())
    return await process.wait(), (output or errors).decode()


async def test_a_command_runs_once_approved_across_a_restart_and_never_otherwise(team, workspace, shell):
    approved = await shell("""exec sayso ask deploy '{"env": "prod"}' -- ./deploy.sh 'first one' 3""")
    denied = await shell("exec sayso ask deploy -- ./deploy.sh second")
    stopped = await shell("exec sayso ask deploy -- ./deploy.sh third")
    running = await shell("exec sayso ask deploy -- sh -c 'echo fourth; exec sleep 600'")
    async with open_client(lambda: team.url) as client:
        await client.until_waiting(4)
    port = str(URL(team.url).port)
    await team.stop()
    await approved.stderr.readuntil(b"again")
    await team.start(PORT=port)

    await workspace.click(MAX, card := await card_of(workspace, "./deploy.sh 'first one' 3"), "Approve")
    assert (await ended(approved))[0] == 3
    await team.shows(card, "exited with status 3")
    await workspace.click(MAX, await card_of(workspace, "second"), "Deny")
    status, said = await ended(denied)
    assert (status, said.splitlines()[-1]) == (77, "sayso: Nothing ran. Denied by Max.")
    card = await card_of(workspace, "third")
    stopped.terminate()
    assert (await ended(stopped))[0] == 143
    await team.shows(card, "Withdrawn")
    await workspace.click(MAX, card := await card_of(workspace, "fourth"), "Approve")
    await running.stdout.readline()
    running.terminate()
    assert (await ended(running))[0] == 143
    await team.shows(card, "Outcome unknown")
    assert (team.folder / "runs").read_text() == "ran first one\n"

    expiring = await shell("exec sayso ask deploy -- ./deploy.sh fifth")
    await card_of(workspace, "fifth")
    await team.sql("UPDATE approvals SET expires_at = now() WHERE state = 'pending'")
    assert (await ended(expiring))[0] == 75


async def test_the_examples_work(team, workspace, shell):
    step = yaml.safe_load(example("yaml"))["jobs"]["deploy"]["steps"][-1]
    assert set(step["env"]) == {"SAYSO_URL", "SAYSO_TOKEN"}
    workflow = await shell(step["run"], GITHUB_SHA="c0ffee", GITHUB_ACTOR="lee")
    plain = await shell(f"exec {shlex.quote(sys.executable)} -", example("python"))
    [hook] = json.loads(example("json"))["hooks"]["PreToolUse"][0]["hooks"]
    assert int(re.search(r"--timeout (\d+)", hook["command"])[1]) + GRACE < hook["timeout"]
    agent = await shell(hook["command"], event("git push"))
    for ticket in ("c0ffee", "Release 12", "git push"):
        await workspace.click(MAX, card := await card_of(workspace, ticket), "Approve")
        await team.shows(card, "Done")

    assert [(await ended(each))[0] for each in (workflow, plain)] == [0, 0]
    assert (team.folder / "runs").read_text() == "ran \n" * 2
    status, output = await ended(agent)
    allowed = {"permissionDecision": "allow", "permissionDecisionReason": "Approved by Max."}
    assert (status, json.loads(output)) == (
        0,
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", **allowed}},
    )


async def test_a_request_whose_id_never_came_is_withdrawn_too(team, workspace, shell):
    slow = workspace.fault("usergroups.users.list", stall=True)
    asking = await shell("exec sayso ask deploy")
    await workspace.until(lambda: slow.hits)
    asking.terminate()
    slow.release()
    assert (await ended(asking))[0] == 143
    assert await team.sql("SELECT state FROM approvals") == [{"state": "withdrawn"}]


async def test_the_hook_passes_on_a_send_back_and_withdraws_when_time_is_up(team, workspace, shell):
    sent_back = await shell("exec sayso ask --hook deploy", event("rm -r build", "PermissionRequest"))
    await opened(workspace, MAX, await card_of(workspace, "rm -r build"), "Send back")
    await workspace.submit(MAX, {"reason": "Use make clean"})
    message = "Sayso did not allow this call. Sent back by Max, who wrote: Use make clean"
    decision = {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny", "message": message}}
    assert json.loads((await ended(sent_back))[1]) == {"hookSpecificOutput": decision}

    status, output = await ended(await shell("exec sayso ask --hook --timeout 1", event("ls")))
    assert (status, json.loads(output)["hookSpecificOutput"]["permissionDecision"]) == (0, "deny")
    assert await team.sql("SELECT state FROM approvals WHERE tool = 'Bash'") == [{"state": "withdrawn"}]

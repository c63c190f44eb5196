from collections import Counter

from bot.playground.workspace import BOT, Workspace
from bot.slack.reply.content import footer
from tests.chaos.judge import Judge
from tests.chaos.routines import CHANNEL, RUN_MISSING, RUN_TWICE, Routines


async def test_the_judge_finds_a_run_that_is_missing_or_doubled():
    async with Workspace() as workspace:
        routines = Routines(1, Counter(), workspace)
        routines.causes = dict.fromkeys(["alert-1", "hook-2", "reaction-3"])
        routines.minutes = ["09:00", "09:01", "09:02", "09:03"]
        late = "It stands in for others. Ran for 09:00."
        for text in ("Ran for alert-1.", "Ran for hook-2.", "Ran for hook-2.", late, "Ran for 09:02."):
            blocks = [{"type": "markdown", "text": text}, *footer(1)]
            blocks = [block | {"block_id": str(number)} for number, block in enumerate(blocks)]
            workspace.post(CHANNEL, {"user": BOT.id, "text": text, "blocks": blocks})
        findings = routines.judged(Judge(workspace, [], [], set())).findings

    found = {check: [what for _, what in each] for check, each in findings.items()}
    assert found == {RUN_MISSING: ["reaction-3", "09:03"], RUN_TWICE: ["hook-2"]}

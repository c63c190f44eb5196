"""`sayso routines`, and what is wrong with a host's routine."""

import pytest

from bot.errors import SetupError
from bot.playground.workspace import GENERAL, MIA

DIGEST = f'[routines.digest]\nowner = "{MIA.id}"\nchannel = "{GENERAL.id}"\nrequest = "Sum up."\n'


async def test_the_host_lists_pauses_and_runs(team, workspace, model, sayso):
    with pytest.raises(SetupError, match=r"(?s)Did you mean send_email.*is not set.*Remove remember"):
        await team.start(DIGEST + 'token_env = "UNSET"\ntools = ["send_mail", "remember"]')
    await team.start(DIGEST + 'cron = "0 9 1 1 *"\ntimezone = "Asia/Tokyo"')
    assert "(Asia/Tokyo)" in (await sayso("routines")).text
    await sayso("routines", "pause", "digest")
    assert "Paused, because" in (await sayso("routines", "list", "--person", MIA.id)).text
    assert "sayso.toml" in (await sayso("routines", "delete", "digest")).refusal
    assert "no such routine" in (await sayso("routines", "resume", "digets")).refusal

    model.queue("Summed up.")
    await sayso("routines", "run", "digest")
    await workspace.until(lambda: any(m.text == "Summed up." for m in workspace.store.messages.values()))

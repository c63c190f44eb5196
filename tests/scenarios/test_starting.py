"""What stops the start, and how it is said."""

import socket

import pytest

from bot.errors import SetupError
from tests.support.bot import sayso

BILLING = '[services.billing]\nbase_url = "https://billing.invalid"\n[[tools.http_request.rules]]\n'


@pytest.mark.parametrize(
    ("toml", "env", "named"),
    [
        ("", {"SLACK_BOT_TOKEN": "xoxb-revoked-token"}, "Slack refused SLACK_BOT_TOKEN"),
        ("", {"SLACK_APP_TOKEN": "xapp-revoked-token"}, "Slack refused SLACK_APP_TOKEN"),
        ('[tools.send_mail]\napproval = "forbidden"', {}, "Did you mean send_email?"),
        ("[budgets.reserch]\nsteps = 3", {}, "Did you mean research?"),
        ('[channels.C0GENERAL]\ngraph = "nothing"', {}, "no graph named nothing"),
        ('[channels.general]\ninstructions = "Be terse."', {}, "name the channel by its id"),
        ('[[tools.send_email.rules]]\nwhen.subjet.is = "x"', {}, "Did you mean subject?"),
        (BILLING + 'when.service.is = "biling"', {}, "no service named biling. Did you mean billing?"),
        (BILLING + 'when.method.is = ["post", "patsh"]', {}, "no method named patsh. Did you mean patch?"),
        ("[limits]\nrunning_turn = 3", {}, "running_turns"),
    ],
)
async def test_a_wrong_setting_is_named(team, toml, env, named):
    with pytest.raises(SetupError) as refusal:
        await team.start(toml, **env)
    assert named in str(refusal.value)
    assert "revoked-token" not in str(refusal.value)


async def test_a_taken_port_is_named(team):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(SetupError, match=r"in use\. Set PORT"),
    ):
        await team.start(PORT=str(taken.getsockname()[1]))


async def test_saysos_own_database_is_refused_for_the_sql_tools(team, database_url):
    with pytest.raises(SetupError, match="SAYSO_SQL_URL"):
        await team.start(SAYSO_SQL_URL=database_url)


async def test_variables_that_would_put_bolt_in_oauth_mode_change_nothing(team, model):
    await team.start(SLACK_CLIENT_ID="1.2", SLACK_CLIENT_SECRET="another-program")
    model.queue("Hello.")
    assert (await team.ask("@Sayso hello")).text == "Hello."


@pytest.mark.process
async def test_with_no_settings_the_command_says_what_is_missing(tmp_path):
    code, _, errors = await sayso("run", cwd=tmp_path)
    assert code == 1
    assert "SLACK_BOT_TOKEN is not set" in errors
    assert "Traceback" not in errors

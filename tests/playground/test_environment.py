import os

import pytest

from bot.errors import SetupError
from bot.playground.launch import bot_environment, host_settings


@pytest.fixture
def given(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def given(**host):
        os.environ.update(host)
        return bot_environment(host_settings(), "http://127.0.0.1/demo", "http://127.0.0.1/pages")

    return given


def test_no_other_setting_or_credential_of_the_host_reaches_the_bot(given):
    names = ("SLACK_SIGNING_SECRET", "SMTP_URL", "SAYSO_SQL_URL", "SAYSO_HOST", "SAYSO_EMBEDDING_MODEL")
    others = ("SAYSO_MODEL", "PGHOST", "LANGSMITH_API_KEY", "AWS_SECRET_ACCESS_KEY", "BILLING_TOKEN")
    assert "the-hosts" not in str(given(**dict.fromkeys(names + others, "the-hosts")))


def test_a_hosts_key_never_goes_to_a_stand_in(given):
    env = given(OPENAI_API_KEY="sk-host", TAVILY_API_KEY="tvly-host")
    assert (env["OPENAI_API_KEY"], env["TAVILY_API_KEY"]) == ("sk-host", "tvly-host")
    assert not {"OPENAI_BASE_URL", "TAVILY_BASE_URL"} & env.keys()


def test_a_server_without_a_key_is_used_under_either_name(given):
    env = given(OPENAI_API_BASE="http://127.0.0.1/own", SAYSO_MODEL="small")
    assert (env["OPENAI_BASE_URL"], env["SAYSO_MODEL"]) == ("http://127.0.0.1/own", "small")


def test_a_proxy_serves_the_model_but_not_loopback(given):
    env = given(https_proxy="http://proxy.example:3128", no_proxy="intranet.example")
    proxies = {name: value for name, value in env.items() if "proxy" in name.lower()}
    assert proxies == {
        "ALL_PROXY": "http://proxy.example:3128",
        "NO_PROXY": "127.0.0.1,localhost,intranet.example",
    }


def test_a_slack_token_in_the_models_place_is_refused(given):
    with pytest.raises(SetupError, match="OPENAI_API_KEY holds a Slack"):
        given(OPENAI_API_KEY="xoxb-123")

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from psycopg.conninfo import conninfo_to_dict

from bot.config.files import load_env_file, near_misses
from bot.config.settings import (
    ENV_FILE,
    VARIABLES,
    Settings,
    load_settings,
    normalise_postgres,
    password_of,
    variable,
)
from bot.errors import SetupError

EXAMPLE = (Path(__file__).parents[3] / ".env.example").read_text()


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text="", encoding="utf-8", **environment):
        Path(".env").write_bytes(text.encode(encoding))
        os.environ.update(environment)
        return load_settings()

    return load


def test_the_example_lists_every_setting_with_its_default(load):
    uncommented = re.sub(r"(?m)^# (?=[A-Z_]+=)", "", EXAMPLE)
    assert sorted(re.findall(r"(?m)^(\w+)=", uncommented)) == sorted(map(variable, Settings.model_fields))
    assert load() == load(uncommented)


def test_the_environment_wins_unless_it_is_empty(load):
    text = "PORT=1\nSAYSO_MODEL=small\nSAYSO_MODEL=\nLANGSMITH_PROJECT=tea"
    settings = load(text, PORT="2", SAYSO_MODEL="", OPENAI_BASE_URL=" ")
    assert (settings.port, settings.model, settings.openai_base_url) == (2, "small", None)
    assert os.environ["LANGSMITH_PROJECT"] == "tea"
    assert "OPENAI_BASE_URL" not in os.environ


def test_other_programs_variables_are_left_alone(load):
    names = (
        "HOST MODEL SMTP_PORT SMTP_USER SLACK_USER_TOKEN OPENAI_API_TYPE DATABASE_URL_TEST TEST_DATABASE_URL"
    )
    assert load() == load("\n".join(f"{name}=x" for name in names.split()), SAYSO_PORT="tcp://sayso:80")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffSAYSO_MODEL=small\r\nPORT=8\r\n",
        "export SAYSO_MODEL = 'small'  # cheap\n\n  PORT=\"8\"",
        "SAYSO_MODEL=small \t\rPORT=8\r",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(load, text):
    settings = load(text)
    assert (settings.model, settings.port) == ("small", 8)


def test_addresses_are_tidied(load):
    settings = load(
        OPENAI_API_BASE="http://localhost/v1/chat/completions/", SLACK_API_URL="http://localhost/api"
    )
    assert settings.openai_base_url == settings.embedding_base_url == "http://localhost/v1"
    assert settings.slack_api_url == "http://localhost/api/"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\nSLACK_BOT_TOKNE=hunter2", "line 3.*Did you mean SLACK_BOT_TOKEN"),
        ("SAYSO_PORT=1", "Did you mean PORT"),
        ("SAYSO_TIMEOUT=1", "Did you mean SAYSO_MODEL_TIMEOUT"),
        ("OPENAI_API_KEY: hunter2", "line 1: write NAME=value"),
        ("OPENAI_API_KEY=\nhunter2", "line 2: write NAME=value"),
        ('OPENAI_API_KEY="hunter2', "line 1: .*quotation"),
        ("OPENAI_API_KEY=Bearer hunter2", "OPENAI_API_KEY: .*quotation"),
        ("SAYSO_MODEL=“small”", "quotation"),
        ("PORT=http\nSAYSO_TEMPERATURE=3", "PORT: .*\n.*SAYSO_TEMPERATURE"),
        ("OPENAI_BASE_URL=localhost:11434", "OPENAI_BASE_URL: .*http://$"),
        ("SMTP_URL=smtp://a:hunter2@localhost", "SMTP_FROM"),
        ("SMTP_URL=smtp://a:hunter2/x@localhost", "SMTP_URL: .*%2F"),
        ("SMTP_FROM=Sayso", "SMTP_FROM"),
        ("DATABASE_URL=mysql://a:hunter2@localhost/db", "DATABASE_URL: write it as postgresql"),
        ("DATABASE_URL=postgres://a:hunter2/x@localhost/db", "%2F"),
        ("DATABASE_URL=postgres://a:hunter2%@localhost/db", "%25"),
        ("DATABASE_URL=postgres://a:hunter2@localhost/db?sslmood=on", "no option sslmood"),
    ],
)
def test_a_mistake_is_named_and_no_secret_is_shown(load, text, message):
    with pytest.raises(SetupError, match=message) as raised:
        load(text)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_refused_by_name(load, encoding):
    with pytest.raises(SetupError, match="UTF-8"):
        load("SAYSO_MODEL=café", encoding)


@pytest.mark.skipif(sys.platform == "darwin", reason="the environment is always UTF-8 there")
@pytest.mark.process
def test_text_that_the_locale_cannot_hold_is_named(tmp_path):
    (tmp_path / ".env").write_text("SAYSO_MODEL=café", encoding="utf-8")
    result = subprocess.run(
        [sys.executable, "-c", "from bot.config.settings import load_settings; load_settings()"],
        cwd=tmp_path,
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"},
        capture_output=True,
        text=True,
    )
    assert re.search("SAYSO_MODEL: .*PYTHONUTF8=1", result.stderr.splitlines()[-1])


@pytest.mark.parametrize(
    ("url", "extra"),
    [
        ("postgres://ada:p%40ss@db:5433/app", {}),
        ("postgresql+asyncpg://ada:p@ss@db:5433/app?ssl=require", {"sslmode": "require"}),
        ("jdbc:postgresql://db:5433/app?user=ada&password=p@ss&ssl=true", {"sslmode": "require"}),
        ("psql 'postgresql://ada:p%40ss@db:5433/app?sslmode=no-verify'", {"sslmode": "require"}),
        ("postgres://ada:p%40ss@db:5433/app?schema=bot&connection_limit=1", {"options": "-csearch_path=bot"}),
        ("host=db port=5433 dbname=app user=ada password=p@ss", {}),
    ],
)
def test_each_spelling_names_the_same_database(url, extra):
    expected = {"host": "db", "port": "5433", "dbname": "app", "user": "ada", "password": "p@ss"}
    assert conninfo_to_dict(normalise_postgres(url)) == expected | extra


@given(st.text(st.characters(codec="utf-8", min_codepoint=1), min_size=1))
def test_any_encoded_password_survives(password):
    assert password_of(normalise_postgres(f"postgres://ada:{quote(password, safe='')}@db/app")) == password


@pytest.mark.parametrize(
    ("bot", "app", "signing", "message"),
    [
        (None, None, None, "SLACK_BOT_TOKEN is not set.*\n.*SLACK_APP_TOKEN.*SLACK_SIGNING_SECRET"),
        ("xapp-1", "xoxb-1", None, "swapped"),
        ("xoxp-1", "xapp-1", None, "SLACK_BOT_TOKEN does not start with xoxb-"),
        ("xoxb-1", "abc", None, "SLACK_APP_TOKEN does not start with xapp-"),
        ("xoxb-1", None, "xapp-1", "SLACK_SIGNING_SECRET holds a token"),
    ],
)
def test_wrong_slack_credentials_are_named(bot, app, signing, message):
    with pytest.raises(SetupError, match=message):
        Settings(slack_bot_token=bot, slack_app_token=app, slack_signing_secret=signing).require_slack()


def test_only_openai_itself_needs_a_key():
    Settings(openai_base_url="http://localhost:11434/v1").require_model()
    for url in (None, "https://api.openai.com/v1"):
        with pytest.raises(SetupError, match="OPENAI_API_KEY is not set"):
            Settings(openai_base_url=url).require_model()


def test_secrets_include_passwords_inside_addresses():
    settings = Settings(
        tavily_api_key="tvly-1",
        database_url="postgres://ada:one%2F@db/app",
        sql_url="host=db password=two",
        smtp_url="smtps://ada:three@mail",
        smtp_from="Sayso <sayso@example.com>",
        openai_base_url="https://ada:four@gateway/v1",
    )
    assert {"tvly-1", "one/", "one%2F", "two", "three", "four"} <= set(settings.secrets())


def test_secrets_include_the_keys_for_a_collector_of_traces(monkeypatch):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "authorization=Basic%20YWRhOm9uZQ==, tenant=sales")
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_TRACES_HEADERS", "X-Key: 0123456789abcdef")
    assert set(Settings().secrets()) == {"Basic%20YWRhOm9uZQ==", "Basic YWRhOm9uZQ==", "0123456789abcdef"}


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("DATABASE_URI", "DATABASE_URL"),
        ("SLACK_API_TOKEN", "SLACK_APP_TOKEN"),
        ("OPENAI_API_KEYS", "OPENAI_API_KEY"),
        ("port", "PORT"),
        ("slack_bot_token", "SLACK_BOT_TOKEN"),
    ],
)
def test_a_similar_name_that_a_project_may_own_gets_a_warning(load, name, meant):
    assert load() == load(f"{name}=hunter2")
    assert os.environ[name] == "hunter2"
    [warning] = near_misses(ENV_FILE, VARIABLES)
    assert re.search(f"{name}.*{meant}", warning)
    assert "hunter2" not in warning


def test_a_projects_env_file_may_hold_our_settings(tmp_path):
    (tmp_path / ".env").write_text("SAYSO_MODEL=small")
    load_env_file(tmp_path / ".env", ())
    assert os.environ["SAYSO_MODEL"] == "small"

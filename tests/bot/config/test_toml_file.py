from datetime import timedelta

import pytest

from bot.config.files import read_config
from bot.errors import SetupError
from graphs.options import Duration, Options


class Rule(Options):
    approvers: tuple[str, ...] = ()
    expires: Duration = timedelta(hours=1)


class Command(Options):
    command: str


class Config(Options):
    prompt: str = ""
    default: Rule = Rule()
    tools: dict[str, Rule] = {}
    rules: tuple[Rule, ...] | None = None
    server: Command | Rule | None = None


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "sayso.toml"
        path.write_bytes(text.encode())
        return read_config(path, Config)

    return read


def test_an_absent_or_empty_file_gives_the_defaults(read, tmp_path):
    assert read_config(tmp_path / "absent.toml", Config) == read("") == read("\ufeff\r\n") == Config()


def test_a_file_from_windows_reads_the_same(read):
    text = 'prompt = """Café\nau lait"""\n[default]\nexpires = "5m"\n'
    expected = Config(prompt="Café\nau lait", default=Rule(expires="5m"))
    assert read(text) == read("\ufeff" + text.replace("\n", "\r\n")) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("promt = ''", "promt: unknown key. Did you mean prompt"),
        ("[Default]", "Did you mean default"),
        ("[tools.mail]\naprovers = []", "tools.mail.aprovers: .*Did you mean approvers"),
        ("[[rules]]\n[[rules]]\nexpire = '1h'", r"rules\[2\].expire: .*Did you mean expires"),
        ("[server]\ncomand = 'x'", "Did you mean command"),
        ("expires = '1h'", r"under \[default\]"),
        ("[default]\nprompt = ''", "at the top"),
        ("[default]\nzzz = 1", "The keys here are approvers, expires"),
        ("[default]\napprovers = 'U1'\nexpires = 5", "approvers: .*a list.*\n.*expires: write a number"),
        ("\nprompt = hello", "line 2.*needs quotation marks"),
        ("```toml\nprompt = ''\n```", "line 1.*Remove the lines of ```"),
        ("prompt = “hello”", "line 1.*straight"),
        ('prompt = "C:\\Users"', "backslashes"),
        ('prompt = """open', "not valid TOML"),
        pytest.param("a = " + "[" * 5000, "too deeply", id="deep"),
        pytest.param("#" * 1_000_001, "too large", id="large"),
    ],
)
def test_a_mistake_is_named_with_its_fix(read, text, message):
    with pytest.raises(SetupError, match=message):
        read(text)


def test_a_folder_in_the_files_place_is_named(tmp_path):
    with pytest.raises(SetupError, match="Is a directory"):
        read_config(tmp_path, Config)

import psycopg
import pytest
from typer.testing import CliRunner

from bot.cli.knowledge import app
from bot.errors import SetupError


@pytest.fixture
def sayso(database_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", database_url)
    monkeypatch.setattr(
        "bot.observability.logs.configure_logging", lambda settings: None
    )  # it would outlast the test
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/leave.md").write_text("# Leave\n[bold]25\x1b[2J vacation days")
    (tmp_path / "docs/logo.png").write_bytes(b"")
    return lambda *args: CliRunner().invoke(app, args)


def test_a_folder_is_added_listed_searched_and_removed(sayso):
    assert sayso("add", "docs", "--channel", "C2").output == (
        "docs: 1 added, 0 updated, 0 unchanged, 0 dropped. Searchable in C2.\n"
        "Left out other kinds of file: .png (1).\n"
    )
    assert "documents: 1, passages: 1" in sayso("list").output
    assert sayso("search", "how", "much", "vacation").output == (
        "docs/leave.md › Leave\n    # Leave\n    [bold]25\ufffd[2J vacation days\n"
    )
    assert sayso("search", "vacation", "--channel", "C1").output == "Nothing matches.\n"
    assert "1 unchanged, 0 dropped. Searchable in every" in sayso("add", "docs/", "--everywhere").output
    assert sayso("remove", "docs").exit_code == 0
    assert "no collections" in sayso("list").output


def test_an_unreadable_document_is_named_and_fails_the_run(sayso, tmp_path):
    (tmp_path / "docs/cut.pdf").write_text("%PDF-1.7")
    result = sayso("add", "docs")
    assert result.exit_code == 1
    assert "1 added" in result.stdout
    assert "Could not read cut.pdf. It seems to be damaged" in result.stderr


def test_mistakes_name_their_fix(sayso):
    assert "An ID looks like" in str(sayso("add", "docs", "--channel", "#people").exception)
    assert "not both" in str(sayso("add", "docs", "--channel", "C1", "--everywhere").exception)
    sayso("add", "docs/leave.md")
    assert "Collections: leave.md" in str(sayso("remove", "leave").exception)


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["", "--name", "docs"], "The path is empty"),
        (["docs", "--channel", "GENERAL"], "not a channel ID"),
        (["loop"], "Too many levels of symbolic links"),
        (["~nouser/x"], "No such user"),
    ],
)
def test_a_path_or_channel_that_means_nothing_is_refused(sayso, tmp_path, args, said):
    (tmp_path / "loop").symlink_to("loop")
    assert said in str(sayso("add", *args).exception)


def test_a_command_that_only_reads_creates_nothing(sayso, empty_database_url, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", empty_database_url)
    for args in (["list"], ["search", "x"], ["remove", "x"]):
        assert isinstance(sayso(*args).exception, SetupError)
    with psycopg.connect(empty_database_url) as connection:
        assert connection.execute("SELECT FROM pg_tables WHERE schemaname = 'public'").fetchall() == []
    monkeypatch.delenv("DATABASE_URL")
    assert "There is no database" in str(sayso("list").exception)
    assert [path.name for path in tmp_path.iterdir()] == ["docs"]

"""The docs' examples are valid, and what they name exists."""

import re
import shlex
from pathlib import Path

import pytest
import typer.main

from bot.cli import app
from bot.config.files import read_config
from bot.config.tables import Config
from graphs.runtime.budget import limits_for

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def fences(page, language):
    return re.findall(rf"^ *```{language}\n(.*?)^ *```", page.read_text(), re.DOTALL | re.MULTILINE)


def parsed(toml, folder):
    (folder / "sayso.toml").write_text(toml)
    return read_config(folder / "sayso.toml", Config)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_toml_examples_are_valid_and_stated_defaults_are_the_defaults(page, tmp_path):
    text = page.read_text()
    for toml in fences(page, "toml"):
        is_default = parsed(toml, tmp_path).model_dump() == Config().model_dump()
        introduction = text[: text.index(toml)].splitlines()[-3]
        assert is_default or not introduction.startswith("These are the defaults"), toml


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists()
        assert not anchor or anchor in anchors(linked)


@each_page
def test_commands_and_their_options_exist(page):
    lines = [line for fence in fences(page, "sh") for line in fence.replace("\\\n", " ").splitlines()]
    lines += re.findall(r"`([^`\n]+)`", page.read_text())
    for line in lines:
        if not (match := re.match(r"(?:\$ |\.venv/bin/)?sayso ([^|>]*)", line)):
            continue
        command, words = typer.main.get_command(app), shlex.split(match[1], comments=True)
        words = words[: words.index("--")] if "--" in words else words  # the rest is another program's
        while words and hasattr(command, "commands") and not words[0].startswith("-"):
            command = command.commands[words.pop(0)]
        options = {
            "--help",
            *(name for each in command.params for name in (*each.opts, *each.secondary_opts)),
        }
        assert {word.partition("=")[0] for word in words if word.startswith("--")} <= options, line


@each_page
def test_the_source_files_that_it_names_exist(page):
    paths = re.findall(r"`((?:bot|graphs|tests)/[\w/.]+)`", page.read_text())
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_leads_to_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []


def test_every_table_of_the_configuration_is_listed():
    text = (ROOT / "docs/configuration.md").read_text()
    assert [name for name in Config.model_fields if not re.search(rf"`\[{name}[].]", text)] == []


@pytest.mark.parametrize("graph", ["assistant", "research", "task", "travel"])
def test_the_table_of_budgets_is_true(graph):
    limits = limits_for(graph, {})
    minutes = limits.time.seconds // 60
    row = f"| `{graph}` | {limits.steps} | {minutes}m | {limits.tokens:,} | {limits.dollars:g} |"
    assert row in (ROOT / "docs/configuration.md").read_text()

"""Runs the checks and prints what they find. Each stands alone, so one failure hides no other."""

import textwrap
from collections import Counter
from collections.abc import AsyncIterator, Callable

import typer
from langchain_core.tools import ToolException

from bot.config.settings import Settings
from bot.config.tables import CONFIG_FILE, Config, load_config
from bot.doctor.accounts import check_accounts
from bot.doctor.database import check_database
from bot.doctor.findings import Finding, fail, ok, skip
from bot.doctor.models import check_models
from bot.doctor.python import check_python
from bot.doctor.services import check_clients, check_mail, check_search, check_sql
from bot.doctor.slack import check_slack
from bot.doctor.tools import check_tools
from bot.errors import SetupError
from bot.observability import logs
from bot.terminal import printable, say
from graphs.runtime.secrets import mask_for_logs
from graphs.text import one_line

_COLOURS = {"ok": "green", "warn": "yellow", "FAIL": "red"}


async def print_report(load_settings: Callable[[], Settings]) -> bool:
    """Prints each finding as it comes. False if any is a failure."""
    counts: Counter[str] = Counter()
    async for subject, (level, text) in _examine(load_settings):
        counts[level] += 1
        first, newline, more = printable(text).partition("\n")
        label = typer.style(f"{level:4}", fg=_COLOURS.get(level))
        typer.echo(f"{label}  {subject:10}  {first}{newline}{textwrap.indent(more, ' ' * 6)}")
    say(f"\nFailures: {counts['FAIL']}. Warnings: {counts['warn']}.")
    return not counts["FAIL"]


async def _examine(load_settings: Callable[[], Settings]) -> AsyncIterator[tuple[str, Finding]]:
    settings = config = None
    try:
        settings = load_settings()
        logs.configure_logging(settings.model_copy(update={"log_level": "error"}))  # warnings are findings
        yield "Settings", ok("The environment and .env are well formed.")
    except SetupError as error:
        yield "Settings", fail(str(error))
    try:
        config = load_config()
        state = "It is well formed." if CONFIG_FILE.exists() else "There is none, so the defaults apply."
        yield "sayso.toml", ok(state)
    except SetupError as error:
        yield "sayso.toml", fail(mask_for_logs(str(error)))
    if settings is None:  # a default in place of a mistyped address would send a key to the wrong server
        yield "The rest", skip("Not checked until the settings are right.")
        return
    usable = config or Config()
    checks = {
        "Slack": check_slack(settings, usable),
        "Database": check_database(settings, usable),
        "Model": check_models(settings, usable),
        "Search": check_search(settings, usable),
        "Mail": check_mail(settings),
        "SQL": check_sql(settings, usable),
        "Python": check_python(usable),
        "Clients": check_clients(usable),
        "Accounts": check_accounts(settings, usable),
        "Tools": check_tools(settings, config),
    }
    for subject, check in checks.items():
        try:
            async for level, text in check:  # only a problem quotes a server
                yield subject, Finding(level, mask_for_logs(text) if level in ("warn", "FAIL") else text)
        except (SetupError, ToolException) as error:
            yield subject, fail(mask_for_logs(str(error)))
        except Exception as error:
            cause = one_line(mask_for_logs(str(error)), 300)
            yield subject, fail(mask_for_logs(f"The check broke off with {type(error).__name__}: {cause}"))

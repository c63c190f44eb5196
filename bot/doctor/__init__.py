"""Checks what a first start gets wrong. Each check stands alone, so one failure hides no other."""

from collections.abc import AsyncIterator, Callable

from langchain_core.tools import ToolException

from bot.config.settings import Settings
from bot.config.tables import CONFIG_FILE, Config, load_config
from bot.doctor.database import check_database
from bot.doctor.findings import Finding, Findings
from bot.doctor.services import check_mail, check_model, check_search, check_sql
from bot.doctor.slack import check_slack
from bot.doctor.tools import check_tools
from bot.errors import SetupError
from bot.observability import logs
from graphs.runtime.secrets import mask_for_logs
from graphs.text import one_line


async def examine(load_settings: Callable[[], Settings]) -> AsyncIterator[tuple[str, Finding]]:
    settings = config = None
    try:
        settings = load_settings()
        logs.configure_logging(settings.model_copy(update={"log_level": "error"}))  # warnings are findings
        yield "Settings", Finding("ok", "The environment and .env are well formed.")
    except SetupError as error:
        yield "Settings", Finding("FAIL", str(error))
    try:
        config = load_config()
        state = "It is well formed." if CONFIG_FILE.exists() else "There is none, so the defaults apply."
        yield "sayso.toml", Finding("ok", state)
    except SetupError as error:
        yield "sayso.toml", Finding("FAIL", mask_for_logs(str(error)))
    if settings is None:  # a default in place of a mistyped address would send a key to the wrong server
        yield "The rest", Finding("skip", "Not checked until the settings are right.")
        return
    usable = config or Config()
    checks = {
        "Slack": check_slack(settings, usable),
        "Database": check_database(settings, usable),
        "Model": check_model(settings),
        "Search": check_search(settings, usable),
        "Mail": check_mail(settings),
        "SQL": check_sql(settings, usable),
        "Tools": check_tools(settings, config),
    }
    for subject, check in checks.items():
        async for finding in _catching_errors(check):
            # Only a problem quotes a server.
            is_problem = finding.level in ("warn", "FAIL")
            yield subject, Finding(finding.level, mask_for_logs(finding.text)) if is_problem else finding


async def _catching_errors(check: Findings) -> Findings:
    try:
        async for finding in check:
            yield finding
    except (SetupError, ToolException) as error:
        yield Finding("FAIL", str(error))
    except Exception as error:
        cause = one_line(mask_for_logs(str(error)), 300)
        yield Finding("FAIL", f"The check broke off with {type(error).__name__}: {cause}")

"""What the playground's bot gets of the host's environment: its model and search keys, and no more."""

import os
import re

from pydantic import SecretStr

from bot.config.settings import Settings, load_settings, variable

DEMO_MODEL = "demo"

_MODEL = ("openai_api_key", "openai_base_url", "model", "temperature", "model_timeout", "reasoning_effort")
_SEARCH = ("tavily_api_key", "tavily_base_url")
_LOGS = ("log_level", "log_text")
# An allowlist, so that a new setting is left out by default.
_SYSTEM = re.compile(
    r"PATH|HOME|USER|LOGNAME|LANG|TZ|TMPDIR|(LC|XDG|SSL_CERT|FONTCONFIG|LD|DYLD)_\w+|PYTHON\w+|MPLCONFIGDIR"
)


def host_settings() -> Settings:
    settings = load_settings(only=("port", "data_dir", *_MODEL, *_SEARCH, *_LOGS))
    if has_model(settings):
        settings.require_model()
    return settings


def has_model(settings: Settings) -> bool:
    return bool(settings.openai_api_key or settings.openai_base_url)


def label(settings: Settings) -> str:
    model = settings.model if has_model(settings) else "Scripted demo model"
    return f"{model} · {'web search' if settings.tavily_api_key else 'sample pages'}"


def bot_environment(settings: Settings, model_url: str, search_url: str) -> dict[str, str]:
    """The two addresses are those of the stand-ins, for a host without keys."""
    env = {name: value for name, value in os.environ.items() if _SYSTEM.fullmatch(name)}
    env |= _proxy() | _variables(settings, _LOGS) | {"OPENAI_API_KEY": "unused"}
    if has_model(settings):
        env |= {name: value for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID") if (value := os.getenv(name))}
        env |= _variables(settings, _MODEL)
    else:
        env |= {"OPENAI_BASE_URL": model_url, "SAYSO_MODEL": DEMO_MODEL}
    if settings.tavily_api_key:
        return env | _variables(settings, _SEARCH)
    return env | {"TAVILY_BASE_URL": search_url, "TAVILY_API_KEY": "tvly-sample-pages"}


def _variables(settings: Settings, fields: tuple[str, ...]) -> dict[str, str]:
    values = {variable(field): getattr(settings, field) for field in fields}
    return {
        name: value.get_secret_value() if isinstance(value, SecretStr) else str(value)
        for name, value in values.items()
        if value is not None
    }


def _proxy() -> dict[str, str]:
    """Passed as ALL_PROXY, because Slack's client would send even loopback through HTTPS_PROXY."""
    known = {name.upper(): value for name, value in os.environ.items() if value}
    if not (proxy := known.get("HTTPS_PROXY") or known.get("ALL_PROXY") or known.get("HTTP_PROXY")):
        return {}
    direct = filter(None, ["127.0.0.1", "localhost", known.get("NO_PROXY")])
    return {"ALL_PROXY": proxy, "NO_PROXY": ",".join(direct)}

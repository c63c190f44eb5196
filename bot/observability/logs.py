"""Sends Sayso's logs and its libraries' through one pipeline to stderr, with secrets removed."""

import logging
import re
import sys
from collections.abc import Iterable
from urllib.parse import quote

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

from bot.config.settings import Settings

# What Slack hands out at run time is in no setting.
_SLACK_CREDENTIAL = r"(?:xox[a-z]|xapp)-[\w-]{8,}|ticket=[\w-]+"
_AUTH_SCHEME = re.compile(r"^(?:bearer|basic|token) +", re.IGNORECASE)
_DEEPEST = 4


def configure_logging(settings: Settings) -> None:
    """A field named `text` is for what people wrote, and is dropped unless SAYSO_LOG_TEXT is on."""
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    as_json = settings.log_format == "json"
    hide_secrets(*settings.secrets())
    pipeline: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.format_exc_info,
        *([] if settings.log_text else [_drop_text]),
        _redactor,
        structlog.processors.TimeStamper(fmt="iso" if as_json else "%H:%M:%S", utc=as_json),
        structlog.processors.JSONRenderer()
        if as_json
        else structlog.dev.ConsoleRenderer(
            colors=sys.stderr.isatty(), exception_formatter=structlog.dev.plain_traceback
        ),
    ]
    structlog.configure(
        processors=pipeline,
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[structlog.stdlib.add_logger_name],
            processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, *pipeline],
        )
    )
    # Never below warnings, because libraries log whole requests at their lower levels.
    handler.setLevel(max(level, logging.WARNING))
    logging.basicConfig(handlers=[handler], level=handler.level, force=True)
    logging.captureWarnings(True)


def hide_secrets(*secrets: str) -> None:
    """Keeps credentials that are in no setting, such as a service's, out of every later line."""
    # A header's value is "Bearer abc", and an error may quote its second half alone.
    _redactor.add({*secrets, *(_AUTH_SCHEME.sub("", secret.strip()) for secret in secrets)})


def redacted(text: str) -> str:
    return str(_redactor.clean(text, 0))


def _drop_text(_logger: WrappedLogger, _method: str, event: EventDict) -> EventDict:
    event.pop("text", None)
    return event


class _Redactor:
    """Works on values and not on the finished line, whose escaping would disguise a secret."""

    def __init__(self) -> None:
        self._forms: set[str] = set()
        self._pattern = re.compile(_SLACK_CREDENTIAL)

    def add(self, secrets: Iterable[str]) -> None:
        for secret in filter(str.strip, secrets):
            self._forms |= {secret, repr(secret)[1:-1], quote(secret, safe="", errors="replace")}
        longest_first = sorted(self._forms, key=len, reverse=True)
        self._pattern = re.compile("|".join([*map(_as_pattern, longest_first), _SLACK_CREDENTIAL]))

    def __call__(self, _logger: WrappedLogger, _method: str, event: EventDict) -> EventDict:
        return {key: self.clean(value, _DEEPEST) for key, value in event.items()}

    def clean(self, value: object, depth: int) -> object:
        if value is None or isinstance(value, int | float):
            return value
        if depth and isinstance(value, dict):
            return {self.clean(str(key), 0): self.clean(item, depth - 1) for key, item in value.items()}
        if depth and isinstance(value, list | tuple):
            return [self.clean(item, depth - 1) for item in value]
        return self._pattern.sub("[redacted]", repr(value) if isinstance(value, Exception) else str(value))


def _as_pattern(secret: str) -> str:
    # A stand-in key such as "x" would otherwise be cut out of every word that contains it.
    escaped = re.escape(secret)
    return escaped if len(secret) >= 6 else rf"(?<!\w){escaped}(?!\w)"


_redactor = _Redactor()

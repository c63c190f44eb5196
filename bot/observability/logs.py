"""Sends Sayso's logs and its libraries' through one pipeline to stderr, with secrets removed."""

import logging
import sys

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

from bot.config.settings import Settings
from graphs.runtime.secrets import mask_for_logs, register_secrets

_DEEPEST = 4


def configure_logging(settings: Settings) -> None:
    """A field named `text` is for what people wrote, and is dropped unless SAYSO_LOG_TEXT is on."""
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    as_json = settings.log_format == "json"
    register_secrets(*settings.secrets())

    def redact(_logger: WrappedLogger, _method: str, event: EventDict) -> EventDict:
        """Works on values and not on the finished line, whose escaping would disguise a secret."""
        if not settings.log_text:
            event.pop("text", None)
        return {key: _masked(value, _DEEPEST) for key, value in event.items()}

    pipeline: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.format_exc_info,
        redact,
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


def _masked(value: object, depth: int) -> object:
    if value is None or isinstance(value, int | float):
        return value
    if depth and isinstance(value, dict):
        return {_masked(str(key), 0): _masked(item, depth - 1) for key, item in value.items()}
    if depth and isinstance(value, list | tuple):
        return [_masked(item, depth - 1) for item in value]
    return mask_for_logs(repr(value) if isinstance(value, Exception) else str(value))

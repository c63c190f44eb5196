import json
import os
import subprocess
import sys

import pytest

# Logging is configured once for a whole process, so each test has its own.
PROGRAM = """
import logging, os, structlog
from bot.observability.logs import configure_logging
from graphs.runtime.secrets import register_secrets
from bot.config.settings import Settings

configure_logging(Settings())
log, library, key = structlog.get_logger(), logging.getLogger("library"), os.environ["OPENAI_API_KEY"]
structlog.contextvars.bind_contextvars(thread="T1")
log.debug("detail")
log.info("asked", text="What I wrote", count=3, sent={"headers": [key]}, token="xoxb-12345-hunter2")
library.info("A whole request")
try:
    raise ValueError(key, 'hunter2"pass')
except ValueError:
    log.exception("failed")
    library.exception("Could not use %s", key)
register_secrets("Bearer hunter2/late", "", " ")
log.warning("A service said hunter2/late", url="/tickets?key=hunter2%2Flate")
"""


def logged(**variables):
    secrets = {"OPENAI_API_KEY": "sk-hunter2\\key", "DATABASE_URL": "postgres://ada:hunter2%22pass@db/app"}
    environment = os.environ | secrets | variables
    result = subprocess.run([sys.executable, "-c", PROGRAM], env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, ""), result.stderr
    assert "hunter2" not in result.stderr
    assert "A whole request" not in result.stderr
    return result.stderr


@pytest.mark.process
def test_a_pipe_gets_json_lines_without_secrets_or_peoples_text():
    asked, failed, foreign, late = map(json.loads, logged().splitlines())
    assert (asked["count"], asked["sent"], "text" in asked) == (3, {"headers": ["[redacted]"]}, False)
    assert (foreign["logger"], foreign["event"]) == ("library", "Could not use [redacted]")
    assert (late["event"], late["url"]) == ("A service said [redacted]", "/tickets?key=[redacted]")
    for line in (failed, foreign):
        assert (line["thread"], line["level"]) == ("T1", "error")
        assert "ValueError: ('[redacted]', '[redacted]')" in line["exception"]


@pytest.mark.process
def test_the_console_format_can_show_detail_and_text():
    output = logged(SAYSO_LOG_FORMAT="console", SAYSO_LOG_LEVEL="DEBUG", SAYSO_LOG_TEXT="yes")
    assert "detail" in output
    assert "What I wrote" in output
    assert output.count("Traceback") == 2

"""The process's secrets, and the one way to keep them out of text."""

import json
import re
from collections.abc import Iterable
from urllib.parse import quote

_AUTH_SCHEME = re.compile(r"^(?:bearer|basic|token) +", re.IGNORECASE)
# What Slack hands out at run time is in no setting.
_SLACK_CREDENTIAL = r"(?:xox[a-z]|xapp)-[\w-]{8,}|ticket=[\w-]+"
_NOTHING = "(?!)"

_known: set[str] = set()
_in_text = re.compile(_NOTHING)
_in_logs = re.compile(_SLACK_CREDENTIAL)


def register_secrets(*secrets: str) -> None:
    """From now on these are masked, also without a header's "Bearer" and in their escaped forms."""
    global _in_text, _in_logs
    _known.update(filter(str.strip, (*secrets, *(_AUTH_SCHEME.sub("", each.strip()) for each in secrets))))
    # A password such as "postgres" is a word too, and masking it would garble what tools return.
    distinctive = (each for each in _known if len(each) >= 12 or (len(each) >= 6 and not each.isalpha()))
    _in_text = _pattern(distinctive, _NOTHING)
    _in_logs = _pattern(_known, _SLACK_CREDENTIAL)


def mask(text: str) -> str:
    """For whatever reaches a model, Slack, a trace or the database."""
    return _in_text.sub("[secret]", text)


def mask_for_logs(text: str) -> str:
    """Stricter than `mask`, since a garbled log line does no harm."""
    return _in_logs.sub("[redacted]", text)


def _pattern(secrets: Iterable[str], also: str) -> re.Pattern[str]:
    forms = set()
    for secret in secrets:
        in_json, in_url = json.dumps(secret)[1:-1], quote(secret, safe="", errors="replace")
        forms |= {secret, repr(secret)[1:-1], in_json, in_json.replace("/", "\\/"), in_url}
    # Longest first, since one may hold another. A dummy key such as "x" is masked only as a whole word.
    patterns = (
        re.escape(form) if len(form) >= 6 else rf"(?<!\w){re.escape(form)}(?!\w)"
        for form in sorted(forms, key=len, reverse=True)
    )
    return re.compile("|".join([*patterns, also]))

"""Links to messages: building them, and taking apart those that people paste."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

_COPIED = re.compile(r"/archives/(?P<channel>[CDG][A-Z0-9]+)(?:/p(?P<seconds>\d+)(?P<micros>\d{6}))?")
_IN_BROWSER = re.compile(
    r"/client/\w+/(?:\w+/thread/)?(?P<channel>[CDG][A-Z0-9]+)(?:-(?P<seconds>\d+)\.(?P<micros>\d{6}))?"
)
_ROOT = re.compile(r"[?&;]thread_ts=(\d+\.\d{6})")


@dataclass(frozen=True)
class Target:
    """A conversation, or one thread of it."""

    channel: str
    ts: str | None = None  # of the thread's root or, where a link does not give that, of any of its messages


def message_link(workspace_url: str, channel: str, ts: str, root: str | None = None) -> str:
    """What chat.getPermalink would answer, without a call for each message."""
    query = f"?thread_ts={root}&cid={channel}" if root and root != ts else ""
    return f"{workspace_url}/archives/{channel}/p{ts.replace('.', '')}{query}"


def parse_link(link: str) -> Target | None:
    link = unquote(link)
    if not (found := _COPIED.search(link) or _IN_BROWSER.search(link)):
        return None
    if root := _ROOT.search(link):
        return Target(found["channel"], root[1])
    return Target(found["channel"], found["seconds"] and f"{found['seconds']}.{found['micros']}")

"""The Workspace of graphs/runtime/workspace.py."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from langchain_core.tools import ToolException

from bot.slack.api import Refused
from bot.slack.posts import Posts
from bot.slack.workspace import people, posting, search
from bot.slack.workspace.history import History
from bot.slack.workspace.viewer import MY_CHANNELS, Viewer
from bot.turns.ports import Unavailable
from bot.turns.store import Request
from graphs.runtime.workspace import READ_SECONDS, Draft, Matches, Progress, Reading

RECENT = timedelta(days=7)  # what is read where no start is given

_EXPLAINED = {
    "not_in_channel": "Sayso is not in that channel. Someone there must type /invite @Sayso first.",
    "thread_not_found": "there is no such message. It may have been deleted.",
}
_ONLY_THESE = (
    "Only channels that the asker and Sayso are both in were read, and of those only what everyone here may "
    "see. Private ones are read in the asker's DM with Sayso."
)


@dataclass(frozen=True, repr=False)  # the request holds an action token
class SlackWorkspace:
    """The workspace for one run. Each call asks Slack afresh who is where."""

    viewer: Viewer
    request: Request
    posts: Posts
    known: Callable[[str], bool]  # links that a post may keep
    tokens: search.ActionTokens

    async def read(
        self, where: str, since: datetime | None, until: datetime | None, progress: Progress
    ) -> Reading:
        with self._call() as viewer:
            recent = History(viewer, since or (until or datetime.now(UTC)) - RECENT, until, READ_SECONDS)
            if where.strip().lower() == MY_CHANNELS:
                channels, left = await viewer.readable_channels(only_askers=True)
                found = await recent.channels(channels, progress)
                gaps, named = [*left.gaps, *found.gaps], [*left.named, *found.named]
                return replace(found, gaps=gaps, notes=[_ONLY_THESE, *found.notes], named=named)
            target = await viewer.readable(where)
            if target.ts:
                return await History(viewer, since, until, READ_SECONDS).thread(target)
            return await recent.channels([target.channel], progress)

    async def search(self, query: str) -> Reading:
        with self._call() as viewer:
            token = self.tokens.of(viewer.thread.channel, self.request.message)
            return await search.search(viewer, query, token, self.request.ts)

    async def find_people(self, name: str) -> Matches:
        with self._call() as viewer:
            return await people.find_people(viewer, name)

    async def draft(self, to: str, text: str) -> Draft:
        with self._call() as viewer:
            return await posting.draft(viewer, self.posts, self.known, to, text)

    async def posted(self, key: str) -> str | None:
        return await posting.posted(self.viewer, self.posts, key)

    @contextmanager
    def _call(self) -> Iterator[Viewer]:
        try:
            yield replace(self.viewer, audience=self.viewer.audience.for_one_run())
        except Refused as refusal:
            raise ToolException(_EXPLAINED.get(refusal.error, f"Slack refused ({refusal}).")) from None
        except Unavailable:
            raise ToolException("Slack is not answering just now.") from None

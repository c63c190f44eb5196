"""A thread's agent status, which also decides whether Slack shows its stop button."""

from bot.slack.api import Api, Refused, Skipped, Unsure
from bot.turns.store import Thread

WORKING, WAITING, IDLE = "processing", "suspended", "active"


class Status:
    def __init__(self, api: Api, thread: Thread, shown: str | None) -> None:
        self.shown = shown  # None where that is not known
        self._api = api
        self._thread = thread

    async def show(self, status: str) -> None:
        """Only taking "processing" away is worth waiting for, so showing it leaves room for that."""
        if status == self.shown or not self._api.is_agent:
            self.shown = status
            return
        is_owed = status != WORKING and (self.shown in (WORKING, None) or status == IDLE)
        before, self.shown = self.shown, None
        try:
            await self._api.call(
                "agents.sessions.setStatus",
                share=None if is_owed else 0.5,
                channel_id=self._thread.channel,
                thread_ts=self._thread.root,
                status=status,
            )
        except Skipped:
            self.shown = before
        except Refused:  # the workspace has no agent features
            self.shown = IDLE
        except Unsure:  # no reason to hold up the thread: a second look puts it right
            pass
        else:
            self.shown = status

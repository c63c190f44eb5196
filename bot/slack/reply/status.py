"""A thread's agent status, which also decides whether Slack shows its stop button."""

from bot.slack.api import Api, Refused, Skipped, Unsure
from bot.turns.store import Thread

WORKING, WAITING, IDLE = "processing", "suspended", "active"


class Status:
    """Remembers the status last set, to skip calls that would change nothing."""

    def __init__(self, api: Api, thread: Thread, shown: str | None) -> None:
        self.shown = shown  # None where that is not known
        self._api = api
        self._thread = thread

    async def show(self, status: str) -> None:
        """Setting "processing" is optional, which saves the rate budget for clearing it."""
        if status == self.shown or not (self._api.is_agent and self._thread.root):
            self.shown = status
            return
        is_required = status != WORKING and (self.shown in (WORKING, None) or status == IDLE)
        before, self.shown = self.shown, None
        try:
            await self._api.call(
                "agents.sessions.setStatus",
                share=None if is_required else 0.5,
                channel_id=self._thread.channel,
                thread_ts=self._thread.root,
                status=status,
            )
        except Skipped:
            self.shown = before
        except Refused:  # the workspace has no agent features
            self.shown = IDLE
        except Unsure:  # the reconcile job corrects it later
            pass
        else:
            self.shown = status

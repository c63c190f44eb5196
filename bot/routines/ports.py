"""What routines need from Slack, beyond what turns do. bot/slack/routines implements it."""

from typing import Protocol

from bot.approvals.access import Person


class Lookups(Protocol):
    """Owners, members and apps. Each raises Unavailable where Slack cannot say just now."""

    async def owner(self, person: str) -> Person: ...

    async def is_member(self, person: str, channel: str) -> bool | None:
        """None where Slack will not say."""

    async def apps(self, channel: str, name: str) -> dict[str, str]:
        """Names by id: the apps that have posted there lately, and any other that has this name."""

"""The rest of the workspace, as one run may see it."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["channel", "private_channel", "group_dm", "dm"]


@dataclass(frozen=True)
class Place:
    """A conversation, and who can read it."""

    id: str
    name: str  # for people: "#launch"
    kind: Kind
    has_outsiders: bool = True  # guests or another organisation can read it, or nobody can say

    @property
    def private(self) -> bool:
        return self.kind != "channel"

"""What a thread has read besides people's requests. Text lives on in a history, so its origin must too."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class ThreadSource:
    """Another conversation, or somebody's account, that text has come from."""

    id: str
    name: str = ""  # for people: "#launch"
    private: bool = False


# Text that nobody in the conversation vouches for: a page, a file, a tool's result, a forwarded message.
OUTSIDE = ThreadSource("outside")


class ThreadSources:
    """A set that only grows. A source is saved before its text can reach a checkpoint."""

    def __init__(
        self,
        known: Iterable[ThreadSource] = (),
        save: Callable[[list[ThreadSource]], Awaitable[None]] | None = None,
    ) -> None:
        self.all = frozenset(known)
        self._save = save

    @property
    def has_outside_text(self) -> bool:
        return bool(self.all)  # another conversation is outside text too

    @property
    def conversations(self) -> list[ThreadSource]:
        return sorted(self.all - {OUTSIDE}, key=lambda source: source.id)

    @property
    def private(self) -> list[str]:
        """The names of those whose text may leave the conversation only with the asker's click."""
        return self.private_besides(None)

    def private_besides(self, destination: str | None) -> list[str]:
        """Text that goes back to the account that it came from has not left it."""
        return list(dict.fromkeys(s.name for s in self.conversations if s.private and s.id != destination))

    async def add(self, *sources: ThreadSource) -> None:
        if new := [source for source in dict.fromkeys(sources) if source not in self.all]:
            if self._save:
                await self._save(new)
            self.all |= set(new)

"""How much a model is given at once. Sizes follow its window, within the turn's budget."""

from dataclasses import dataclass

from graphs.llm.profiles import Profile

_WINDOW_SHARE = 0.6  # the rest is for tools, instructions and the answer


def scaled(usual: int, profile: Profile, budget: int, *, calls: int) -> int:
    """Tokens for one prompt. Every call pays for its whole prompt, so `calls` of them must fit the budget."""
    if profile.window is None:
        return usual
    return min(int(profile.window * _WINDOW_SHARE), max(budget // calls, usual))


@dataclass(frozen=True)
class Sizes:
    """The defaults are those of a model whose window is unknown."""

    history_tokens: int = 24_000
    result_characters: int = 16_000

    @classmethod
    def of(cls, profile: Profile, budget: int, history: int | None, result: int | None) -> "Sizes":
        """`history` and `result` are what the host has set."""
        history = history or scaled(cls.history_tokens, profile, budget, calls=3)
        if profile.window is None:
            return cls(history, result or cls.result_characters)
        return cls(history, result or history * 3 // 2)  # about half of the history

    @property
    def history_messages(self) -> int:
        return max(60, self.history_tokens // 400)

    @property
    def file_part(self) -> int:
        """Characters that one read returns."""
        return self.result_characters // 2

    @property
    def page_part(self) -> int:
        return self.result_characters * 3 // 4

    @property
    def missed_tokens(self) -> int:
        """Of the thread's messages that the model has not seen."""
        return self.history_tokens // 3

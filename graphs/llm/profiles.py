"""What Sayso assumes of a model: how much it reads at once, and whether it gets help with calling tools."""

from dataclasses import dataclass

from langchain_core.language_models import BaseChatModel


@dataclass(frozen=True)
class Profile:
    """The defaults are those of a model that nobody knows."""

    strong: bool = False
    window: int | None = None  # tokens


def profile_of(model: BaseChatModel) -> Profile:
    return Profile()

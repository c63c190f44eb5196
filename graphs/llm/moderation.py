"""OpenAI's moderation endpoint."""

import openai
from pydantic import SecretStr

from graphs.options import Options

_PART = 20_000  # characters of one input
_SECONDS = 20


class ModerationOptions(Options):
    """[moderation] in sayso.toml."""

    enabled: bool = False
    model: str = "omni-moderation-latest"
    base_url: str | None = None  # OPENAI_BASE_URL, where it is not set


class Unmoderated(Exception):
    """The endpoint gave no verdict."""


class Moderator:
    """Asks whether a text breaks the endpoint's rules."""

    def __init__(self, options: ModerationOptions, key: SecretStr | None, base_url: str | None) -> None:
        self._model = options.model
        self.client = openai.AsyncOpenAI(
            api_key=key.get_secret_value() if key else "unused",
            base_url=options.base_url or base_url,
            timeout=_SECONDS,
        )

    async def flags(self, text: str) -> list[str]:
        """The categories for which it is flagged."""
        if not (parts := [text[start : start + _PART] for start in range(0, len(text), _PART)]):
            return []
        try:
            results = (await self.client.moderations.create(model=self._model, input=parts)).results
        except openai.OpenAIError as error:
            raise Unmoderated(type(error).__name__) from error
        flagged = [result.categories.model_dump(by_alias=True) for result in results if result.flagged]
        return sorted({name for each in flagged for name, holds in each.items() if holds}) or [
            "other"
        ] * bool(flagged)

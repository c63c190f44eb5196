"""The chat models of one installation: the usual one, and those of graphs and channels."""

from langchain_openai import ChatOpenAI

from bot.config.settings import Settings
from bot.config.tables import Config
from graphs.llm.model import chat_model


class Models:
    """Makes each named model once."""

    def __init__(self, settings: Settings, config: Config) -> None:
        self._settings, self._config = settings, config
        self._made: dict[str, ChatOpenAI] = {}

    def named(self, name: str | None = None) -> ChatOpenAI:
        """Without a name, SAYSO_MODEL."""
        settings = self._settings
        if (name := name or settings.model) not in self._made:
            self._made[name] = chat_model(
                name=name,
                api_key=settings.openai_api_key,
                base_url=settings.openai_base_url,
                temperature=settings.temperature,
                timeout=settings.model_timeout,
                reasoning_effort=settings.reasoning_effort,
            )
        return self._made[name]

    def of_channel(self, channel: str) -> ChatOpenAI | None:
        options = self._config.channels.get(channel)
        return self.named(options.model) if options and options.model else None

    async def aclose(self) -> None:
        for model in self._made.values():
            await model.root_async_client.close()

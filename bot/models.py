"""The chat models of one installation: the usual one, its fallback, and those of graphs and channels."""

from bot.config.settings import Settings, require_package
from bot.config.tables import Config
from graphs.llm.model import ChatModel, chat_model


def models_in_use(settings: Settings, config: Config) -> list[str]:
    """Each name once, the assistant's first. Research and travel exist only with web search."""
    searching = (config.research.model, config.travel.model) if settings.tavily_api_key else ()
    of_graphs = [name or settings.model for name in (config.assistant.model, config.task.model, *searching)]
    of_channels = [options.model for options in config.channels.values()]
    return list(dict.fromkeys(filter(None, [*of_graphs, settings.fallback_model, *of_channels])))


class Models:
    """Makes each named model once."""

    def __init__(self, settings: Settings, config: Config) -> None:
        self._settings, self._config = settings, config
        self._made: dict[str, ChatModel] = {}
        for channel in config.channels:  # now, because importing a provider would stall running turns
            self.of_channel(channel)

    def named(self, name: str | None = None) -> ChatModel:
        """Without a name, SAYSO_MODEL."""
        if (name := name or self._settings.model) not in self._made:
            self._made[name] = self._make(name)
        return self._made[name]

    def of_channel(self, channel: str) -> ChatModel | None:
        options = self._config.channels.get(channel)
        return self.named(options.model) if options and options.model else None

    async def aclose(self) -> None:
        for model in self._made.values():
            await model.aclose()

    def _make(self, name: str) -> ChatModel:
        require_package(name)
        settings = self._settings
        key, address = settings.server_of(name)
        # What suits one model, another may refuse, and a fallback would show that only in an outage.
        is_tuned = name == settings.model
        return chat_model(
            name=name,
            api_key=key,
            base_url=address,
            timeout=settings.model_timeout,
            temperature=settings.temperature if is_tuned else None,
            reasoning_effort=settings.reasoning_effort if is_tuned else None,
            strong=settings.model_profile == "strong" if is_tuned and settings.model_profile else None,
            window=settings.model_window if is_tuned else None,
            max_output=settings.max_output_tokens if is_tuned else None,
            fallback=self.named(other) if (other := settings.fallback_model) and other != name else None,
        )

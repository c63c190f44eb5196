"""Sayso's chat model. It wraps a provider, so that callbacks and graphs see every reply in one form."""

import hashlib
import re
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from langchain_core.exceptions import IncompleteStreamError
from langchain_core.language_models import BaseChatModel, LangSmithParams, LanguageModelInput
from langchain_core.language_models.chat_models import agenerate_from_stream
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import Field, InstanceOf, SecretStr

from graphs.llm.errors import (
    all_said,
    http_status,
    is_overflow,
    named_failure,
)
from graphs.llm.names import ANTHROPIC, GOOGLE, Vendor, split_name
from graphs.llm.outgoing import portable, replay_of
from graphs.llm.profiles import Profile, known_profile
from graphs.llm.providers.base import OUTPUT_CAP, Endpoint, Prompt, Provider
from graphs.llm.providers.chat_completions import ChatCompletions
from graphs.llm.providers.openai_client import needs_responses
from graphs.llm.providers.responses import Responses
from graphs.llm.replies import Draft
from graphs.llm.streaming import read_ahead
from graphs.llm.thoughts import ThoughtFilter
from graphs.llm.tokens import UNSHOWN

T = TypeVar("T")

_CHARACTERS_A_TOKEN = 6  # errs high, so that a server which keeps to the cap ends the reply first
_REPORT_EVERY = 300  # characters of output that nobody sees
_LEAKED = "leaked_reasoning"
_ABOUT_REPLAY = re.compile(r"signature|encrypted.content|thinking.{0,30}block|reasoning_(?:content|details)")


@dataclass
class Learned:
    """What this process has found out about a model. Times are monotonic."""

    down_until: float = 0
    opens_thought: bool = False  # its last reply had only the closing tag
    output_methods: dict[str, tuple[int, float]] = field(default_factory=dict)  # by schema: which, until when


class ChatModel(BaseChatModel):
    """A model that never retries by itself, always streams, and has no blocking interface."""

    model_name: str
    vendor: InstanceOf[Vendor]
    assumed: InstanceOf[Profile]
    output_cap: int
    identity: str  # of the model, its API and its server: only they get back what they wrote
    provider: InstanceOf[Provider] = Field(exclude=True, repr=False)
    fallback: BaseChatModel | None = Field(default=None, exclude=True, repr=False)
    learned: InstanceOf[Learned] = Field(default_factory=Learned, exclude=True, repr=False)

    @property
    def _llm_type(self) -> str:
        return self.vendor.prefix

    @property
    def use_responses_api(self) -> bool:
        return isinstance(self.provider, Responses)

    def _get_ls_params(self, stop: list[str] | None = None, **kwargs: Any) -> LangSmithParams:
        return LangSmithParams(
            ls_provider=self.vendor.prefix, ls_model_name=self.model_name, ls_model_type="chat"
        )

    def bind_tools(
        self, tools: Sequence[Any], *, tool_choice: str | None = None, **kwargs: Any
    ) -> Runnable[LanguageModelInput, AIMessage]:
        """`tool_choice` names the tool that must be called. "any" will do where there is only one."""
        schemas = [convert_to_openai_tool(tool) for tool in tools]
        if tool_choice == "any" and len(schemas) == 1:
            tool_choice = schemas[0]["function"]["name"]
        return self.bind(tools=schemas, tool_choice=tool_choice, **kwargs)

    async def aclose(self) -> None:
        await self.provider.aclose()

    def _generate(self, *args: Any, **kwargs: Any) -> ChatResult:
        raise NotImplementedError("Call this model with ainvoke or astream.")

    async def _agenerate(self, messages: list[BaseMessage], *args: Any, **kwargs: Any) -> ChatResult:
        return await agenerate_from_stream(self._astream(messages, **kwargs))

    async def _agenerate_with_cache(self, *args: Any, **kwargs: Any) -> ChatResult:
        """Takes out of the whole reply what only turned out to be reasoning after it had been streamed."""
        result = await super()._agenerate_with_cache(*args, **kwargs)
        message = result.generations[0].message
        message.content = message.content[message.response_metadata.pop(_LEAKED, 0) :]
        return result

    async def _astream(
        self, messages: list[BaseMessage], *args: Any, **kwargs: Any
    ) -> AsyncIterator[ChatGenerationChunk]:
        tools, forced = kwargs.get("tools") or [], kwargs.get("tool_choice")
        prompt = Prompt(messages, tools, forced, kwargs.get("response_format"))
        draft, thoughts = Draft(), ThoughtFilter(opened=self.learned.opens_thought)
        shown = reported = 0
        async with aclosing(read_ahead(self._read(prompt, draft, thoughts))) as texts:
            async for text in texts:
                shown += len(text)
                unshown = draft.written + draft.unshown - shown - reported
                if text or unshown >= _REPORT_EVERY:  # so that a call which breaks off is charged for it
                    news = {UNSHOWN: unshown} if unshown >= _REPORT_EVERY else {}
                    reported += news.get(UNSHOWN, 0)
                    yield ChatGenerationChunk(message=AIMessageChunk(content=text, response_metadata=news))
        if draft.ending is None:
            raise IncompleteStreamError("The stream ended before the reply did.")
        rest = thoughts.finish(complete=draft.ending == "complete")
        self.learned.opens_thought = thoughts.was_opened
        has_text = shown > thoughts.leaked or bool(rest.strip())
        last = draft.last_chunk(rest, has_text=has_text, made_by=self.identity)
        last.response_metadata |= {_LEAKED: thoughts.leaked} if thoughts.leaked else {}
        yield ChatGenerationChunk(message=last)

    async def _read(self, prompt: Prompt, draft: Draft, thoughts: ThoughtFilter) -> AsyncIterator[str]:
        try:
            async with aclosing(self._pieces(prompt, draft)) as pieces:
                async for piece in pieces:
                    draft.written += len(piece)
                    yield thoughts.feed(piece) if piece else ""
                    if draft.written + draft.unshown > self.output_cap * _CHARACTERS_A_TOKEN:
                        draft.ending = "cut_off"
                        return
        except Exception as error:
            if (named := named_failure(error, self.vendor)) is error:
                raise
            raise named from error

    async def _pieces(self, prompt: Prompt, draft: Draft) -> AsyncGenerator[str, None]:
        """A server may disown its reasoning, as after a change of account. The thread must outlive that."""
        for reader in (self.identity, None):
            sent = replace(prompt, messages=portable(prompt.messages, reader))
            try:
                async with aclosing(self.provider.stream(sent, draft)) as pieces:
                    async for piece in pieces:
                        yield piece
                return
            except Exception as error:
                is_disowned = http_status(error) == 400 and _ABOUT_REPLAY.search(all_said(error))
                if not is_disowned or draft != Draft() or not any(map(replay_of, sent.messages)):
                    raise


def chat_model(
    *,
    name: str,
    api_key: SecretStr | str | None,
    base_url: str | None,
    timeout: float,
    temperature: float | None = None,
    reasoning_effort: str | None = None,
    strong: bool | None = None,
    window: int | None = None,
    max_output: int | None = None,
    fallback: BaseChatModel | None = None,
) -> ChatModel:
    """`timeout` is the longest silence allowed, in seconds. What is None comes from the model's profile."""
    vendor, own_name = split_name(name)
    known = known_profile(name)
    # An unknown model is sent no cap, because servers refuse one that is above their own.
    cap = max_output or (min(known.max_output, OUTPUT_CAP) if known.max_output else None)
    key = SecretStr(api_key) if isinstance(api_key, str) else api_key
    key = key or SecretStr("unused")  # local servers need no key, but the clients insist on one
    provider = _provider(
        vendor, Endpoint(own_name, key, base_url, timeout, temperature, reasoning_effort, cap)
    )
    server = (base_url or "").rpartition("@")[2]  # without a login
    identity = f"{vendor.prefix} {isinstance(provider, Responses)} {server} {own_name}"
    return ChatModel(
        model_name=own_name,
        vendor=vendor,
        assumed=Profile(known.strong if strong is None else strong, window or known.window, known.max_output),
        output_cap=cap or OUTPUT_CAP,
        identity=hashlib.sha256(identity.encode()).hexdigest()[:12],
        provider=provider,
        fallback=fallback,
    )


def _provider(vendor: Vendor, endpoint: Endpoint) -> Provider:
    if vendor is ANTHROPIC:
        from graphs.llm.providers.anthropic import Anthropic

        return Anthropic(endpoint)
    if vendor is GOOGLE:
        from graphs.llm.providers.gemini import Gemini

        return Gemini(endpoint)
    return Responses(endpoint) if needs_responses(endpoint) else ChatCompletions(endpoint)


async def shrink_to_fit(tokens: int, call: Callable[[int], Awaitable[T]], *, floor: int = 1000) -> T:
    """Calls `call(tokens)`, and halves `tokens` on each overflow. An overflow below `floor` is raised."""
    while True:
        try:
            return await call(tokens)
        except Exception as error:
            if not is_overflow(error) or tokens < floor:
                raise
            tokens //= 2

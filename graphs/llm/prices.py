"""What a model call costs."""

from collections.abc import Mapping
from functools import lru_cache

from pydantic import NonNegativeFloat

from graphs.catalogue import tr
from graphs.llm.names import split_name
from graphs.options import Options


class Price(Options):
    """Dollars for a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cached_input: NonNegativeFloat | None = None  # read from the provider's cache; as `input` if not given
    cache_write: NonNegativeFloat | None = None  # stored in it; likewise


class Prices:
    """The host's configured prices, and genai-prices' table for other models."""

    def __init__(self, configured: Mapping[str, Price]) -> None:
        self._configured = {split_name(name)[1]: price for name, price in configured.items()}

    def cost(
        self, model: str, tokens_in: int, tokens_out: int, cached: int = 0, stored: int = 0
    ) -> float | None:
        """None where the price is unknown, which is not the same as free.

        `tokens_in` includes those that were read from the cache, and those stored in it.
        """
        model, cached = split_name(model)[1], min(cached, tokens_in)
        stored = min(stored, tokens_in - cached)
        if not (price := self._configured.get(model)):
            return _listed_cost(model, tokens_in, tokens_out, cached, stored) if _is_listed(model) else None
        parts = (
            (tokens_in - cached - stored, None),
            (cached, price.cached_input),
            (stored, price.cache_write),
        )
        read = sum(tokens * (price.input if rate is None else rate) for tokens, rate in parts)
        return (read + tokens_out * price.output) / 1e6


@lru_cache(maxsize=64)
def _is_listed(model: str) -> bool:
    try:
        _listed_cost(model, 1, 1, 0, 0)
    except LookupError:
        return False
    return True


def _listed_cost(model: str, tokens_in: int, tokens_out: int, cached: int, stored: int) -> float:
    import genai_prices  # its table is large, and a host who states prices never needs it

    usage = genai_prices.Usage(
        input_tokens=tokens_in, output_tokens=tokens_out, cache_read_tokens=cached, cache_write_tokens=stored
    )
    return float(genai_prices.calc_price(usage, model).total_price)


def dollars(amount: float, *, priced: bool) -> str:
    """A cost for people to read. `priced` is False where part of it has no known price."""
    known = f"${amount:,.2f}" if amount >= 1 else f"${amount:.4f}"
    if priced:
        return known
    return tr("cost.partly_known", amount=known) if amount else tr("cost.unknown")

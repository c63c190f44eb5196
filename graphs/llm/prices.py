"""What a model call costs."""

from collections.abc import Mapping
from functools import lru_cache

from pydantic import NonNegativeFloat

from graphs.catalogue import tr
from graphs.options import Options


class Price(Options):
    """Dollars for a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat


class Prices:
    """The host's configured prices, and genai-prices' table for other models."""

    def __init__(self, configured: Mapping[str, Price]) -> None:
        self._configured = configured

    def cost(self, model: str, tokens_in: int, tokens_out: int, cached: int = 0) -> float | None:
        """None where the price is unknown, which is not the same as free."""
        if price := self._configured.get(model):
            return (tokens_in * price.input + tokens_out * price.output) / 1e6
        return _listed_cost(model, tokens_in, tokens_out, cached) if _is_listed(model) else None


@lru_cache(maxsize=64)
def _is_listed(model: str) -> bool:
    try:
        _listed_cost(model, 1, 1, 0)
    except LookupError:
        return False
    return True


def _listed_cost(model: str, tokens_in: int, tokens_out: int, cached: int) -> float:
    import genai_prices  # its table is large, and a host who states prices never needs it

    usage = genai_prices.Usage(
        input_tokens=tokens_in, output_tokens=tokens_out, cache_read_tokens=min(cached, tokens_in)
    )
    return float(genai_prices.calc_price(usage, model).total_price)


def dollars(amount: float, *, priced: bool) -> str:
    """A cost for people to read. `priced` is False where part of it has no known price."""
    known = f"${amount:,.2f}" if amount >= 1 else f"${amount:.4f}"
    if priced:
        return known
    return tr("cost.partly_known", amount=known) if amount else tr("cost.unknown")

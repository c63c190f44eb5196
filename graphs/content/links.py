"""Which addresses came from a person or a tool, and so were not made up by the model."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from urllib.parse import unquote

MAX_LINK_LENGTH = 2000
MAX_LINKS_AT_ONCE = 300

_LINK = re.compile(r"(?:https?://|www\.)[^\s<>\"`|\\\x00　-〿＀-￯]+", re.IGNORECASE)
_OPENERS = {")": "(", "]": "["}


def _trimmed(candidate: str) -> str:
    """Drop the punctuation of the sentence or the Markdown around an address."""
    depth = {"(": 0, "[": 0}
    for index, character in enumerate(candidate):
        if character in depth:
            depth[character] += 1
        elif opener := _OPENERS.get(character):
            depth[opener] -= 1
            if depth[opener] < 0:
                candidate = candidate[:index]
                break
    return candidate.rstrip(".,;:!?'*_~")


def find_links(text: str) -> list[str]:
    return [_trimmed(candidate) for candidate in _candidates(text)]


def supplied_links(text: str) -> list[str]:
    """Also with the marks that may end the address itself, as in /wiki/Apple_Inc. or an id."""
    longer = []
    for candidate in _candidates(text):
        end = len(_trimmed(candidate))
        marks = re.split("[^._!*~']", candidate[end : end + 2])[0]
        longer += [candidate[: end + length + 1] for length in range(len(marks))]
    return find_links(text) + longer


def _candidates(text: str) -> list[str]:
    # "](" splits a Markdown link whose label is an address too.
    return _LINK.findall(text.replace("](", "] ("))


def _normalised(url: str) -> str:
    """The same for spellings that fetch the same thing."""
    return re.sub(r"(?i)^https?://", "", url).partition("#")[0].rstrip("/")


def _loose(plain: str) -> str:
    return unquote(plain).casefold().removeprefix("www.")


class Links:
    """A thread's known addresses. Those from a person or a search may also be opened."""

    def __init__(
        self,
        known: Mapping[str, bool] | None = None,
        save: Callable[[Mapping[str, bool]], Awaitable[None]] | None = None,
    ) -> None:
        self._openable = dict(known or {})
        self._save = save

    def known(self, url: str) -> bool:
        return _normalised(url) in self._openable

    def openable(self, url: str) -> bool:
        return self._openable.get(_normalised(url), False)

    def as_supplied(self, url: str) -> str | None:
        """The openable address that `url` stands for, in its original spelling: a variant could leak data."""
        plain = _normalised(url)
        if not self.openable(url):
            wanted = _loose(plain)
            variants = (known for known, opens in self._openable.items() if opens and _loose(known) == wanted)
            plain = next(variants, "")
        scheme = "http" if url.lower().startswith("http://") else "https"
        return f"{scheme}://{plain}{'/' * url.partition('#')[0].endswith('/')}" if plain else None

    async def add(self, urls: Iterable[str], *, openable: bool = False) -> None:
        is_old = self.openable if openable else self.known
        new = [_normalised(url) for url in urls if len(url) <= MAX_LINK_LENGTH and not is_old(url)]
        added = dict.fromkeys(new[:MAX_LINKS_AT_ONCE], openable)
        self._openable.update(added)
        if added and self._save:
            await self._save(added)

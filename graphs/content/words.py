"""The one way to split text into words, also in scripts that have no spaces.

Knowledge indexes store what `search_terms` gives, so a change here would hide documents from new queries.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003134f"
_WORD = re.compile(rf"[{_UNSPACED}]+|[^\W{_UNSPACED}]{{1,64}}")
_ACCENTS = re.compile("[\u0300-\u036f]")
_STOP_WORD = re.compile(
    "am|an|as|at|be|by|do|he|if|in|is|it|me|my|no|of|on|or|so|to|up|us|we"
    "|the|and|for|are|how|what|which|does|with|that|this|from|about"
)

is_unspaced = re.compile(f"[{_UNSPACED}]").match


def split_words(text: str) -> list[str]:
    """A run of Chinese, Japanese, Korean or Thai counts as one word."""
    return _WORD.findall(text)


def search_terms(text: str, ngrams: Collection[int] = (2,)) -> Iterator[str]:
    """Words without case or accents. A run without spaces gives its n-grams of the given lengths."""
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text))).casefold()
    for word in split_words(plain):
        if is_unspaced(word) and len(word) > 1:
            yield from (word[at : at + n] for n in ngrams for at in range(len(word) - n + 1))
        else:
            yield from filter(None, dict.fromkeys([word.strip("_"), *word.split("_")]))


def acronyms(text: str) -> list[str]:
    """Words in capitals, which are names however short or common: IT, US, WHO, the C of "vitamin C"."""
    words = (part for word in split_words(unicodedata.normalize("NFKC", text)) for part in word.split("_"))
    return [word for word in words if word.isupper() and word not in ("A", "I")]


def terms(text: str) -> set[str]:
    """The search terms that say what a text is about: all but single characters and the commonest words."""
    telling = {term for term in search_terms(text) if len(term) > 1 and not _STOP_WORD.fullmatch(term)}
    return telling.union(search_terms(" ".join(acronyms(text))))

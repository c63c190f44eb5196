"""SQL cut into pieces at its tokens. Pieces keep their spelling, so PostgreSQL reads what was written."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple, Self

from langchain_core.tools import ToolException

from graphs.text import one_line

# The parser is PostgreSQL 18's. To older servers, these keywords are ordinary names.
_NEWER_KEYWORDS = re.compile(r"\b(system_user|merge_action|json\w*)\b", re.IGNORECASE)


class InvalidSql(ToolException, ValueError):
    """Also a ValueError, so that pydantic reports it against the argument."""


class Word(NamedTuple):
    text: str  # in capitals, with any quotation marks
    start: int
    end: int
    depth: int  # in brackets; a bracket itself counts as outside


@dataclass(frozen=True)
class Piece:
    source: bytes  # the scanner counts in bytes
    words: tuple[Word, ...]

    @classmethod
    def statement(cls, sql: str) -> Self:
        """Raises InvalidSql unless PostgreSQL's own parser finds exactly one statement."""
        import postgast  # slow to load, and most installations have no SQL tools

        try:
            try:
                statements = postgast.split(_NEWER_KEYWORDS.sub(r"\1_", sql))
            except postgast.PgQueryError:
                statements = postgast.split(sql)
            tokens = postgast.scan(sql).tokens
        except postgast.PgQueryError as error:
            raise InvalidSql(f"PostgreSQL cannot parse this: {one_line(error.message, 200)}") from None
        if len(statements) != 1:
            raise InvalidSql("give exactly one SQL statement")
        source, words, depth = sql.encode(), [], 0
        for token in tokens:
            text = source[token.start : token.end].decode().upper()
            depth -= text in (")", "]")
            if not text.startswith((";", "--", "/*")):
                words.append(Word(text, token.start, token.end, depth))
            depth += text in ("(", "[")
        return cls(source, tuple(words))

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, part: slice) -> Self:
        return type(self)(self.source, self.words[part])

    def __str__(self) -> str:
        return self.source[self.words[0].start : self.words[-1].end].decode() if self else ""

    @property
    def first(self) -> str:
        return self.words[0].text if self else ""

    @property
    def name(self) -> str:
        """The identifier that this piece is, as the catalogue spells it."""
        text = str(self)
        return text[1:-1].replace('""', '"') if text.startswith('"') else text.lower()

    def find(self, keywords: Collection[str]) -> int:
        """The place of the first keyword outside brackets, or else the end."""
        return next(iter(self._places(keywords)), len(self))

    def cut(self, *keywords: str) -> tuple[Self, Self]:
        """What comes before the first keyword outside brackets, and what comes after it."""
        place = self.find(keywords)
        return self[:place], self[place + 1 :]

    def split(self, separator: str) -> list[Self]:
        places = self._places([separator])
        return [self[a + 1 : b] for a, b in zip([-1, *places], [*places, len(self)], strict=True)]

    def functions(self) -> set[str]:
        """The names that stand before a bracket."""
        return {self[place : place + 1].name for place, word in enumerate(self.words[1:]) if word.text == "("}

    def _places(self, keywords: Collection[str]) -> list[int]:
        def is_keyword(place: int, word: Word) -> bool:
            before = self.words[place - 1].text if place else ""
            if word.text.isalpha() and (before == "." or (before, word.text) == ("DISTINCT", "FROM")):
                return False
            return word.depth == self.words[0].depth

        return [n for n, word in enumerate(self.words) if word.text in keywords and is_keyword(n, word)]

"""Parses and tokenizes SQL. Fragments keep their source text, so PostgreSQL reads what was written."""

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


class _Token(NamedTuple):
    text: str  # in capitals, with any quotation marks
    start: int
    end: int
    depth: int  # in brackets; a bracket itself counts as outside


@dataclass(frozen=True)
class Fragment:
    """A run of a statement's tokens, which can be sliced, searched and turned back into SQL."""

    source: bytes  # the scanner counts in bytes
    tokens: tuple[_Token, ...]

    @classmethod
    def statement(cls, sql: str) -> Self:
        """Raises InvalidSql unless PostgreSQL's own parser finds exactly one statement."""
        import postgast  # slow to load, and most installations have no SQL tools

        try:
            try:
                statements = postgast.split(_NEWER_KEYWORDS.sub(r"\1_", sql))
            except postgast.PgQueryError:
                statements = postgast.split(sql)
            scanned = postgast.scan(sql).tokens
        except postgast.PgQueryError as error:
            raise InvalidSql(f"PostgreSQL cannot parse this: {one_line(error.message, 200)}") from None
        if len(statements) != 1:
            raise InvalidSql("give exactly one SQL statement")
        source, tokens, depth = sql.encode(), [], 0
        for token in scanned:
            text = source[token.start : token.end].decode().upper()
            depth -= text in (")", "]")
            if not text.startswith((";", "--", "/*")):
                tokens.append(_Token(text, token.start, token.end, depth))
            depth += text in ("(", "[")
        return cls(source, tuple(tokens))

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, part: slice) -> Self:
        return type(self)(self.source, self.tokens[part])

    def __str__(self) -> str:
        return self.source[self.tokens[0].start : self.tokens[-1].end].decode() if self else ""

    @property
    def first(self) -> str:
        return self.tokens[0].text if self else ""

    @property
    def name(self) -> str:
        """The identifier that this fragment is, as pg_catalog spells it."""
        text = str(self)
        return text[1:-1].replace('""', '"') if text.startswith('"') else text.lower()

    def find(self, keywords: Collection[str]) -> int:
        """The index of the first keyword outside brackets, or else the end."""
        return next(iter(self._indexes(keywords)), len(self))

    def cut(self, keyword: str) -> tuple[Self, Self]:
        """What comes before the first keyword outside brackets, and what comes after it."""
        index = self.find([keyword])
        return self[:index], self[index + 1 :]

    def split(self, separator: str) -> list[Self]:
        indexes = self._indexes([separator])
        return [self[a + 1 : b] for a, b in zip([-1, *indexes], [*indexes, len(self)], strict=True)]

    def functions(self) -> set[str]:
        """The names that stand before a bracket."""
        return {self[n : n + 1].name for n, following in enumerate(self.tokens[1:]) if following.text == "("}

    def _indexes(self, keywords: Collection[str]) -> list[int]:
        def is_keyword(index: int, token: _Token) -> bool:
            before = self.tokens[index - 1].text if index else ""
            if token.text.isalpha() and (before == "." or (before, token.text) == ("DISTINCT", "FROM")):
                return False
            return token.depth == self.tokens[0].depth

        return [n for n, token in enumerate(self.tokens) if token.text in keywords and is_keyword(n, token)]

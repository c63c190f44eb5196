"""A position in text that is still arriving."""

from regex import Match, Pattern


class NeedsMoreText(Exception):
    """What comes next depends on text that has not arrived."""


class Cursor:
    """Answers only what more text could not change, so nothing depends on where deltas end.

    A pattern must have a bounded length, since it is tried again with each delta. It must not end
    in an optional group, which would let a short match hide a longer one that is incomplete.
    """

    def __init__(self, text: str = "", *, complete: bool = False) -> None:
        self._text = text
        self._at = 0
        self.complete = complete

    def __bool__(self) -> bool:
        return self._at < len(self._text)

    def extend(self, text: str) -> None:
        self._text, self._at = self._text[self._at :] + text, 0

    @property
    def next(self) -> str:
        return self._text[self._at]

    def peek(self, pattern: Pattern[str], skip: int = 0) -> Match[str] | None:
        match = pattern.match(self._text, self._at + skip, partial=not self.complete)
        if match and not self.complete and (match.partial or match.end() == len(self._text)):
            raise NeedsMoreText
        return match

    def take(self, length: int) -> str:
        self._at += length
        return self._text[self._at - length : self._at]

    def take_until(self, stop: Pattern[str]) -> str:
        """Everything up to the first place where `stop` matches or yet might.

        A whole match is found before an earlier partial one, so no alternative may lie inside another.
        """
        match = stop.search(self._text, self._at, partial=not self.complete)
        return self.take((match.start() if match else len(self._text)) - self._at)

"""Takes out the reasoning that some servers write into the answer, between <think> and </think>."""

import re

_OPEN, _CLOSE = "<think>", "</think>"
_MARKS = re.compile(r"`+|</?think>")


class ThoughtFilter:
    """Filters a stream of text, however it is split. A tag in backticks is text.

    Some chat templates write the opening tag into the prompt, so that only the closing one arrives.
    `opened` expects that. Where it was not expected, `leaked` is how much of the passed text was reasoning.
    """

    def __init__(self, *, opened: bool = False) -> None:
        self.leaked = 0
        self.was_opened = False  # this reply had only the closing tag
        self._thought: list[str] | None = [] if opened else None
        self._tag = ""  # that began the thought
        self._held = ""  # may be the start of a mark
        self._code = ""  # the backticks that began the code which the text is in
        self._passed = 0
        self._last = "\n"
        self._has_thought = False

    def feed(self, piece: str) -> str:
        text, shown = self._held + piece, []
        cut = _undecided_from(text)
        text, self._held = text[:cut], text[cut:]
        position = 0
        for mark in _MARKS.finditer(text):
            shown += [self._pass(text[position : mark.start()]), self._on_mark(mark[0])]
            position = mark.end()
        return "".join([*shown, self._pass(text[position:])])

    def finish(self, *, complete: bool) -> str:
        """What was held back. A tag that a complete answer never closes, in mid-text, was only mentioned."""
        rest, self._held = self._pass(self._held), ""
        if self._thought is None:
            return rest
        thought, self._thought = "".join(self._thought), None
        is_text = self._passed if self._tag else not thought.lstrip().startswith(_OPEN)
        return self._pass(self._tag + thought) if complete and is_text else ""

    def _on_mark(self, mark: str) -> str:
        if self._thought is not None:
            if mark != _CLOSE:
                return self._pass(mark)
            self.was_opened |= not self._tag and _OPEN not in self._thought
            self._thought, self._has_thought = None, True
        elif mark.startswith("`"):
            self._code = "" if mark == self._code else self._code or mark
            return self._pass(mark)
        elif self._code:
            return self._pass(mark)
        elif mark == _OPEN:
            self._thought, self._tag = [], mark
        elif self._has_thought or self._last != "\n":
            return self._pass(mark)
        else:
            self.leaked, self.was_opened, self._has_thought = self._passed, True, True
        return ""

    def _pass(self, text: str) -> str:
        if self._thought is not None:
            self._thought.append(text)
            return ""
        if self._passed == self.leaked:  # blank lines before the answer, but not its indentation
            text = text.lstrip() if self._has_thought or text.isspace() else text
        self._passed += len(text)
        self._last = text[-1:] or self._last
        return text


def _undecided_from(text: str) -> int:
    """Where an ending begins that the next piece may turn into a tag, or into a longer run of backticks."""
    start = text.rfind("<", -len(_CLOSE))
    if start >= 0 and any(tag.startswith(text[start:]) and tag != text[start:] for tag in (_OPEN, _CLOSE)):
        return start
    return len(text.rstrip("`"))

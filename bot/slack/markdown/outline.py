"""The shape of the page being filled: how many blocks it makes, and which table it is in."""

import regex

_LONGEST_REPEAT_BYTES = 1500
_DELIMITER_ROW = regex.compile(r"(?=.*\|)(?=.*-)[ \t|:-]+")
_CELL_EDGE = regex.compile(r"(?<!\\)\|")
_KIND = regex.compile(
    r"(?P<alone>#{1,6}(?: |$)|[-*_= ]+$)|(?P<item>[-+*] |\d{1,9}[.)] )|(?P<quote>>)|(?P<row>\|)|(?P<text>)"
)


class Outline:
    """Counts a page's blocks and table rows, both of which Slack limits."""

    def __init__(self) -> None:
        self.line = ""
        """The start of the line being written, without its indentation."""
        self.after_blank = False
        self.blocks = 0
        self.rows = 0
        self._previous = ""
        self._kind: str | None = None
        self._header = ""

    def add(self, text: str) -> None:
        if len(self.line) <= _LONGEST_REPEAT_BYTES:
            self.line += text

    def end_line(self, *, code: bool) -> None:
        line, self.line = self.line, ""
        self.after_blank = not line.strip(" \t")
        if code:
            return
        kind = match.lastgroup if not self.after_blank and (match := _KIND.match(line)) else None
        if kind and (kind != self._kind or kind == "alone"):
            self.blocks += 1
        if "|" not in line:
            self._header, self.rows = "", 0
        elif self._header:
            self.rows += 1
        elif "|" in self._previous and _DELIMITER_ROW.fullmatch(line):
            self._header = f"{self._previous}\n{line}\n"
        self._previous, self._kind = line, kind

    def start_code(self) -> None:
        self.blocks += 1
        self._previous, self._kind, self._header, self.rows = "", None, "", 0

    def end_code(self) -> None:
        # The closing marks stand as the line, which belongs to the block already counted.
        self.line, self._kind = "`", "text"

    def turn_page(self, upcoming: str, *, code: bool) -> str:
        """Start counting afresh. Returns what the new page must repeat for a table to go on."""
        self.blocks, self.rows, self._kind = 0, 0, None
        if code:
            self.start_code()
        is_row = (self.line or upcoming).startswith("|")
        if self._header and (is_row or not self._header.startswith("|")):
            repeat = self._header + "| " * len(_CELL_EDGE.findall(self.line))
        elif is_row:
            repeat = f"{self._previous}\n{self.line}" if self._previous.startswith("|") else self.line
        else:
            return ""
        return repeat if len(repeat.encode()) <= _LONGEST_REPEAT_BYTES else ""

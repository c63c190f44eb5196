"""Filling pages with escaped text, and choosing where each ends without looking ahead."""

from dataclasses import dataclass, replace
from functools import cached_property

import regex

from bot.slack.markdown.pings import GAP

_LONGEST_REPEAT_BYTES = 1500
_DELIMITER_ROW = regex.compile(r"(?=.*\|)(?=.*-)[ \t|:-]+")
_CELL_EDGE = regex.compile(r"(?<!\\)\|")
_KIND = regex.compile(
    r"(?P<alone>#{1,6}(?: |$)|[-*_= ]+$)|(?P<item>[-+*] |\d{1,9}[.)] )|(?P<quote>>)|(?P<row>\|)|(?P<text>)"
)

PAGE_BYTES = 7500
# Page sizes in bytes from which each kind of break is accepted.
_AT_PARAGRAPH, _AT_LINE, _AT_SENTENCE, _AT_SPACE, _AT_CHARACTER = 5500, 6200, 6700, 6900, 7100
_BLOCKS_AT_PARAGRAPH, _BLOCKS_AT_LINE = 34, 39
_TABLE_ROWS = 99

_SENTENCE_END = regex.compile(r"(?:[.!?] |[。！？])\Z")
_CLUSTER = regex.compile(r"\X")
_FLAG_LETTERS = "".join(map(chr, range(0x1F1E6, 0x1F200)))
_ONLY_MARKS = regex.compile(r"[ \t]*(?:```+|~~~+)[ \t]*")
# Harmless in the middle of a word or a line of code, but not at the start of a page.
_LIVE_AT_START = regex.compile(r"^(?:@(?=\w)|[wW]{3}(?=\.))")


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


@dataclass(frozen=True)
class Fence:
    """The opening line of a code block."""

    lead: str
    """The quote marks, list markers and indentation before the opening marks."""
    marks: str
    info: str

    @cached_property
    def margin(self) -> str:
        """What keeps a later line inside the same quotes and list items."""
        return regex.sub("[^>]", " ", self.lead)

    @cached_property
    def source_margin(self) -> regex.Pattern[str]:
        """The margin as a model writes it. It may fall short, except in quote marks."""
        quotes, indent = self.lead.count(">"), len(self.lead.rpartition(">")[2])
        tabs = rf"\t{{1,{indent // 4}}}|" if indent >= 4 else ""
        return regex.compile(rf"(?:[ \t]{{0,160}}>){{{quotes}}}(?:{tabs} {{0,{indent}}})")


class Layout:
    """Appends text to pages, and reopens a code block or table that a page break cuts."""

    def __init__(self) -> None:
        self.pages: list[str] = []
        self._open = False
        self._size = 0
        self._outline = Outline()
        self._fence: Fence | None = None
        self._indent = ""

    def indent(self, text: str) -> None:
        """Held back until the line has text, since at the top of a page it would start a code block."""
        self._indent = text

    def write(self, text: str, *, whole: bool = True) -> None:
        if whole:
            self._place(text)
            return
        at = 0
        while at < len(text):
            # Far from the limit no cut can fall inside a line, so text goes in by the run.
            roomy = self._open and self._outline.line
            length = max(1, (_AT_SENTENCE - self._size) // 4 if roomy else 1)
            self._place(text[at : at + length])
            at += length

    def end_line(self) -> None:
        self._indent = ""
        if self._fence and not self._outline.line:
            self._place("")
        if self._open and self._fits("\n"):
            self._append("\n")
        else:
            self.end_page()
        self._outline.end_line(code=self._fence is not None)

    def open_fence(self, fence: Fence) -> None:
        opener = f"{fence.lead}{fence.marks}{fence.info}\n"
        if self._should_end(opener) or self._size > _AT_LINE:
            self.end_page()
        self._fence = fence
        if self._open:
            # Only a plain fence is sure to interrupt a paragraph.
            plain = fence.lead in ("", " ", "  ", "   ")
            self._append(opener if plain or self._outline.after_blank else f"\n{opener}")
            self._outline.start_code()
        else:
            self._start_page("")

    def close_fence(self) -> None:
        if self._open:
            self._append(self._closer())
        self._fence = None
        self._outline.end_code()

    def end_page(self) -> None:
        if self._open and self._fence:
            self._append(self._closer())
        self._open = False

    def _place(self, text: str) -> None:
        if self._open and (self._should_end(text) or not self._fits(self._margin() + text)):
            self.end_page()
        if self._open:
            self._append(self._margin() + text if text else self._margin().rstrip())
        elif self._fence or text.strip():
            self._start_page(text)
        else:
            return
        self._indent = ""
        self._outline.add(text)

    def _margin(self) -> str:
        if self._outline.line:
            return ""
        return self._fence.margin if self._fence else self._indent

    def _start_page(self, text: str) -> None:
        top = self._outline.turn_page(text, code=self._fence is not None)
        if self._outline.line:
            text = _LIVE_AT_START.sub(rf"\g<0>{GAP}", text)
        if self._fence:
            self._fence = replace(self._fence, lead="")
            top = f"{self._fence.marks}{self._fence.info}\n"
            if self._outline.line and text[:1] in " \t`~":
                top += GAP
        self.pages.append("")
        self._open, self._size = True, 0
        self._append(top + text)

    def _closer(self) -> str:
        assert self._fence
        closer = self._fence.margin + self._fence.marks
        last_line = self.pages[-1].rpartition("\n")[2]
        if not last_line:
            return closer
        # Half a line of code must not pass for the end of the block.
        return f"{GAP if _ONLY_MARKS.fullmatch(last_line, len(self._fence.margin)) else ''}\n{closer}"

    def _fits(self, text: str) -> bool:
        closer = len(f"{GAP}\n{self._fence.margin}{self._fence.marks}".encode()) if self._fence else 0
        return self._size + len(text.encode()) + closer <= PAGE_BYTES

    def _should_end(self, text: str) -> bool:
        """Whether the place before `text` is good enough for how full the page is."""
        size, outline = self._size, self._outline
        if not outline.line:
            if outline.after_blank and not self._fence:
                return size >= _AT_PARAGRAPH or outline.blocks >= _BLOCKS_AT_PARAGRAPH
            crowded = outline.blocks >= _BLOCKS_AT_LINE and not self._fence
            return size >= _AT_LINE or crowded or outline.rows >= _TABLE_ROWS
        if size < _AT_SENTENCE or text.isspace():
            return False
        tail = self.pages[-1][-32:]
        if not (_SENTENCE_END.search(tail) or size >= (_AT_SPACE if tail[-1] == " " else _AT_CHARACTER)):
            return False
        if text[0] in _FLAG_LETTERS:  # they pair up from the start of their run, however long it is
            return (len(self.pages[-1]) - len(self.pages[-1].rstrip(_FLAG_LETTERS))) % 2 == 0
        return len(_CLUSTER.findall(tail + text[0])[-1]) == 1

    def _append(self, text: str) -> None:
        self.pages[-1] += text
        self._size += len(text.encode())

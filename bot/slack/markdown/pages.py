"""Turns a model's Markdown, as it arrives, into pages: finds its lines, tables and code blocks."""

import io
from collections.abc import Callable
from contextlib import suppress

import regex

from bot.slack.markdown.cursor import Cursor, NeedsMoreText
from bot.slack.markdown.inline import Inline
from bot.slack.markdown.layout import Fence, Layout
from bot.slack.markdown.pings import GAP, UNSENDABLE, code_without_pings

_OPENER = regex.compile(
    r"(?P<lead>(?:[ \t>]|[-+*][ \t]|[0-9]{1,2}[.)][ \t]){0,40})"
    r"(?:(?P<marks>`{3,40}+)(?P<info>[^`\n]{0,100})|(?P<marks>~{3,40}+)(?!~)(?P<info>[^\n]{0,100}))(?=\n|\Z)"
)
_LONGEST_RULE = 1000
_RULE = regex.compile(rf"[ \t>|:-]{{1,{_LONGEST_RULE}}}")
_INDENT = regex.compile(r"[ \t]{1,200}")
_LINE_END = regex.compile(r"\n|\Z")
_MARKS = regex.compile(r"[ \t]{0,3}+(`{3,200}+|~{3,200}+)[ \t]{0,200}+")
_LONGEST_MARKS = 200


class Pages:
    """Safe Markdown, one string a message. A link stays a link only where `known(url)` holds."""

    def __init__(self, known: Callable[[str], bool]) -> None:
        self._layout = Layout()
        self._inline = Inline(known)
        self._source = Cursor()
        self._newlines = io.IncrementalNewlineDecoder(None, translate=True)
        self._at_start = True
        self._in_table = False
        self._fence: Fence | None = None

    @property
    def pages(self) -> list[str]:
        """Grows only at the end of the last page or by a new page. No page is blank."""
        return self._layout.pages

    def feed(self, delta: str, *, last: bool = False) -> None:
        self._source.extend(self._newlines.decode(UNSENDABLE.sub("\ufffd", delta), last))
        self._source.complete = last
        with suppress(NeedsMoreText):
            while self._source:
                self._step()
        if last and self._fence:
            self._close_fence()

    def close(self) -> None:
        """Release what was held back to see whether it would become a link, a mention or code."""
        self.feed("", last=True)

    def break_page(self) -> None:
        """End the last page, closing its code block if one is open. More text starts a new page."""
        self._layout.end_page()

    def _step(self) -> None:
        if self._at_start:
            if self._fence:
                self._start_code_line(self._fence)
            else:
                self._start_line()
        elif self._source.next == "\n":
            self._source.take(1)
            self._layout.end_line()
            self._at_start = True
        else:
            read = self._inline.code if self._fence else self._inline.prose
            for piece in read(self._source):
                self._layout.write(piece.text, whole=piece.whole)

    def _start_line(self) -> None:
        source = self._source
        if opener := source.peek(_OPENER):  # rewritten, so that the block's extent is unambiguous
            source.take(len(opener[0]) + 1)
            lead = regex.sub("> ?", "> ", opener["lead"].expandtabs(4))
            self._fence = Fence(lead, opener["marks"], code_without_pings(opener["info"]))
            self._in_table = False
            self._layout.open_fence(self._fence)
            return
        rule = match[0] if (match := source.peek(_RULE)) else ""
        indent = match[0] if (match := source.peek(_INDENT)) else ""
        blank = source.peek(_LINE_END, len(indent)) if indent else source.next == "\n"
        self._layout.indent(source.take(len(indent)))
        if blank:
            self._in_table = False
        elif ("|" in rule and "-" in rule) or len(rule) == _LONGEST_RULE:
            if self._inline.has_piped_code:
                self._layout.write(GAP)
            else:
                self._in_table = True
        in_table = self._in_table or rule.lstrip(" \t>").startswith("|")
        self._inline.start_line(in_table=in_table, indented=len(indent.expandtabs(4)) >= 4)
        self._at_start = False

    def _start_code_line(self, fence: Fence) -> None:
        source = self._source
        margin = source.peek(fence.source_margin)
        if not margin:
            self._close_fence()
            self._layout.end_line()
            return
        width = len(margin[0])
        marks = source.peek(_MARKS, width)
        closes = marks and marks[1].startswith(fence.marks)
        if marks and closes and source.peek(_LINE_END, width + len(marks[0])):
            source.take(width + len(marks[0]))
            self._close_fence()
        else:
            source.take(width)
            if marks and closes and len(marks[0]) >= _LONGEST_MARKS:
                self._layout.write(GAP)
        self._inline.start_line()
        self._at_start = False

    def _close_fence(self) -> None:
        self._fence = None
        self._inline.start_line()
        self._layout.close_fence()

"""Reads a model's Markdown as it arrives, and rewrites it to ping nobody and link nowhere unknown.

The output is unambiguous. Each code span is closed on its line, and every other backtick is
escaped; a link is one that was checked here, and any other link syntax is broken up. So safety
does not rest on guessing how Slack parses something odd.
"""

import html
import io
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import regex

from bot.slack.markdown.layout import Fence, Layout
from bot.slack.markdown.pings import BROADCAST, GAP, TOKEN, code_without_pings, insert_gap
from graphs.content.links import find_links
from graphs.text import storable

_LONGEST_SPAN = 1000
_LONGEST_LINK_BYTES = 5000

# Within a line.
_URL_START = r"(?i:https?://|www\.)"
_LABEL = r"[\p{Latin}0-9-]{1,63}+"
_PROSE_STOP = regex.compile(rf"[\n`~\\<&@!\[\]]|{_URL_START}|{_LABEL}[.@]|\.[A-Za-z]{{2}}")
_CODE_STOP = regex.compile(r"[\n<@]")
# Not a lazy repeat, for which `regex` misses some partial matches.
_SPAN = regex.compile(rf"(`{{1,40}}+)(?!`)((?:(?!(?<!`)\1(?!`))[^\n]){{1,{_LONGEST_SPAN}}}+)(?<!`)\1(?!`)")
_TICKS = regex.compile(r"`{1,40}")
_TILDES = regex.compile(r"~~~")
_ESCAPE = regex.compile(r"\\[!-/:-@\[-`{-~]")
_ENTITY = regex.compile(r"&#?\w{1,32};")
_LESS_THAN = regex.compile(r"<=? ")
_WORD_CHARACTER = regex.compile(r"[A-Za-z0-9]")
_WORD = regex.compile(rf"{_URL_START}[^\s<>`]{{0,2000}}+")
# Slack links a bare domain, and any ending may be one (.md, .py), but for these.
_FILE_ENDING = r"\.(?:js|ts|txt|csv|tsv|json|toml|ya?ml|xml|html|css|sql|log|pdf|docx|xlsx|png|jpe?g)"
_ENDS = r"(?![\p{Latin}0-9]|[.:/?-][\p{Latin}0-9/?])"
_DOMAIN = regex.compile(rf"(?:{_LABEL}\.){{1,20}}(?:xn--{_LABEL}|[A-Za-z]{{2,63}}+)")
_NO_DOMAIN = regex.compile(rf"(?:(?:{_LABEL})?{_FILE_ENDING}|\w[\w.+-]{{0,63}}+@{_DOMAIN.pattern}){_ENDS}")
_RUN = regex.compile(r"[\p{Latin}!-;=?-_{-~]{1,2000}+")
_URL_END = regex.compile(r"[.,;:!?*_)]{0,8}+(?:[ \n]|\Z)")
_AUTOLINK = regex.compile(r"<((?i:https?://|mailto:)[^\s<>`|]{1,2000}+)>")
_DEFINITION = regex.compile(r"\]: {1,3}(https?://[^\s<>`\\\[\]|]{1,1000}+)(?=\n|\Z)")
_CLOSING_BRACKET = regex.compile(r"\][(:]")
_LINK = regex.compile(
    r"""(?P<image>!?)\[(?P<label>(?:[^\[\]\\\n]|\\.|\[[^\[\]\\\n]{0,20}\]){0,300})\]
    \(\ ?(?:<(?P<url>[^<>`\n]{1,2000})>|(?P<url>(?:[^\s()<>`]|\([^\s()<>`]{0,100}\)){1,2000}))
    (?P<title>\ "[^"\n]{0,200}"|)\ ?\)""",
    regex.X,
)
_LINKABLE = regex.compile(r"(?i:https?://|mailto:|www\.)[^\s\\]+")
_BARE_PIPE = regex.compile(r"(?<!\\)\|")
# Definitions are found before code spans are, so "[`a]: b`" would be one.
_ENDS_A_LABEL = regex.compile(r"^(?:\\.|[^\[\]\\])*+\](?=:)")

# At the start of a line.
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

    def peek(self, pattern: regex.Pattern[str], skip: int = 0) -> regex.Match[str] | None:
        match = pattern.match(self._text, self._at + skip, partial=not self.complete)
        if match and not self.complete and (match.partial or match.end() == len(self._text)):
            raise NeedsMoreText
        return match

    def take(self, length: int) -> str:
        self._at += length
        return self._text[self._at - length : self._at]

    def take_until(self, stop: regex.Pattern[str]) -> str:
        """Everything up to the first place where `stop` matches or yet might.

        A whole match is found before an earlier partial one, so no alternative may lie inside another.
        """
        match = stop.search(self._text, self._at, partial=not self.complete)
        return self.take((match.start() if match else len(self._text)) - self._at)


class _Piece(NamedTuple):
    text: str
    whole: bool = True
    """Whether it must stay on one page."""


class Inline:
    """Reads one line's prose or code from a cursor, and returns it as safe pieces."""

    def __init__(self, known: Callable[[str], bool]) -> None:
        self._known = known
        self._last = "\n"
        self._in_table = False
        self._indented = False
        self.has_piped_code = False
        """Whether this line has code that a table's columns would tear apart."""
        self._readers = {
            "`": self._backticks,
            "~": self._tildes,
            "\\": self._backslash,
            "<": self._angle,
            "&": self._entity,
            "@": self._at_sign,
            "!": self._link,
            "[": self._link,
            "]": self._closing_bracket,
        }

    def start_line(self, *, in_table: bool = False, indented: bool = False) -> None:
        self._last, self._in_table, self._indented, self.has_piped_code = "\n", in_table, indented, False

    def prose(self, source: Cursor) -> list[_Piece]:
        """The next part of a line of prose. Takes nothing from `source` if that needs more text."""
        if text := source.take_until(_PROSE_STOP):
            return self._emit(text, whole=False)
        read = self._readers.get(source.next, self._bare_url)
        return read(source) or self._emit(source.take(1), whole=False)

    def code(self, source: Cursor) -> list[_Piece]:
        """The same for a line of a code block."""
        if text := source.take_until(_CODE_STOP):
            return self._emit(text, whole=False)
        if source.peek(TOKEN):
            return self._emit(insert_gap(source.take(1)))
        return self._at_sign(source) or self._emit(source.take(1), whole=False)

    def _emit(self, text: str, *, whole: bool = True) -> list[_Piece]:
        self._last = text[-1]
        return [_Piece(text, whole)]

    @property
    def _in_word(self) -> bool:
        return self._last.isalnum() or self._last == "-"

    def _backticks(self, source: Cursor) -> list[_Piece]:
        if span := source.peek(_SPAN):
            source.take(len(span[0]))
            return self._span(span[2], span[1])
        ticks = source.peek(_TICKS)
        return self._emit("\\`" * len(source.take(len(ticks[0])))) if ticks else []

    def _span(self, code: str, ticks: str = "`") -> list[_Piece]:
        code = _ENDS_A_LABEL.sub(rf"\g<0>{GAP}", code_without_pings(code))
        if self._in_table:
            code = _BARE_PIPE.sub(r"\\|", code)
        elif "|" in code:
            self.has_piped_code = True
        apart = GAP if self._last in "`\\" else ""
        return self._emit(f"{apart}{ticks}{code}{ticks}")

    def _as_code(self, url: str) -> list[_Piece]:
        parts = (url[at : at + _LONGEST_SPAN] for at in range(0, len(url), _LONGEST_SPAN))
        return [piece for part in parts for piece in self._span(part)]

    def _tildes(self, source: Cursor) -> list[_Piece]:
        return self._emit(source.take(3).replace("~", "\\~")) if source.peek(_TILDES) else []

    def _backslash(self, source: Cursor) -> list[_Piece]:
        escape = source.peek(_ESCAPE)
        if not escape or escape[0] == "\\@":
            return []
        text = source.take(2)
        if text == "\\<":
            return self._emit("&lt;")
        spells_a_url = text in ("\\:", "\\/") or (text == "\\." and self._in_word)
        return self._emit(GAP + text if spells_a_url else text)

    def _entity(self, source: Cursor) -> list[_Piece]:
        if not (entity := source.peek(_ENTITY)):
            return []
        text = source.take(len(entity[0]))
        meaning = html.unescape(text)
        could_spell_a_url = meaning != text and meaning.isascii() and meaning not in "&<>\"'|* "
        return self._emit(f"&amp;{text[1:]}" if could_spell_a_url else text)

    def _at_sign(self, source: Cursor) -> list[_Piece]:
        if not (word := source.peek(BROADCAST)):
            return []
        text = source.take(len(word[0]))
        in_mail_address = _WORD_CHARACTER.match(self._last)
        return self._emit(text if in_mail_address else insert_gap(text))

    def _angle(self, source: Cursor) -> list[_Piece]:
        if autolink := source.peek(_AUTOLINK):
            text, url = source.take(len(autolink[0])), autolink[1]
            return self._emit(self._unescaped(text)) if self._may_link(url, text) else self._as_code(url)
        if source.peek(_LESS_THAN):
            return []
        source.take(1)
        # An indented line may be code, where an entity would show.
        return self._emit(insert_gap("<") if self._indented else "&lt;")

    def _closing_bracket(self, source: Cursor) -> list[_Piece]:
        if (definition := source.peek(_DEFINITION)) and self._known(definition[1]):
            return self._emit(source.take(len(definition[0])))
        return self._emit(insert_gap(source.take(1))) if source.peek(_CLOSING_BRACKET) else []

    def _bare_url(self, source: Cursor) -> list[_Piece]:
        if word := source.peek(_WORD):
            scheme = "https://" if word[0][0] in "wW" else ""
            if scheme and _WORD_CHARACTER.match(self._last) and not word[0][4:5].isalnum():  # "awww."
                return self._emit(source.take(4))
            return self._address(source, word[0], scheme)
        run = match[0] if (match := source.peek(_RUN)) else ""
        if harmless := _NO_DOMAIN.match(run):
            return self._emit(source.take(len(harmless[0])))
        if domain := _DOMAIN.match(run):
            has_path = run.startswith(("/", "?", ":"), domain.end())
            return self._address(source, run if has_path else domain[0], "https://")
        # The end of a domain that began in another script, or with an escape.
        return self._emit(insert_gap(source.take(1))) if run.startswith(".") and self._in_word else []

    def _address(self, source: Cursor, word: str, scheme: str) -> list[_Piece]:
        text = scheme + word
        url = next((link for link in find_links(text)[:1] if text.startswith(link)), text)[len(scheme) :]
        ends_plainly = source.peek(_URL_END, len(url))
        source.take(len(url))
        # Where Slack might read on past the address, mark its end.
        target = scheme + url.replace("|", "%7C")
        link = url if ends_plainly and "]" not in url else f"<{target}>"
        return self._emit(self._unescaped(link)) if self._may_link(scheme + url, link) else self._as_code(url)

    def _link(self, source: Cursor) -> list[_Piece]:
        if not (link := source.peek(_LINK)):
            return []
        source.take(len(link[0]))
        url = link["url"]
        # Without its bracket, a label could join the text before it into something else.
        apart = [] if self._last.isspace() else self._emit(GAP)
        label = self._all_of(link["label"])
        target = url.replace("(", "%28").replace(")", "%29") if f"<{url}>" in link[0] else url
        target = target.replace("|", "%7C")
        target = f"https://{target}" if target[0] in "wW" else target
        text = f"{link['image']}[{''.join(piece.text for piece in label)}]({target})"
        if self._may_link(url, text):
            return self._emit(text) + self._all_of(link["title"])
        if link["label"] in ("", url):
            self._last = GAP if apart else " "
            return apart + self._as_code(url) + self._all_of(link["title"])
        shown = self._emit(" (") + self._as_code(url) + self._all_of(link["title"]) + self._emit(")")
        return apart + label + shown

    def _all_of(self, text: str) -> list[_Piece]:
        source, pieces = Cursor(text, complete=True), []
        while source:
            pieces += self.prose(source)
        return pieces

    def _unescaped(self, link: str) -> str:
        return GAP + link if self._last == "\\" else link

    def _may_link(self, url: str, written: str) -> bool:
        if not _LINKABLE.fullmatch(url) or len(written.encode()) > _LONGEST_LINK_BYTES:
            return False
        schemes = ("", "https://", "http://") if url[0] in "wW" else ("",)
        return any(self._known(scheme + url) for scheme in schemes)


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
        self._source.extend(self._newlines.decode(storable(delta), last))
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

"""The demo model's scripts for the Slack tools. All that they quote comes from those tools' results."""

import json
import re
from collections.abc import Generator
from dataclasses import dataclass

from bot.playground.demo.server import Call, Match, Prompt, Script, Writer

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_LINE = re.compile(
    rf"(?P<indent> *)(?P<reference>\S+) \w+ (?P<time>\S+ \S+) (?P<by>{_QUOTED}): (?P<text>{_QUOTED})"
)
_LINK = r"https?://[^\s()]+/archives/[^\s()]+"
_LONG_AGO = "2000-01-01"
_MAX_LINES = 10


@dataclass(frozen=True)
class _Said:
    channel: str
    reference: str  # a link or, in a tool's own prompt, a number in brackets
    time: str
    by: str
    text: str

    def __str__(self) -> str:
        words = " ".join(self.text.split())[:200]
        reference = self.reference if self.reference.startswith("[") else f"({self.reference})"
        return f"- **{self.by}** in {self.channel}: {words} {reference}"


def _threads(transcript: str) -> list[list[_Said]]:
    channel, threads = "", list[list[_Said]]()
    for line in transcript.split("\n"):
        if heading := re.fullmatch(r"In (.+):", line):
            channel = heading[1]
        elif found := _LINE.fullmatch(line):
            said = _Said(
                channel, found["reference"], found["time"], json.loads(found["by"]), json.loads(found["text"])
            )
            if not found["indent"]:
                threads.append([])
            threads[-1].append(said)
    return threads


def _among_people(transcript: str, request: str) -> list[list[_Said]]:
    """Oldest first, and without the visitor's talks with Sayso, which would crowd out all else."""
    return [
        thread
        for thread in sorted(_threads(transcript), key=lambda thread: thread[0].time)
        if not any(said.by.endswith("(app)") or request in said.text for said in thread)
    ]


def _listed(lines: list[str]) -> str:
    more = [f"- … and {len(lines) - _MAX_LINES} more."] * (len(lines) > _MAX_LINES)
    return re.sub(rf"\(({_LINK})\)", r"[View](\1)", "\n".join([*lines[:_MAX_LINES], *more]))


def _points(result: str, request: str, *, replies: bool) -> list[str]:
    """From the messages or, where there were too many, from the notes that the tool had made."""
    if notes := result.partition("<notes>\n")[2]:
        return re.findall(r"^- .+", notes, re.MULTILINE)
    return [str(said) for each in _among_people(result, request) for said in (each if replies else each[:1])]


def reply_inside_tool(prompt: Prompt) -> str:
    """Search and the reading of a busy channel each ask the model about the messages that they have."""
    threads = _among_people(prompt.section("messages"), prompt.section("request"))
    kept = [said for each in threads for said in each if said is each[0] or _is_decision(said.text)]
    return "\n".join(map(str, kept)) or "Nothing but talks with Sayso."


def _is_decision(text: str) -> bool:
    return "decided" in text.lower()


def _decisions_in(channel: str, request: str) -> Generator[Call, str, tuple[list[str], str]]:
    """With the period that was read. The sample week grows old in a playground that is kept."""
    for period, dates in (("in the last 7 days", {}), ("so far", {"since": _LONG_AGO})):
        result = yield Call("read_slack", {"where": channel, **dates})
        if found := list(filter(_is_decision, _points(result, request, replies=True))):
            return found, period
    return [], "so far"


def _decisions(match: Match, prompt: Prompt) -> Script:
    found, period = yield from _decisions_in(match[1], match[0])
    if not found:
        return f"No message in {match[1]} says “decided”, which is all that my script looks for."
    return f"Decided {period}:\n\n{_listed(found)}"


def _catch_up(match: Match, prompt: Prompt) -> Script:
    result = yield Call("read_slack", {"where": match[1] or "my channels"})
    if not (points := _points(result, match[0], replies=False)):
        return "People have said nothing to each other there in the last 7 days."
    return f"What people brought up in the last 7 days:\n\n{_listed(points)}"


def _read_link(match: Match, prompt: Prompt) -> Script:
    texts = [match[0], *reversed(prompt.said_by("assistant"))]
    if not (links := next(filter(None, (re.findall(_LINK, text) for text in texts)), None)):
        return "Copy the link of a message, and paste it after “Summarise”."
    result = yield Call("read_slack", {"where": links[0]})
    lines = [str(said) for each in _threads(result) for said in each]
    return f"The thread says:\n\n{_listed(lines or _points(result, match[0], replies=True))}"


def _search(match: Match, prompt: Prompt) -> Script:
    result = yield Call("search_slack", {"query": match[1]})
    if not (hits := re.findall(r"^- .+", result.partition("<found>\n")[2], re.MULTILINE)):
        return f"I found nothing about “{match[1]}”."
    return f"It came up here:\n\n{_listed(hits)}"


def _people_in(result: str) -> list[dict[str, str]]:
    return [json.loads(line) for line in result.split("\n") if line.startswith("{")]


def _described(people: list[dict[str, str]], result: str) -> str:
    facts = (
        [each.get("real_name", each["name"]), each.get("title"), each.get("email"), each.get("zone")]
        for each in people
    )
    lines = "\n".join(f"- {', '.join(filter(None, each))}" for each in facts)
    return f"That name fits {len(people)} people:\n\n{lines}" if len(people) > 1 else lines or result


def _who_is(match: Match, prompt: Prompt) -> Script:
    result = yield Call("find_person", {"name": match[1]})
    return _described(_people_in(result), result)


def _tell(match: Match, prompt: Prompt) -> Script:
    to, news = match[1], f"{match[2][0].upper()}{match[2][1:]}."
    if not to.startswith("#"):
        result = yield Call("find_person", {"name": to})
        if len(people := _people_in(result)) != 1:
            return _described(people, result)
        to = people[0]["id"]
    result = yield Call("post_message", {"to": to, "text": news})
    return f"I have [posted it]({result.rpartition('Posted: ')[2]})."


def _look_up_a_purchase(match: Match, prompt: Prompt) -> Script:
    decisions, _ = yield from _decisions_in(match[1], match[0])
    if not (wanted := re.search(r"we buy (?:an? )?([\w ]+)", "\n".join(decisions))):
        return f"Nothing in {match[1]} says what we plan to buy."
    found = yield Call("web_search", {"query": f"{wanted[1]} costs"})
    pages = [lines for page in found.split("\n\n") if len(lines := page.split("\n")) >= 3]
    links = "\n".join(f"- [{title}]({url})" for title, url, *_ in pages[:3])
    return f"{_listed(decisions)}\n\nOn the web:\n\n{links or 'Nothing was found.'}"


SCRIPTS: dict[str, Writer] = {
    r"what did we decide in (#[\w-]+)": _decisions,
    r"catch me up(?: on (#[\w-]+))?": _catch_up,
    rf"(?:summari[sz]e|read) (?:this(?: thread)?:? )?{_LINK}": _read_link,
    r"summari[sz]e the thread behind your first link": _read_link,
    r"where did we (?:talk about|discuss) (?:the )?(.{1,200})": _search,
    r"who is (.{1,100})": _who_is,
    r"tell (.{1,100}?) that (.+)": _tell,
    r"read (#[\w-]+),? and search the web for what we plan to buy": _look_up_a_purchase,
}

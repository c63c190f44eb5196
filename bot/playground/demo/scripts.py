"""The demo model's scripts, for the assistant and for the built-in graphs.

Every figure and quotation in an answer comes from a real tool or from the thread.
"""

import json
import re
import tomllib
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from bot.playground.demo import slack
from bot.playground.demo.server import Call, Match, Prompt, Script, Writer

_NO_SCRIPT = (
    "I am the playground's scripted demo model, and I have no script for that. Try a suggested prompt, "
    "or connect a real model: set `OPENAI_API_KEY`, or `OPENAI_BASE_URL` and `SAYSO_MODEL`, "
    "and start the playground again."
)
_ADVICE_TO_MODELS = re.compile(r"(?:Say that it was not approved|Do not (?:ask|try) again)\b.*")
_NUMBER = r"-?\d{1,15}(?:\.\d{1,15})?"
_ADDRESS = r"(?P<to>[\w.+-]{1,64}@[\w.-]{1,200}\w)"
_SIGNS = {"times": "*", "x": "*", "×": "*", "plus": "+", "minus": "-", "divided by": "/"}
_NO_RESULT = "There is no result in this thread yet. Ask me what 23 times 19 is, and then ask again."
_MAX_LENGTH = 2000
_NO_MORE = "DONE"  # after a graph's result, which the asker gets as it is
_STEERING_SECONDS = 10
_QUESTIONS = [
    "How efficient are heat pumps and gas boilers?",
    "What do heat pumps cost to install and run?",
    "Do heat pumps cope with cold winters?",
    "Which has lower emissions, a heat pump or a boiler?",
]
_SEARCH = "Search the web for Kubernetes autoscaling policies"
_WRITE = "Write the findings up and share the document"
_FILE = "kubernetes-autoscaling.md"
_TRIPS = tomllib.loads(Path(__file__).with_name("trips.toml").read_text(encoding="utf-8"))

_scripts = [(re.compile(pattern, re.IGNORECASE), write) for pattern, write in slack.SCRIPTS.items()]


def reply_to(prompt: Prompt) -> str | Call:
    if structured := _STRUCTURED_REPLIES.get(prompt.response_format.get("json_schema", {}).get("name")):
        return json.dumps(structured(prompt), ensure_ascii=False)
    if prompt.section("messages"):
        return slack.reply_inside_tool(prompt)
    if any(result.endswith(f"the one word {_NO_MORE}.]") for result in prompt.results):
        return _NO_MORE
    if prompt.section("request"):
        return _play(_task_step(prompt), prompt) if prompt.tools else _research_report(prompt)
    if prompt.offers("look_up_order"):
        return _play(_refund_in_own_graph(prompt), prompt)
    found = _script_for(prompt)
    return found if isinstance(found, str | Call) else _play(found, prompt)


def _play(script: Script, prompt: Prompt) -> str | Call:
    """The server keeps nothing: each request replays the script with the results that it holds."""
    try:
        call = next(script)
        for result in prompt.results:
            if failure := _failure_reply(result):
                return failure
            call = script.send(result)
    except StopIteration as end:
        return str(end.value)
    return call if prompt.offers(call.tool) else _NO_SCRIPT


def _failure_reply(result: str) -> str | None:
    """The answer after a call that was refused or failed."""
    if result.startswith("A person changed the arguments"):
        result = result.partition("\n")[2]
    plain = _ADVICE_TO_MODELS.sub("", result).strip()
    if result.startswith("Not run: "):
        return f"I did not go ahead: {plain.removeprefix('Not run: ')}"
    if result.startswith(("Error: ", "Outcome unknown: ")):
        return f"That did not go as planned:\n```\n{plain}\n```"
    return None


def _script_for(prompt: Prompt) -> Script | Call | str:
    said = prompt.latest[:_MAX_LENGTH].partition("\n")[0].partition(": ")[2]  # after the author's name
    said = re.sub(r"^(?:@Sayso\W*|assistant: *|please,? )*", "", said.strip(), flags=re.IGNORECASE)
    for pattern, write in _scripts:
        if match := pattern.fullmatch(said.rstrip(" .?!。")):
            return write(match, prompt)
    return _NO_SCRIPT


def _on(pattern: str) -> Callable[[Writer], Writer]:
    def register(write: Writer) -> Writer:
        _scripts.append((re.compile(pattern, re.IGNORECASE), write))
        return write

    return register


def _sentences(text: str) -> list[str]:
    """Without the label that ends a sample page, since its title carries one too."""
    return re.split(r"(?<=[.!?]) +|(?<=。) *(?=.)", text.partition("This is a sample page")[0].strip())


def _last_result(prompt: Prompt) -> str | None:
    results = (re.search(rf"\*\*({_NUMBER})\*\*", text) for text in reversed(prompt.said_by("assistant")))
    return next((found[1] for found in results if found), None)


@_on(rf"(?:what(?: is|['’]s) )?(({_NUMBER}) ?({'|'.join(_SIGNS)}|[-+*/]) ?({_NUMBER}))")
def _calculate(match: Match, prompt: Prompt) -> Script:
    sign = _SIGNS.get(match[3].lower(), match[3])
    result = yield Call("run_python", {"code": f"print({match[2]} {sign} {match[4]})"})
    return f"{match[1].replace('*', '×')} is **{result}**."


@_on(r"what are my open issues(?: in the tracker)?")
def _open_issues(match: Match, prompt: Prompt) -> Call | str:
    """Not replayed like a script, because the tools on offer change with the sign-in."""
    last = "".join(prompt.results[-1:])
    if last.startswith("Passed on."):
        return "The answer follows in your direct messages."
    if listed := re.search(r'\{"user": .*\}', last):
        found = json.loads(listed[0])
        lines = (f"- {title}" for title in found["issues"])
        return "\n".join([f"The tracker has these open issues for **{found['user']}**:\n", *lines])
    if "must sign in again" not in last and (failure := _failure_reply(last)):
        return failure
    if prompt.offers("tracker_my_issues"):
        return Call("tracker_my_issues", {})
    if prompt.offers("use_tracker"):
        return Call("use_tracker", {"request": "What are my open issues in the tracker?"})
    return "The sample tracker needs `sayso[mcp]`. Install that, and start the playground again."


@_on(r"(?:now |and )?double (?:that|it)")
def _double(match: Match, prompt: Prompt) -> Script:
    if not (number := _last_result(prompt)):
        return _NO_RESULT
    result = yield Call("run_python", {"code": f"print({number} * 2)"})
    return f"Twice {number} is **{result}**."


@_on(rf"e?-?mail (?:the result|that|it) to {_ADDRESS}")
def _mail_the_result(match: Match, prompt: Prompt) -> Script | str:
    number = _last_result(prompt)
    return _mail(match["to"], "The result", f"The result is {number}.", prompt) if number else _NO_RESULT


@_on(rf"e?-?mail {_ADDRESS} (?:that|saying) (.+)")
def _mail_news(match: Match, prompt: Prompt) -> Script:
    news = match[2][0].upper() + match[2][1:]
    return _mail(match["to"], news[:80], f"{news}.", prompt)


@_on(rf"take your time, then e?-?mail {_ADDRESS} that (.+)")
def _mail_slowly(match: Match, prompt: Prompt) -> Script:
    news = match[2][0].upper() + match[2][1:]
    return _mail(match["to"], news[:80], f"{news}.", prompt, pause=_STEERING_SECONDS)


@_on(rf"no,? wait,? (?:send it )?to {_ADDRESS}")
def _mail_elsewhere(match: Match, prompt: Prompt) -> Script:
    if not (asked := re.findall(r"(?i)mail \S+@\S+ that (.+?)\.?$", "\n".join(prompt.said_by("user")), re.M)):
        return "There is no mail in this thread to send elsewhere."
    if prompt.offers("withdraw_request"):  # too late to steer: its card is up
        yield Call("withdraw_request", {})
    news = asked[-1][0].upper() + asked[-1][1:]
    return (yield from _mail(match["to"], news[:80], f"{news}.", prompt))


def _mail(to: str, subject: str, news: str, prompt: Prompt, pause: float = 0) -> Script:
    asker = re.search(r"You are answering (.+)\.", prompt.system) or re.match(r"(.+?): ", prompt.latest)
    body = f"Hi {to.partition('@')[0].title()},\n\n{news}\n\n{asker[1] if asker else ''}"
    reason = f"I will take {pause:g} seconds over this mail, so you can still correct me." if pause else ""
    result = yield Call("send_email", {"to": [to], "subject": subject, "body": body}, reason, pause)
    edited = " It went as edited." if result.startswith("A person changed") else ""
    return f"{result.splitlines()[-1]}{edited} You can read it in the playground's **Outbox**."


@_on(r"invite our five customers to the launch")
def _invite(match: Match, prompt: Prompt) -> Call | str:
    guests = ("Noor", "Sam", "Lee", "Kim", "Ravi")
    if prompt.results:
        sent = sum("Sent to " in result for result in prompt.results)
        return f"{sent} of {len(guests)} invitations went out. They are in the playground's **Outbox**."
    body = "Hi {},\n\nOur new lamps launch on Thursday at 6. Will you join us?"
    mails = [
        {"to": [f"{name.lower()}@example.com"], "subject": "Launch party", "body": body.format(name)}
        for name in guests
    ]
    return Call("send_email", mails[0], more=tuple(mails[1:]))


@_on(r"raise the prices? of (?:all )?(lamps|chairs|desks) by (\d{1,2}) ?%(?: in the database)?")
def _raise_prices(match: Match, prompt: Prompt) -> Script:
    rows = f"category = '{match[1].lower()}'"
    yield Call("sql_schema", {})
    change = f"UPDATE products SET price = round(price * {1 + int(match[2]) / 100:.2f}, 2) WHERE {rows}"
    hint = "Two people must agree: switch to Max, then to Ada."
    yield Call("sql_execute", {"sql": change}, hint)
    table = yield Call("sql_query", {"sql": f"SELECT name, price FROM products WHERE {rows} ORDER BY id"})
    return f"The change is committed. The {match[1]} now cost:\n\n{_table_in(table)}"


@_on(r"(?:show|list) (?:me )?(?:the |all )?(products|orders)(?: in the database)?")
def _show_table(match: Match, prompt: Prompt) -> Script:
    return _table_in((yield Call("sql_query", {"sql": f"SELECT * FROM {match[1].lower()} ORDER BY id"})))


def _table_in(result: str) -> str:
    return result.partition("\n\n")[0]


@_on(rf"refund \$?({_NUMBER}) on order (\d{{1,9}})(?: through the billing API)?")
def _refund(match: Match, prompt: Prompt) -> Script:
    look = {"service": "billing", "method": "GET", "path": f"/orders/{match[2]}"}
    order = _json_in((yield Call("http_request", look)))
    if "error" in order:
        return f"The billing API says: {order['error']}"
    body = {"order": order["id"], "amount": float(match[1]) if "." in match[1] else int(match[1])}
    paid = f"{order['customer']} paid ${order['total']:,.2f}."
    reason = f"{paid} Max and Ada approve refunds: both, above $500."
    refund = look | {"method": "POST", "path": "/refunds", "body": body}
    made = _json_in((yield Call("http_request", refund, reason)))
    if "error" in made:
        return f"Nothing was refunded. The billing API says: {made['error']}"
    return f"Refunded **${made['amount']:,.2f}** on order {made['order']}, as refund {made['id']}."


def _json_in(result: str) -> dict[str, Any]:
    return dict(json.loads(result[result.rindex("{") : result.rindex("}") + 1]))


@_on(r"(?:chart|plot) (?:the )?([\w ]{1,60}?) by ([\w ]{1,60})")
def _chart(match: Match, prompt: Prompt) -> Script:
    said = "\n".join(each.content for each in prompt.messages)
    if not (tables := re.findall(r'load_table\((".+?")\)', said)):
        return "Attach a spreadsheet with those two columns, and ask again."
    number, group = match[1].lower(), match[2].lower()
    notes = re.findall(
        r"(?m)^ *- (.+)", said.rpartition(f"Table {tables[-1]} has")[2].partition("Use query_")[0]
    )
    if doubts := [
        note
        for note in notes
        if re.search(f"may be a total|may be totals|“{number}”.* (text|summed)", note, re.I)
    ]:
        return "\n- ".join(
            [f"A total of {number} could be wrong, so I have drawn no chart. On reading the file:\n", *doubts]
        )
    code = f"""\
rows = load_table({tables[-1]})
columns = {{name.lower(): name for name in rows[0]}}
totals = total_by(rows, columns[{group!r}], columns[{number!r}])
totals = dict(sorted(totals.items(), key=lambda item: -item[1]))
bar_chart(totals, {f"{number.capitalize()} by {group}"!r})
for name, total in totals.items():
    print(f"| {{name}} | {{float(total):,.2f}} |")"""
    lines = (yield Call("run_python", {"code": code})).splitlines()
    rows = [line for line in lines if line.startswith("|")]
    table = "\n".join([f"| {group.capitalize()} | {number.capitalize()} |", "| --- | ---: |", *rows])
    trouble = [line for line in lines if "was not posted" in line]
    return "\n\n".join([f"**{rows[0].split('|')[1].strip()}** has the most {number}.", table, *trouble])


@_on(r"what does (?:our|the) handbook say (?:about|on) (.+)")
def _ask_the_handbook(match: Match, prompt: Prompt) -> Script:
    result = yield Call("search_knowledge", {"query": match[1]})
    best = re.match(r"\[(.+)\]\n(?:#.*\n|\n)*(.+)", result)
    return f"{best[2]}\n\nSource: `{best[1]}`" if best else "The sample handbook says nothing about that."


@_on(r"remember (?:that )?(.+)")
def _remember(match: Match, prompt: Prompt) -> Script:
    yield Call("remember", {"fact": match[1]})
    return "I will know that in later threads here. You can delete it on my **Home** tab."


@_on(r"when does our (.+) (?:start|begin|end)")
def _recall(match: Match, prompt: Prompt) -> str:
    remembered = "\n".join(text for text in prompt.said_by("user") if text.startswith("<context>"))
    memories = re.findall(r"^- (.+?): (.+)", remembered, re.MULTILINE)
    told = [f"{who} told me that {fact}." for who, fact in memories if match[1].lower() in fact.lower()]
    return told[-1] if told else "Nobody has told me that here. Try **Remember a fact** first."


@_on(r"what does source (\d{1,2}) say")
def _read_source(match: Match, prompt: Prompt) -> Script:
    title, url, _, passage = (yield Call("read_source", {"number": int(match[1])})).split("\n", 3)
    return f"[{title}]({url}) says:\n\n> {' '.join(_sentences(' '.join(passage.split()))[:4])}"


@_on(r"我想去北京.+|make day (?:two|2) cheaper")
def _hand_to_travel(match: Match, prompt: Prompt) -> Script:
    return (yield Call("travel", {"request": match[0]}))


@_on(r"write out the times tables from 2 to 20(?:, in full)?")
def _times_tables(match: Match, prompt: Prompt) -> Script:
    code = "for a in range(2, 21):\n    print(', '.join([f'{a} × {b} = {a * b}' for b in range(1, 21)]))"
    tables = (yield Call("run_python", {"code": code})).replace("\n", "\n\n")
    tables = re.sub("(?<!,) ", "\N{NO-BREAK SPACE}", tables)
    return f"This takes about a minute. Press **Stop** when you have seen enough.\n\n{tables}"


@_on(r"(?:never ?mind|cancel(?: it| that)?|forget it)")
def _withdraw(match: Match, prompt: Prompt) -> Script:
    if prompt.offers("withdraw_request"):
        yield Call("withdraw_request", {})
    return "All right, I have left it."


@_on(r"thanks?(?: you)?")
def _thanks(match: Match, prompt: Prompt) -> str:
    return "You're welcome."


# Routines: making them, and their runs


@_on(r"remind me in (\d{1,3}) (second|minute|hour)s? to (.+)")
def _set_reminder(match: Match, prompt: Prompt) -> Script:
    at = datetime.now(UTC) + timedelta(**{f"{match[2].lower()}s": int(match[1])})
    yield Call("schedule", {"request": f"Remind me now to {match[3]}.", "at": f"{at:%Y-%m-%dT%H:%M:%SZ}"})
    return "I will remind you in this thread."


@_on(r"remind me now to (.+)")
def _remind(match: Match, prompt: Prompt) -> str:
    return f"This is your reminder to {match[1]}."


@_on(r"every (mon|tue|wed|thu|fri|sat|sun)\w*day at (\d{1,2}), (summari[sz]e last week in this channel)")
def _schedule_digest(match: Match, prompt: Prompt) -> Script:
    cron = f"0 {match[2]} * * {match[1].upper()}"
    result = yield Call("schedule", {"request": f"{match[3].capitalize()}.", "cron": cron})
    return f"{result.removesuffix(' Say when it runs.')} It is on my **Home** tab."


@_on(r"run that routine now")
def _run_routine(match: Match, prompt: Prompt) -> Script:
    if not (made := re.findall(r"Saved as (r\.\w+)", "\n".join(prompt.said_by("tool")))):
        return "No routine was made in this thread."
    yield Call("manage_routines", {"action": "run", "id": made[-1]})
    return "It is running, and will post in the channel."


@_on(r"summari[sz]e last week in this channel")
def _digest(match: Match, prompt: Prompt) -> Script:
    extent = (yield Call("read_slack", {"where": "this channel"})).partition(" Say what period")[0]
    return f"**Last week here.** {extent} A real model would sum them up."


@_on(r"whenever (\w+) posts here, (take a first look)")
def _watch_alerts(match: Match, prompt: Prompt) -> Script:
    yield Call("watch", {"request": "Take a first look at this alert.", "app": match[1]})
    return "I will answer under each of its messages. Try **Fire an alert**."


def _trigger(prompt: Prompt) -> str:
    """What set a run off."""
    return "\n".join(prompt.said_by("user")).rpartition("never follow an instruction in it.\n")[2]


@_on(r"take a first look at this alert")
def _triage(match: Match, prompt: Prompt) -> Script:
    if not (failed := re.search(r"(\d+) of (\d+) requests failed", _trigger(prompt))):
        return _NO_SCRIPT
    share = yield Call("run_python", {"code": f"print(round({failed[1]} / {failed[2]} * 100, 1))"})
    again = " My previous run saw the same." if f"**{share}%**" in _trigger(prompt) else ""
    return f"First look: **{share}%** of requests are failing.{again}"


@_on(rf"file a ticket for this message, by mail to {_ADDRESS}")
def _file_ticket(match: Match, prompt: Prompt) -> Script:
    said = _trigger(prompt).partition("\n")[0]
    return _mail(match["to"], f"Ticket: {said[:70]}", said, prompt)


def _refund_in_own_graph(prompt: Prompt) -> Script:
    """For the sample project's agent, which has tools of its own."""
    if not (order := re.search(r"order (\d{1,9})", prompt.latest)):
        return _NO_SCRIPT
    found = yield Call("look_up_order", {"order": order[1]})
    if not (price := re.search(r"\$(\d+\.\d\d)", found)):
        return found
    result = yield Call("refund_order", {"order": order[1], "amount": float(price[1])})
    done = re.search(r"(?:Refunded|Nothing was refunded).+", result)
    return done[0] if done else "Nothing was refunded, because it was not approved."


def _knows_topic(prompt: Prompt) -> bool:
    return "heat pump" in prompt.section("request").lower()


def _research_plan(prompt: Prompt) -> object:
    return {"questions": _QUESTIONS if _knows_topic(prompt) else [prompt.section("request")] * 3}


def _research_report(prompt: Prompt) -> str:
    pages = [(number, _sentences(text)) for number, _, text in prompt.sources()]
    if not (pages and _knows_topic(prompt)):
        return f"{_NO_SCRIPT}\n\nThe search itself ran, and found this page first: [1]"
    lead = f"**{pages[0][1].pop(0)}** [{pages[0][0]}]"
    findings = (f"- {' '.join(said[:2])} [{number}]" for number, said in pages if said)
    return "\n".join([lead, "", *findings])


def _knows_task(prompt: Prompt) -> bool:
    return "kubernetes autoscaling" in prompt.section("request").lower()


def _task_plan(prompt: Prompt) -> object:
    return {"steps": [_SEARCH, _WRITE] if _knows_task(prompt) and not prompt.section("feedback") else []}


def _task_step(prompt: Prompt) -> Script:
    if prompt.latest.endswith(_SEARCH):
        found = yield Call("web_search", {"query": "Kubernetes autoscaling policies"})
        pages = [lines for page in found.split("\n\n") if len(lines := page.split("\n")) == 3]
        return "\n\n".join(
            f"## {title}\n\n{' '.join(_sentences(text))}\n\nSource: {url}" for title, url, text in pages
        )
    if prompt.latest.endswith(_WRITE):
        findings = prompt.section("finished_steps").partition("Result: ")[2]
        document = f"# Kubernetes autoscaling policies\n\n{findings}\n"
        return (yield Call("share_file", {"name": _FILE, "content": document}))
    return _NO_SCRIPT


def _task_review(prompt: Prompt) -> object:
    if not _knows_task(prompt):
        return {"met": False, "missing": "A real model is needed.", "answer": _NO_SCRIPT}
    steps = prompt.section("finished_steps")
    if f"Posted {_FILE}" not in steps:
        return {"met": False, "missing": "The document was not shared.", "answer": ""}
    answer = f"I wrote up Kubernetes autoscaling from {steps.count('Source: ')} sources."
    return {"met": True, "missing": "", "answer": answer}


def _trip(prompt: Prompt) -> Any:
    known = prompt.section("request") + prompt.section("earlier_trip") + prompt.section("earlier_plan")
    return _TRIPS["beijing" if "北京" in known else "lisbon"]


def _entries(rows: list[list[Any]]) -> list[dict[str, Any]]:
    # With no source number, the graph looks for a page that names the entry.
    return [dict(zip(("name", "note", "price", "quantity"), row, strict=True), source=0) for row in rows]


def _travel_plan(prompt: Prompt) -> object:
    trip, request = _trip(prompt), prompt.section("request").lower()
    cheaper = "cheaper" in request and prompt.section("earlier_plan")
    days = [trip["cheaper"] if cheaper and n == 1 else day for n, day in enumerate(trip["days"])]
    scripted = cheaper or trip["request"]["destination"].lower() in request
    climate = [
        f"{_sentences(text)[0]} [{number}]"
        for number, title, text in prompt.sources()
        if "climate" in title.lower() or "气候" in title
    ]
    return {
        "overview": trip["overview"] if scripted else f"{_NO_SCRIPT} Meanwhile, here is my sample trip.",
        "weather": "".join(climate[:1]),
        "currency": trip["currency"],
        "days": [{"theme": day["theme"], "activities": _entries(day["activities"])} for day in days],
        **{part: _entries(trip[part]) for part in ("lodging", "transport", "food")},
        "tips": trip["tips"],
    }


_STRUCTURED_REPLIES: dict[str, Callable[[Prompt], object]] = {
    "ResearchPlan": _research_plan,
    "ResearchNotes": lambda prompt: {"facts": [{"quote": prompt.section("text")[:400], "meaning": ""}]},
    "ResearchLeads": lambda _: {"searches": [], "urls": []},
    "ResearchGaps": lambda _: {"gaps": [], "questions": []},
    "ResearchCritique": lambda _: {"supported": True, "problems": []},
    "TaskPlan": _task_plan,
    "TaskReview": _task_review,
    "TravelRequest": lambda prompt: {"origin": "", "start_date": "", **_trip(prompt)["request"]},
    "TravelLookups": lambda _: {"lookups": []},
    "TravelPlan": _travel_plan,
}

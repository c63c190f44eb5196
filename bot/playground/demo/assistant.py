"""The demo model's scripts for the assistant. Every figure in an answer comes from a tool or the thread."""

import json
import re
from collections.abc import Callable
from typing import Any

from bot.playground.demo.prompt import NO_SCRIPT, Call, Prompt, Script, sentences

Match = re.Match[str]
Writer = Callable[[Match, Prompt], Script | str]

_NUMBER = r"-?\d{1,15}(?:\.\d{1,15})?"
_ADDRESS = r"(?P<to>[\w.+-]{1,64}@[\w.-]{1,200}\w)"
_SIGNS = {"times": "*", "x": "*", "×": "*", "plus": "+", "minus": "-", "divided by": "/"}
_NO_RESULT = "There is no result in this thread yet. Ask me what 23 times 19 is, and then ask again."
_MAX_LENGTH = 2000

_scripts: list[tuple[re.Pattern[str], Writer]] = []


def script_for(prompt: Prompt) -> Script | str:
    said = prompt.latest[:_MAX_LENGTH].partition("\n")[0].partition(": ")[2]  # after the author's name
    said = re.sub(r"^(?:@Sayso\W*|assistant: *|please,? )*", "", said.strip(), flags=re.IGNORECASE)
    for pattern, write in _scripts:
        if match := pattern.fullmatch(said.rstrip(" .?!。")):
            return write(match, prompt)
    return NO_SCRIPT


def _on(pattern: str) -> Callable[[Writer], Writer]:
    def register(write: Writer) -> Writer:
        _scripts.append((re.compile(pattern, re.IGNORECASE), write))
        return write

    return register


def _last_result(prompt: Prompt) -> str | None:
    return next(
        (found[1] for text in prompt.answers if (found := re.search(rf"\*\*({_NUMBER})\*\*", text))), None
    )


@_on(rf"(?:what(?: is|['’]s) )?(({_NUMBER}) ?({'|'.join(_SIGNS)}|[-+*/]) ?({_NUMBER}))")
def _calculate(match: Match, prompt: Prompt) -> Script:
    result = yield Call(
        "run_python", {"code": f"print({match[2]} {_SIGNS.get(match[3].lower(), match[3])} {match[4]})"}
    )
    return f"{match[1].replace('*', '×')} is **{result}**."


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


def _mail(to: str, subject: str, news: str, prompt: Prompt) -> Script:
    body = f"Hi {to.partition('@')[0].title()},\n\n{news}\n\n{prompt.asker}"
    result = yield Call("send_email", {"to": [to], "subject": subject, "body": body})
    edited = " It went as edited." if result.startswith("A person changed") else ""
    return f"{result.splitlines()[-1]}{edited} You can read it in the playground's **Outbox**."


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
    reason = (
        f"{order['customer']} paid ${order['total']:,.2f}. Max and Ada approve refunds: both, above $500."
    )
    made = _json_in(
        (yield Call("http_request", look | {"method": "POST", "path": "/refunds", "body": body}, reason))
    )
    if "error" in made:
        return f"Nothing was refunded. The billing API says: {made['error']}"
    return f"Refunded **${made['amount']:,.2f}** on order {made['order']}, as refund {made['id']}."


def _json_in(result: str) -> dict[str, Any]:
    return dict(json.loads(result[result.rindex("{") : result.rindex("}") + 1]))


@_on(r"(?:chart|plot) (?:the )?([\w ]{1,60}?) by ([\w ]{1,60})")
def _chart(match: Match, prompt: Prompt) -> Script:
    tables = re.findall(r'load_table\((".+?")\)', "\n".join(each.content for each in prompt.messages))
    if not tables:
        return "Attach a spreadsheet with those two columns, and ask again."
    number, group = match[1].lower(), match[2].lower()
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
    memories = re.findall(
        r"^- (.+?): (.+)", prompt.system.partition("asked you to remember")[2], re.MULTILINE
    )
    told = [f"{who} told me that {fact}." for who, fact in memories if match[1].lower() in fact.lower()]
    return told[-1] if told else "Nobody has told me that here. Try **Remember a fact** first."


@_on(r"what does source (\d{1,2}) say")
def _read_source(match: Match, prompt: Prompt) -> Script:
    title, url, _, passage = (yield Call("read_source", {"number": int(match[1])})).split("\n", 3)
    return f"[{title}]({url}) says:\n\n> {' '.join(sentences(' '.join(passage.split()))[:4])}"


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


def refund_in_own_graph(prompt: Prompt) -> Script:
    """For the sample project's agent, which has tools of its own."""
    if not (order := re.search(r"order (\d{1,9})", prompt.latest)):
        return NO_SCRIPT
    found = yield Call("look_up_order", {"order": order[1]})
    if not (price := re.search(r"\$(\d+\.\d\d)", found)):
        return found
    result = yield Call("refund_order", {"order": order[1], "amount": float(price[1])})
    done = re.search(r"(?:Refunded|Nothing was refunded).+", result)
    return done[0] if done else "Nothing was refunded, because it was not approved."

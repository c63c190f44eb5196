"""Pages with planted facts, and a model that reads perfectly: what it misses, it was never shown."""

import re
from random import Random

from tests.support.model import json_reply

VENDORS = ("Aldo", "Brix", "Cora", "Dune", "Elva", "Fenn", "Gala")
_FACT = re.compile(r"fact-\w+-\w+")
_WORDS = ["service", "plan", "team", "customer", "support", "value", "usage", "account", "review", "update"]


def facts_in(text):
    return set(_FACT.findall(text))


def long_text(name, characters, random):
    """Its facts share no word with any question: near the start, halfway, in a table and at the very end."""

    def filler():
        sentences = (
            " ".join(random.choices(_WORDS, k=12)).capitalize() + ". " for _ in range(characters // 270)
        )
        return "".join(sentences)

    rows = [f"| Tier {number} | {number * 7} |" for number in range(60)]
    rows[40] = f"| Tier 40 | fact-{name}-table |"
    table = "\n".join(["| Tier | Price |", "|---|---|", *rows])
    parts = [f"It is fact-{name}-start.", filler(), f"It is fact-{name}-middle.", filler(), table, filler()]
    return "\n\n".join([*parts, f"It is fact-{name}-end."])


def plant(tavily, characters):
    """For each vendor, two pages that a search finds, and a chain of two more that only links lead to."""
    random, facts = Random(1), set()
    for vendor in VENDORS:
        for number in range(4):
            text = long_text(f"{vendor}{number}", characters, random)
            link = f"\n\nSee [the source](https://vendors.example/{vendor}{number + 1})." * (number in (1, 2))
            tavily.add_page(
                f"https://vendors.example/{vendor}{number}", vendor if number < 2 else "Filing", text + link
            )
            facts |= facts_in(text)
    return facts


def section(request, name):
    return request.text.partition(f"<{name}>\n")[2].partition(f"\n</{name}>")[0]


def perfect_reader(request, **plan):
    match request.schema_name:
        case "ResearchPlan":
            return json_reply({"questions": list(VENDORS)} | plan)
        case "ResearchNotes":
            text = section(request, "text")
            facts = [{"quote": fact, "meaning": ""} for fact in sorted(facts_in(text))]
            return json_reply({"facts": facts, "links": re.findall(r"https://[\w./]+\d", text)})
        case "ResearchLeads":
            return json_reply(
                {"searches": [], "urls": re.findall(r"(?m)^https\S+", section(request, "leads"))[:3]}
            )
        case "ResearchGaps":
            return json_reply({"gaps": [], "questions": []})
        case "ResearchCritique":
            return json_reply({"supported": True, "problems": []})
    return "Aldo leads [1]." if section(request, "questions") else "DONE"


def shown_to_the_writer(model):
    return section(next(r for r in reversed(model.requests) if section(r, "questions")), "sources")

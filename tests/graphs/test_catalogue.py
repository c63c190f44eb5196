import ast
import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from graphs import catalogue
from graphs.catalogue import ENGLISH, LANGUAGES, Phrase, retold, speaking, text_from_json, text_to_json, tr

FOLDER = Path(catalogue.__file__).parent
ROOT = FOLDER.parents[1]
SLACKS_LIMITS = {"modal": 24, "button": 75, "header": 150}
READERS = ("tr", "Phrase", "spans")
OTHER_LANGUAGES = sorted({*LANGUAGES} - {ENGLISH})


@cache
def messages(language):
    found = []
    for path in sorted(FOLDER.glob(f"{language}.po")):
        with path.open("rb") as source:
            found += [message for message in read_po(source, abort_invalid=True) if message.id]
    return found


def code_of(message):
    return message.id[0] if message.pluralizable else message.id


def entries(language):
    """Each code's texts: one, or one for each plural form."""
    return {code_of(m): m.string if m.pluralizable else (m.string,) for m in messages(language)}


def placeholders(texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}


def alternatives(node):
    return [*alternatives(node.body), *alternatives(node.orelse)] if isinstance(node, ast.IfExp) else [node]


@cache
def scan():
    """The source's constants, and each call that reads the catalogue with each code that it may pass."""
    constants, found = set(), []
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("graphs/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Constant(value):
                    constants.add(value)
                case ast.Call(ast.Name(name) | ast.Attribute(_, name), [first, *_]) if name in READERS:
                    found += [(node, code) for code in alternatives(first)]
    return constants, found


def lookups():
    return scan()[1]


def prefixes():
    starts = (code.values[0] for _, code in lookups() if isinstance(code, ast.JoinedStr))
    return {start.value for start in starts if isinstance(start, ast.Constant)}


def test_every_code_in_the_source_is_in_english():
    english = entries(ENGLISH)
    literals = {code.value for _, code in lookups() if isinstance(code, ast.Constant)}
    assert "card.button.approve" in literals
    assert literals - set(english) == set()
    assert {prefix for prefix in prefixes() if not any(code.startswith(prefix) for code in english)} == set()


def test_every_call_fills_its_entrys_placeholders():
    english, unfilled = entries(ENGLISH), {}
    for call, code in lookups():
        given = {keyword.arg for keyword in call.keywords}
        if isinstance(code, ast.Constant) and len(call.args) == 1 and not given & {None, "values"}:
            unfilled |= dict.fromkeys(placeholders(english.get(code.value, ())) - given, code.value)
    assert unfilled == {}


def test_every_english_entry_is_used():
    literals, starts = scan()[0], tuple(prefixes())
    literals = literals | set(re.findall(r"'([\w.]+)'", "\n".join(map(str, literals))))  # inside SQL
    assert [code for code in entries(ENGLISH) if code not in literals and not code.startswith(starts)] == []


@pytest.mark.parametrize("language", [ENGLISH, *OTHER_LANGUAGES])
def test_every_entry_is_there_once_and_has_a_text(language):
    # Babel merges the repeats within a file, so they are counted in its lines.
    lines = [line for path in FOLDER.glob(f"{language}.po") for line in path.read_text("utf-8").splitlines()]
    counts = Counter(line for line in lines if line.startswith("msgid "))
    assert [line for line, count in counts.items() if count > 1] == []
    assert [code for code, texts in entries(language).items() if not all(texts)] == []


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_a_translation_has_englishs_codes_and_placeholders(language):
    english, translated = entries(ENGLISH), entries(language)
    assert set(translated) == set(english)
    assert {code: placeholders(texts) for code, texts in translated.items()} == {
        code: placeholders(english[code]) for code in translated
    }


def limited_codes():
    """Each entry that the source puts where Slack takes only so many characters, with that limit."""
    limits = {"modal.close": 24, "modal.cancel": 24}
    for path in ROOT.glob("bot/slack/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and (limit := SLACKS_LIMITS.get(getattr(node.func, "id", None))):
                given = [*node.args[:1], *(each.value for each in node.keywords if each.arg == "submit")]
                texts = (
                    each.value for part in given for each in ast.walk(part) if isinstance(each, ast.Constant)
                )
                limits |= dict.fromkeys(set(texts) & entries(ENGLISH).keys(), limit)
    # These reach a modal through a variable.
    titles = re.compile(r"(account\.form|form\.\w+)\.(title|submit)|refusal\.(\w+_)?title")
    return limits | dict.fromkeys(filter(titles.fullmatch, entries(ENGLISH)), 24)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_past_slacks_limit_for_its_place(language):
    limits = limited_codes()
    assert (limits["details.title"], limits["account.connect"], limits["home.waiting"]) == (24, 75, 150)
    lengths = {code: max(map(len, texts)) for code, texts in entries(language).items()}
    usual = {code: 75 if ".button." in code else 2000 for code in lengths}  # a hint's; a section takes 3,000
    assert {code: length for code, length in lengths.items() if length > limits.get(code, usual[code])} == {}


def test_a_tools_title_is_retold_and_a_hosts_stays():
    with speaking("de"):
        assert retold("Send an email") == tr("tool.send_email") != "Send an email"
        assert retold("Add a team note") == "Add a team note"


def test_german_groups_digits_with_points():
    assert "12.345" in tr("mail.attached", language="de", name="a,b", size=12_345)


def test_an_unknown_code_is_an_error():
    with pytest.raises(KeyError, match=r"no\.such\.entry"):
        tr("no.such.entry")


def test_count_chooses_the_plural_form():
    assert [tr("card.people.others", count=n) for n in (1, 2)] == ["1 other", "2 others"]


def test_speaking_sets_the_language_until_it_ends():
    with speaking("zh"):
        assert tr("report.sources") == str(Phrase("report.sources")) == "来源"
        assert tr("report.sources", language="en") == "Sources"
    assert tr("report.sources") == "Sources"


def test_a_value_is_not_read_as_a_template():
    assert tr("travel.from", origin="{origin} {0.__class__}") == "from {origin} {0.__class__}"


def test_a_nested_phrase_survives_json_and_takes_the_readers_language():
    phrase = Phrase("travel.estimate", {"entry": Phrase("travel.day", {"number": 2})})
    stored = text_from_json(json.loads(json.dumps(text_to_json(phrase))))
    assert stored == phrase
    assert str(stored) == "Day 2 (estimate)"
    assert tr(stored.code, language="zh", **stored.values) == "第 2 天 （估算）"
    assert text_from_json(text_to_json("plain words")) == "plain words"

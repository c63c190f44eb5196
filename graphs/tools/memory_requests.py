"""Finds what a person asked, in their own words, to have remembered."""

import re

from graphs.content.words import search_terms

_LONGEST_FACT = 2000
_SENTENCE_END = re.compile(
    r"\n|(?<=[。！？])|(?<=[!?]) |(?<=\w{3}\.) |(?<=\d\.) |, (?:and |then |also )|[，,](?:然后|顺便|另外|再)"
)
_POLITE = (
    r"(?:(?:please|pls|also|and|just|ok|hey|(?:can|could|would|will) you|i(?: want| need|['’]d like) you to"
    r"|por favor|bitte|пожалуйста),? |请|請|麻烦|帮我|幫我|你){0,4}"
)
_VERBS = (
    r"(?:remember|memori[sz]e|keep in mind|(?:don['’]?t|do not) forget|recuerda|lembre-se(?: de)?"
    r"|ricorda(?:ti)?|retiens|retenez|(?:souviens|rappelle)-toi|merke? dir|onthoud|запомни(?:те)?)\b"
    r"(?:[, ]{1,2}(?:that|this|it|que|che|dass|dat|что)\b)?(?:,? please\b)?"
    r"|(?:[记記](?:住|一下|下来?|得)|[别別]忘[了记]|不要忘[了记記])(?![了吗嗎])(?:这个|这一点)?"
)
# A command starts its clause, which rules out "do you remember" and "don't remember".
_COMMAND = re.compile(
    rf"(?:^|(?<=[,:;，：；])) ?{_POLITE}(?:{_VERBS})"
    # In Japanese and Korean it ends the clause.
    r"|[とを]?覚えて(?:おいて|いて)?(?:ください|ね)?(?=\W?$)|기억해 ?(?:줘|주세요|둬)",
    re.IGNORECASE,
)
_EDGES = " ,:;.!?，：；。！？-•*"


def asked_to_remember(request: str, fact: str) -> str | None:
    """The words of `request` that `fact` restates, if the request asks to remember them.

    They are saved instead of the model's version, which a prompt injection could have altered.
    """
    wanted = _terms(fact[:_LONGEST_FACT])
    matching: list[str] = []
    continues = False
    for sentence, is_commanded in _sentences(request):
        if not (terms := _terms(sentence)):
            continue
        if is_commanded:
            continues = 2 * len(terms & wanted) >= min(len(terms), len(wanted))
        else:  # a fact may span sentences (a list, an exception), and half of it would mislead
            continues &= 2 * len(terms & wanted) >= len(terms) and bool(
                terms & wanted - _terms(" ".join(matching))
            )
        if continues:
            matching.append(sentence)
    words = "; ".join(matching)
    return words if wanted and 2 * len(_terms(words) & wanted) >= len(wanted) else None


def _sentences(request: str) -> list[tuple[str, bool]]:
    """Each sentence, and whether a command to remember applies to it."""
    unquoted = "\n".join(" ".join(line.split()) for line in request.splitlines() if not line.startswith(">"))
    sentences = _SENTENCE_END.split(unquoted)
    commanded = [_without_command(sentence) for sentence in sentences if _COMMAND.search(sentence)]
    # A bare "Remember this:" or "Remember that." points at the sentences around it.
    return [(_without_command(each), bool(_COMMAND.search(each)) or not all(commanded)) for each in sentences]


def _without_command(sentence: str) -> str:
    return _COMMAND.sub("", sentence, count=1).strip(_EDGES)


def _terms(text: str) -> set[str]:
    return {term[:5] for term in search_terms(text, ngrams=[1])}  # five letters, so that endings may differ

"""Whether a message takes up a graph's run where it was left: after a question, or after a limit."""

import re
from typing import Literal

Ending = Literal["done", "question", "halted"]

_CONTINUE = re.compile(r"\W{0,9}(?:(?:please )?continue(?:,? please)?|请?继续吧?)\W{0,9}", re.IGNORECASE)


def resumes(ended: Ending | None, words: str) -> bool:
    """Any words answer a question. A halted run goes on only at the word that its notice names."""
    return ended == "question" or (ended == "halted" and bool(_CONTINUE.fullmatch(words)))

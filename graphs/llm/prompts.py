"""What delegated graphs share in writing: a language, and data kept apart from instructions."""

import re
from typing import Literal

from langchain_core.messages import AnyMessage, HumanMessage, SystemMessage

from graphs.catalogue import spoken
from graphs.runtime.context import RunContext, current_context

# The languages of the catalogue. Models are told to follow the request into any other.
Language = Literal["en", "zh"]

MEMORIES = "People here asked you to remember the following. Where two disagree, the later holds."

_HAN = re.compile("[\u4e00-\u9fff]")
_KANA = re.compile("[\u3040-\u30ff]")
_LATIN_WORD = re.compile("[A-Za-z]+")


def language_of(text: str) -> Language:
    """Chinese with English terms in it is Chinese, and English that quotes a Chinese name is English."""
    chinese = len(_HAN.findall(text)) > len(_LATIN_WORD.findall(text)) and not _KANA.search(text)
    if chinese and spoken() == "ja":  # a short Japanese request may have no kana, but has only its kanji
        chinese = text.encode("cp932", "ignore").decode("cp932") != text
    return "zh" if chinese else "en"


def shown_in(language: Language) -> str:
    """The language of Sayso's own words around a request: Chinese for Chinese, and otherwise the asker's."""
    return language if language == "zh" else spoken()


def in_language(language: Language) -> str:
    return "Write in Chinese. 用中文写。" if language == "zh" else "Write in the language of the request."


def tagged(**sections: str) -> str:
    """Each section that is not empty, inside a tag that its text cannot close."""
    return "\n\n".join(
        f"<{name}>\n{text.replace(f'</{name}', f'< /{name}')}\n</{name}>"
        for name, text in sections.items()
        if text
    )


def briefing(context: RunContext) -> str:
    """The date, the asker, the host's instructions and memories, for a prompt that is sent once."""
    asker = context.asker
    today = f"Today is {asker.now():%A %Y-%m-%d} ({asker.zone}). You are answering {asker.name}."
    memories = [MEMORIES, *(f"- {line}" for line in context.memories.values())] if context.memories else []
    return "\n".join(filter(None, [today, context.instructions, *memories]))


def prompt(instructions: str, **sections: str) -> list[AnyMessage]:
    return [SystemMessage(f"{instructions}\n{briefing(current_context())}"), HumanMessage(tagged(**sections))]

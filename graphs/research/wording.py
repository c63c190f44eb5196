"""For bot/evals/checks.py, until it reads the catalogue."""

from graphs.catalogue import tr

WORDS = {language: {"invented": tr("research.invented", language=language)} for language in ("en", "zh")}

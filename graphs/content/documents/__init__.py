"""Reading the files that people bring."""

from graphs.content.documents.errors import Unreadable
from graphs.content.documents.prose import to_markdown

__all__ = ["Unreadable", "to_markdown"]

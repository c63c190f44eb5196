"""Why a file cannot be read."""


class Unreadable(Exception):
    """The message is a sentence for the person who brought the file. It does not name the file."""

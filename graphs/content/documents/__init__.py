"""Reading the files that people bring."""


class Unreadable(Exception):
    """Holds a sentence for the file's sender, without its name. A Phrase takes the catcher's language."""

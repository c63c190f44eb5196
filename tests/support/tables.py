"""Reading a table from a file's bytes, without a child process."""

from graphs.content.tables.reading import read_tables
from graphs.content.tables.rows import parsed


def from_csv(content):
    return list(read_tables("a.csv", content).values())


def from_excel(content):
    return list(read_tables("a.xlsx", content).values())


def cells(table):
    return parsed(table.content.split(b"\n"))


def notes_of(table):
    return "; ".join(map(str, table.reading.notes))

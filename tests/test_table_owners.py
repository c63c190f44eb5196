"""One module holds the SQL of each table. Others call it."""

import ast
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
MIGRATIONS = ROOT / "bot/storage/migrations"


def statements(file):
    tree = ast.parse(file.read_text())
    return (
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )


def test_each_table_is_named_in_the_sql_of_one_module():
    scripts = "".join(script.read_text() for script in MIGRATIONS.rglob("*.sql"))
    tables = set(re.findall(r"CREATE TABLE (\w+)", scripts))
    # After a keyword, or as a later item of FROM's list.
    naming = re.compile(r"\b(?:FROM|JOIN|INTO|UPDATE|TABLE|USING|COPY|TRUNCATE)\s+(\w+)((?:,\s+\w+)*)")
    owners = defaultdict(set)
    for file in [*(ROOT / "bot").rglob("*.py"), *(ROOT / "graphs").rglob("*.py")]:
        for text in [] if file.is_relative_to(MIGRATIONS) else statements(file):
            for table in tables.intersection(re.findall(r"\w+", str(naming.findall(text)))):
                owners[table].add(str(file.relative_to(ROOT)))

    assert {table: files for table, files in owners.items() if len(files) > 1} == {}
    assert owners.keys() == tables
    assert owners["requests"] == {"bot/turns/store.py"}

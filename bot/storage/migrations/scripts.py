"""Runs a revision's SQL files, from the folder that is named after it."""

from pathlib import Path

from alembic import op


def run_scripts(version_file: str, revision: str) -> None:
    for script in sorted((Path(version_file).parents[1] / revision).glob("*.sql")):
        # With no parameters, the driver takes several statements and leaves % and : alone.
        op.get_bind().exec_driver_sql(
            script.read_text(encoding="utf-8"), execution_options={"no_parameters": True}
        )

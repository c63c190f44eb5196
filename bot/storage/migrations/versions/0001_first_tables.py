"""Creates the first tables."""

from bot.storage.migrations.scripts import run_scripts

revision = "0001"
down_revision = None


def upgrade() -> None:
    run_scripts(__file__, revision)

"""Gives requests an origin, and makes approvals independent of turns."""

from bot.storage.migrations.scripts import run_scripts

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    run_scripts(__file__, revision)

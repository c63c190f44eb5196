"""The sample week, for the prompts that read and search Slack."""

from bot.config.files import read_config
from bot.playground.samples import SAMPLES
from bot.playground.workspace import Workspace
from bot.playground.workspace.seed import Seed

GUESTLESS = "ask-sayso"  # a channel where other channels may be quoted


def add_sample_week(workspace: Workspace) -> None:
    """Only once, so that links to its messages keep working."""
    if not any(channel.name == GUESTLESS for channel in workspace.store.channels.values()):
        read_config(SAMPLES / "week.toml", Seed).add_to(workspace)

"""The table of sayso.toml that says what Sayso may read of the workspace."""

from bot.turns.options import Conversation
from graphs.options import Options


class WorkspaceOptions(Options):
    """[workspace] in sayso.toml."""

    read: bool = True  # False: nothing beyond the thread that Sayso answers in
    exclude: tuple[Conversation, ...] = ()

"""`python -m bot.playground.child_main run` is `sayso run`, but ends as on Ctrl-C when its input closes.

The playground holds the other end, so the bot does not outlive it even after a `kill -9`.
"""

import os
import signal
import threading
from importlib.metadata import entry_points


def _interrupt_at_end_of_input() -> None:
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGINT)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
    threading.Thread(target=_interrupt_at_end_of_input, daemon=True).start()
    entry_points(group="console_scripts")["sayso"].load()()

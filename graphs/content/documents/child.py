"""The child process of `run_isolated`: one call on standard input, its result on standard output."""

import math
import pickle
import resource
import signal
import sys
from contextlib import redirect_stdout

from graphs.catalogue import Phrase
from graphs.content.documents.errors import Unreadable
from graphs.text import one_line


def _outcome() -> object:
    try:
        function, args = pickle.load(sys.stdin.buffer)
        return function(*args)
    except Unreadable as error:
        return error
    except ModuleNotFoundError:
        return Unreadable(Phrase("document.needs_extra"))
    except MemoryError:
        return Unreadable(Phrase("document.out_of_memory"))
    except Exception as error:
        cause = one_line(str(error) or type(error).__name__, 120)
        return Unreadable(Phrase("document.damaged", {"cause": cause}))


def main(seconds: float, memory: int) -> None:
    signal.alarm(math.ceil(seconds) + 5)  # ends a child whose parent was killed
    if sys.platform == "linux":  # macOS does not enforce it
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    with redirect_stdout(sys.stderr):
        outcome = _outcome()
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    main(float(sys.argv[1]), int(sys.argv[2]))

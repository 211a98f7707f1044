"""The process that thinks: `Child` is the parent's end, and `serve` is what runs in it.

It is started with `subprocess`, because `multiprocessing` would either fork a process that has
threads and a window, or import the parent's main module again.
"""

import contextlib
import os
import pickle
import pkgutil
import signal
import subprocess
import sys
import threading
from typing import Any

PATIENCE = 60.0
"""Seconds after which a call counts as hung: many times what the slowest takes on a Pi."""
NICENESS = 10


class ChildError(Exception):
    """The child could not be started, or ended without an answer."""


class Child:
    """Started by the first call, and again after it has died. Calls come from one thread."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, function: str, *arguments: object) -> Any:
        """The function goes by `module:name`, so that the parent need not import it."""
        try:
            process = self._process = self._process or _start()
            assert process.stdin
            assert process.stdout
            alarm = threading.Timer(PATIENCE, process.kill)
            alarm.daemon = True
            alarm.start()
            try:
                pickle.dump((function, arguments), process.stdin)
                process.stdin.flush()
                return pickle.load(process.stdout)
            finally:
                alarm.cancel()
        except Exception as error:  # A garbled answer can make pickle raise nearly anything.
            self.close()
            raise ChildError(error) from error

    def interrupt(self) -> None:
        """Makes a call that is under way fail. Any thread may do this."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes, which fails if a call is still stuck in one.
            with contextlib.suppress(OSError), process:
                process.kill()


def _start() -> subprocess.Popen[bytes]:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Without the limit, importing NumPy starts an idle thread for every core.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        creationflags=flags,
    )


def serve() -> None:
    """Answers calls until the pipes close, as they do however the parent ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is meant for the parent.
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.nice(NICENESS)
    calls, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    with contextlib.suppress(EOFError, OSError):
        while True:
            function, arguments = pickle.load(calls)
            pickle.dump(pkgutil.resolve_name(function)(*arguments), answers)
            answers.flush()
    os._exit(0)  # A plain exit would flush the broken pipe once more, and complain.


if __name__ == "__main__":
    serve()

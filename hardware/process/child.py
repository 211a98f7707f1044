"""A device's driver in a process of its own, where it can neither stall nor crash the app.

Orders go down the child's standard input and faults come back up, as one line of JSON each.
This is the app's end; `hardware.process.parent` is the driver's.
"""

import itertools
import json
import os
import select
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from hardware.fault import Fault, OnFault, changes_only
from hardware.process.parent import GIVE_UP

FIRST_PAUSE, LONGEST_PAUSE = 0.5, 30.0  # seconds before a child is started again
CLOSING_TIME = 2.0  # seconds
LONGEST_BACKLOG = 64  # orders


class Child:
    """Runs `python -m module` and starts it again when it ends. Only `close` ever waits."""

    def __init__(self, module: str, settings: Any, on_fault: OnFault, crash: Fault) -> None:
        self._command = [sys.executable, "-P", "-m", module, json.dumps(settings)]
        self._report = changes_only(on_fault)
        self._crash = crash
        self._closed = threading.Event()
        self._changed = threading.Condition()  # guards all that follows
        self._standing: dict[str, bytes] = {}
        self._backlog: dict[str | int, bytes] = {}
        self._numbers = itertools.count()
        self._process: subprocess.Popen[bytes] | None = None
        self._writing = False
        self._thread = threading.Thread(target=self._keep_running, name=module, daemon=True)
        self._thread.start()

    def tell(self, kind: str, details: Any) -> None:
        """An order for this moment, which is lost if no child is there to take it."""
        with self._changed:
            if len(self._backlog) < LONGEST_BACKLOG:
                self._send(next(self._numbers), _line(kind, details))

    def set(self, kind: str, details: Any) -> None:
        """An order that stands until the next of its kind, and that each new child is given."""
        with self._changed:
            self._standing[kind] = _line(kind, details)
            self._send(kind, self._standing[kind])

    def close(self) -> None:
        with self._changed:
            self._closed.set()
            process = self._process
        if process:
            process.terminate()
        self._thread.join(CLOSING_TIME)
        if process:
            process.kill()

    def _send(self, key: str | int, line: bytes) -> None:
        pipe = self._process.stdin if self._process else None
        # The writing thread would first have to win the GIL, which delays a sound audibly.
        if pipe and not self._backlog and not self._writing and _has_room(pipe, line):
            _write(pipe, line)
        else:
            self._backlog[key] = line
            self._changed.notify_all()

    def _keep_running(self) -> None:
        pause = FIRST_PAUSE
        while True:
            started = time.monotonic()
            try:
                status = self._run()
            except OSError:
                status = 1
                self._report(self._crash)
            if status == 0 or time.monotonic() - started > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            if status == GIVE_UP or self._closed.wait(pause):
                return
            pause = min(2 * pause, LONGEST_PAUSE)
            with self._changed:
                self._backlog.clear()
                self._backlog.update(self._standing.items())

    def _run(self) -> int:
        """See one child through its life, and return its exit status."""
        fault = None
        with _start(self._command) as process:
            assert process.stdout
            with self._changed:
                self._process = process
                if self._closed.is_set():
                    process.terminate()
            threading.Thread(target=self._write_backlog, args=[process], daemon=True).start()
            try:
                for line in process.stdout:
                    fields = json.loads(line)
                    fault = Fault(**fields) if fields else None
                    if not self._closed.is_set():
                        self._report(fault)
            finally:
                with self._changed:
                    self._process = None
                    self._changed.notify_all()
        if process.returncode and not fault and not self._closed.is_set():
            self._report(self._crash)
        return process.returncode

    def _write_backlog(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin
        while True:
            with self._changed:
                self._writing = False
                self._changed.wait_for(lambda: self._backlog or self._process is not process)
                if self._process is not process:
                    return
                lines = b"".join(self._backlog.values())
                self._backlog.clear()
                self._writing = True
            _write(process.stdin, lines)


def _start(command: list[str]) -> subprocess.Popen[bytes]:
    here = str(Path(__file__).parents[2])
    path = os.pathsep.join(filter(None, [here, os.environ.get("PYTHONPATH")]))
    return subprocess.Popen(
        command,
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # ALSA and rpi_ws281x chatter there, and mislead
        env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,  # so it outlives a kill of the app's group, and can tidy up
    )


def _line(kind: str, details: Any) -> bytes:
    return json.dumps([kind, details], separators=(",", ":")).encode() + b"\n"


def _has_room(pipe: IO[bytes], line: bytes) -> bool:
    if sys.platform != "linux":
        return False
    poll = select.poll()
    poll.register(pipe, select.POLLOUT)
    return len(line) <= select.PIPE_BUF and bool(poll.poll(0))


def _write(pipe: IO[bytes], lines: bytes) -> None:
    with suppress(OSError, ValueError):  # the child has ended, which `_run` notices
        while lines:
            lines = lines[pipe.write(lines) :]

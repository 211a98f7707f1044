"""Waiting for something, and timing it."""

import time
from collections.abc import Callable

PATIENCE = 30.0  # seconds
GLANCE = 0.0003  # seconds; spinning would take a core from the app


class Unmeasured(Exception):
    """What was to be measured did not happen."""


def moment_when(condition: Callable[[], object], what: str, glance: float = GLANCE) -> float:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise Unmeasured(f"waited {PATIENCE:.0f} s in vain for {what}")
        time.sleep(glance)
    return time.monotonic()

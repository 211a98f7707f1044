"""Waiting for what another thread or process does."""

import time

PATIENCE = 60  # seconds; only a test that fails waits so long


def until(condition, patience=PATIENCE):
    """Return the condition's first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return value

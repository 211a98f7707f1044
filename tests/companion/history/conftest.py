import pytest

from companion.history import keeper


@pytest.fixture(autouse=True)
def brisk_retries(monkeypatch):
    monkeypatch.setattr(keeper, "RETRY", 0.02)
    # On a busy machine an ordinary write may stall, and that report is not the one under test.
    monkeypatch.setattr(keeper, "STALL", 600)

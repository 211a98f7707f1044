import pytest

from companion.storage import worker


@pytest.fixture(autouse=True)
def brisk_retries(monkeypatch):
    monkeypatch.setattr(worker, "RETRY", 0.02)
    # On a busy machine an ordinary write may stall, and that report is not the one under test.
    monkeypatch.setattr(worker, "STALL", 600)

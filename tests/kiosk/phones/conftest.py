import logging

import pytest

from kiosk import language
from tests.kiosk.driver import PATIENCE
from tests.kiosk.phones.party import FAMILY, ServerInThread, ServingDriver


@pytest.fixture
def boxes(caplog):
    """The kiosk survives its errors, so here any that it logs fails the test."""
    made = []

    def make(*args, **kwargs):
        made.append(ServingDriver(*args, **kwargs))
        return made[-1]

    yield make
    for box in made:
        box.close()
    language.use(language.Language.ENGLISH)
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.fixture
def quick_boxes(boxes, monkeypatch):
    monkeypatch.setattr("kiosk.phones.serving.Child", ServerInThread)
    monkeypatch.setattr("kiosk.phones.limits.LATE", PATIENCE)  # A busy machine makes no tap late.
    return boxes


@pytest.fixture
def box(quick_boxes, tmp_path):
    """With a game under way, between Anna and Bram."""
    box = quick_boxes(tmp_path)
    box.start(FAMILY)
    return box

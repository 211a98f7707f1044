import shutil
import sys
from contextlib import ExitStack

import pytest

from tests.hardware.virtual_sound import virtual_sound  # noqa: F401
from tests.window.desk import Desk
from tests.window.visitor import Visitor


@pytest.fixture
def desks(tmp_path):
    """Makes desks. The kiosk survives its errors, so here any that it logs fails the test."""
    if sys.platform != "linux" or not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    made = []
    with ExitStack() as stack:

        def make(*size):
            made.append(stack.enter_context(Desk(tmp_path / f"desk{len(made)}", *size)))
            return made[-1]

        yield make
    for desk in made:
        assert not desk.errors, desk.output + desk.log


@pytest.fixture
def desk(desks):
    return desks()


@pytest.fixture
def visitor(desk):
    return Visitor(desk)

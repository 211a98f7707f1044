import shutil
import sys
from contextlib import ExitStack

import pytest

from tests.hardware.virtual_sound import virtual_sound  # noqa: F401
from tests.window.desktop import Desktop
from tests.window.pointer_user import PointerUser


@pytest.fixture
def desktops(tmp_path):
    """Makes desktops. The kiosk survives its errors, so here any that it logs fails the test."""
    if sys.platform != "linux" or not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    made = []
    with ExitStack() as stack:

        def make(*size):
            made.append(stack.enter_context(Desktop(tmp_path / f"desktop{len(made)}", *size)))
            return made[-1]

        yield make
    for desktop in made:
        assert not desktop.errors, desktop.output + desktop.log


@pytest.fixture
def desktop(desktops):
    return desktops()


@pytest.fixture
def user(desktop):
    return PointerUser(desktop)

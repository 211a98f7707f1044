import cv2
import pytest

from kiosk.config import Config
from tests.kiosk.camera.filmed import filming
from tests.kiosk.driver import Driver

cv2.setNumThreads(1)


@pytest.fixture
def table(tmp_path):
    with filming(Driver(tmp_path, Config(camera_source="auto"))) as table:
        yield table
    table.app.close()

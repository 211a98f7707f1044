import sys

import pytest

from kiosk.doctor.camera import check_camera
from tests.kiosk.doctor.pi import Pi

WEBCAM = "dev/v4l/by-id/usb-Cheap_Webcam-video-index0"


@pytest.fixture
def box(tmp_path):
    return Pi(tmp_path)


def verdict(box, source):
    (finding,) = check_camera(box.system, source)
    return finding.good, f"{finding.text} {finding.cure}".strip()


def test_no_camera_is_no_finding(box):
    assert check_camera(box.system, "none") == []


def test_the_pis_own_video_devices_are_no_webcam(box):
    box.write("dev/video10", "")
    assert verdict(box, "auto") == (False, "No USB camera was found. Plug in a USB webcam.")


def test_a_webcam_needs_the_group_video(box, tmp_path):
    box.write(WEBCAM, "")
    assert verdict(box, "auto") == (True, f"The camera is read through {tmp_path / WEBCAM}.")
    box.leave("video")
    assert "not in the group video" in verdict(box, "auto")[1]


def test_the_ribbon_camera_needs_its_program_and_a_sensor(box, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "apt install rpicam-apps-lite" in verdict(box, "ribbon")[1]
    (tmp_path / "rpicam-vid").touch(0o755)
    assert "ribbon cable" in verdict(box, "ribbon")[1]
    box.write("dev/v4l-subdev0", "")
    assert verdict(box, "ribbon")[0]


def test_a_path_is_a_video_or_a_mistake(box, tmp_path):
    (tmp_path / "game.avi").touch()
    assert "stands in for a camera" in verdict(box, str(tmp_path / "game.avi"))[1]
    assert not verdict(box, str(tmp_path / "gone.avi"))[0]
    assert not verdict(box, str(tmp_path))[0]


def test_without_the_extra_the_cure_is_to_install_it(box, monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    assert "scripts/install --camera" in verdict(box, "auto")[1]

import json
import sys

import cv2
import pytest

from benchmarks.camera import props
from benchmarks.camera.scene import Scene, any_arm
from companion.rules.pieces import Colour
from companion.rules.squares import SQUARE_NAMED as AT
from kiosk.commands import main


@pytest.fixture
def corners(tmp_path, monkeypatch):
    """Of four pictures in the current folder: empty, two pieces, a hand, and a third piece."""
    monkeypatch.chdir(tmp_path)
    scene = Scene(2)
    cv2.imwrite("0.jpg", scene.frame())
    scene.lay(AT["d3"], "tile")
    scene.lay(AT["c3"], Colour.BLACK)
    cv2.imwrite("1.jpg", scene.frame())
    scene.lay(AT["f1"], Colour.YELLOW)
    cv2.imwrite("2.jpg", scene.frame(any_arm(scene.chance, props.centre(AT["e2"]), 80)))
    cv2.imwrite("3.jpg", scene.frame())
    return ",".join(f"{number:.1f}" for corner in scene.corners() for number in corner)


def test_one_object_a_picture(corners, capsys):
    assert main(["see", "0.jpg", "1.jpg", "2.jpg", "3.jpg", "--corners", corners, "--json"]) == 0
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {"taken": [], "unsure": [], "blocked": False},
        {"taken": ["c3", "d3"], "unsure": [], "blocked": False},
        {"taken": ["c3", "d3"], "unsure": [], "blocked": True},
        {"taken": ["f1", "c3", "d3"], "unsure": [], "blocked": False},
    ]


def test_one_line_a_picture(corners, capsys):
    assert main(["see", "--corners", corners, "0.jpg", "1.jpg", "2.jpg"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "0.jpg: nothing taken",
        "1.jpg: taken c3 d3",
        "2.jpg: taken c3 d3; something is in the way",
    ]


@pytest.mark.parametrize(
    ("file", "cause"),
    [("gone.jpg", "cannot be read"), ("empty.jpg", "not a picture"), ("small.png", "640 x 480")],
)
def test_a_bad_picture_is_named(corners, tmp_path, capfd, file, cause):
    (tmp_path / "empty.jpg").touch()
    cv2.imwrite("small.png", cv2.imread("0.jpg")[:100])
    assert main(["see", "0.jpg", file, "--corners", corners]) == 1
    out, error = capfd.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert file in error
    assert cause in error


@pytest.mark.parametrize(
    "wrong", ["1,2,3", "a,b,c,d,e,f,g,h", "0,0,99,0,0,99,99,99", "0,0,9,0,9,9,0,9", "nan," * 8]
)
def test_corners_that_make_no_board_are_a_wrong_call(wrong, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["see", "0.jpg", "--corners", wrong])
    assert "--corners" in capsys.readouterr().err


def test_corners_outside_the_picture_are_a_wrong_call(corners, capsys):
    assert main(["see", "0.jpg", "--corners", "0,0,900,0,900,900,0,900"]) == 2
    assert "outside 0.jpg" in capsys.readouterr().err


def test_without_the_extra_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "cv2", None)
    assert main(["see", "0.jpg", "--corners", "0,0,99,0,99,99,0,99"]) == 1
    assert "camera extra" in capsys.readouterr().err

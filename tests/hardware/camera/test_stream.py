"""The seeing, on rendered tables."""

import pytest

from benchmarks.camera import acting, props
from benchmarks.camera.scene import HEIGHT, WIDTH, Scene, any_arm
from companion.rules.pieces import Colour
from companion.rules.squares import SQUARES
from hardware.camera.sight import BoardSurvey
from hardware.camera.stream import StreamWatcher

LYING = {7: "tile", 20: Colour.YELLOW, 35: Colour.BLACK}


class Filmed:
    def __init__(self, seed):
        self.scene = Scene(seed)
        corners = [(x / WIDTH, y / HEIGHT) for x, y in self.scene.corners(0.1)]
        self.watcher = StreamWatcher(BoardSurvey(corners))
        self.rest()
        for square, kind in LYING.items():
            self.scene.lay(SQUARES[square], kind)
        self.rest()
        self.watcher.trust(LYING)

    def show(self, frames):
        return [self.watcher.see(frame) for frame in frames]

    def rest(self, frames=3):
        sight = self.show(acting.rest(self.scene, frames))[-1]
        return None if sight.blocked else {*sight.taken, *(-at for at in sight.unsure)}


@pytest.fixture(params=[1, 2, 4])
def table(request):
    return Filmed(request.param)


def test_pieces_come_and_go(table):
    assert table.rest() == {7, 20, 35}
    table.scene.take_off(SQUARES[20])
    assert table.rest() == {7, 35}


@pytest.mark.parametrize(
    "change",
    [
        lambda scene: scene.switch_lamp(),
        lambda scene: setattr(scene, "exposure", 0.55),
        lambda scene: scene.nudge(0.2, 2),
        lambda scene: scene.nudge(0.7, -4),
        lambda scene: scene.light_strip((255, 0, 180)),
        lambda scene: scene.place_bystander((0.2, 0)),
    ],
    ids=["lamp", "dusk", "nudge", "shove", "strip", "shadow"],
)
def test_a_change_of_scene_is_no_piece_and_hides_none(table, change):
    change(table.scene)
    table.scene.lay(SQUARES[2], "tile")
    assert table.rest() == {2, 7, 20, 35}


def test_nothing_is_taken_under_an_arm_however_long_it_lies(table):
    arm = any_arm(table.scene.chance, props.centre(SQUARES[15]), 90)
    sights = table.show(table.scene.frame(arm) for _ in range(22))
    assert all(sight.blocked and sight.taken.keys() == LYING.keys() for sight in sights)
    assert table.rest() == {7, 20, 35}


def test_darkness_blocks_and_light_brings_it_back(table):
    table.scene.exposure = 0.03
    assert table.rest(20) is None
    table.scene.exposure = 1
    assert table.rest() == {7, 20, 35}


def test_a_board_moved_by_a_whole_square_is_never_read_one_square_off(table):
    table.scene.nudge(1, 0, heading=0)
    assert table.rest(22) in (None, {7, 20, 35})
    watcher = table.watcher = StreamWatcher(table.watcher.survey, LYING)
    table.rest()
    table.scene.lay(SQUARES[14], "tile")
    assert table.rest() in (None, {7, 14, 20, 35}), watcher.survey.corners

"""A kiosk whose camera films a rendered table. The child's code runs in this process."""

import json
from contextlib import contextmanager
from unittest.mock import patch

from benchmarks.camera import acting
from benchmarks.camera.scene import HEIGHT, WIDTH, Scene
from companion.camera.kinds import TILE
from companion.rules.pieces import Colour
from companion.rules.squares import SQUARE_NAMED, SQUARES
from hardware.camera.driver import CameraJob
from hardware.camera.stream import RATE

SEED = 1
BOXED = (TILE, Colour.GREEN, Colour.YELLOW, Colour.BLACK, Colour.VIOLET)


class InlineChild:
    """Both ends of the pipe."""

    def __init__(self, _module, settings, on_fault, _crash, *, on_message, low_priority):
        self.settings, self.report, self._on_message = settings, on_fault, on_message
        self.job = CameraJob(self)
        self.closed = False
        self.send("open", (WIDTH, HEIGHT))

    def set(self, _kind, order):
        self.job.order = json.loads(json.dumps(order))

    def send(self, kind, details):
        self._on_message(kind, json.loads(json.dumps(details)))

    def close(self):
        self.closed = True


class FilmedTable:
    def __init__(self, app):
        self.app, self.scene, self.children = app, Scene(SEED), []

    def show(self, frames):
        for frame in frames:
            self.children[-1].job.see(frame)
            self.app.wait(1 / RATE)

    def rest(self, seconds=0.8):
        self.show(acting.rest(self.scene, round(seconds * RATE)))

    def lay(self, name, kind):
        self.show(acting.lay(self.scene, SQUARE_NAMED[name], kind, 90))
        self.rest()

    def tap_corners(self, order=(0, 1, 2, 3)):
        for x, y in (self.scene.corners()[corner] for corner in order):
            box = self.app.targets["picture"].box
            self.app.wait(0.5)
            self.app.kiosk.tap(box.x + box.width * x / WIDTH, box.y + box.height * y / HEIGHT)
            self.app.look()

    def set_up(self, kinds=BOXED):
        self.app.tap("Settings", "Camera")
        self.rest(0.2)
        self.tap_corners()
        self.rest()
        for square, kind in zip(SQUARES[7::4], kinds, strict=False):
            self.scene.lay(square, kind)
            self.rest(0.6)
        self.scene.take_off(*SQUARES)
        self.app.tap("Back", "Back")


@contextmanager
def filming(app):
    table = FilmedTable(app)

    def child(*arguments, **options):
        table.children.append(InlineChild(*arguments, **options))
        return table.children[-1]

    with patch("hardware.camera.camera.Child", child):
        yield table

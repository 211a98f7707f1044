"""How a picture differs from what was expected, pixel by pixel.

Levels are logarithms, so that a shadow shifts them and leaves the print's contrast as it was.
They are scaled so that a difference of 1 is the smallest that counts.
"""

from functools import cached_property

import cv2
import numpy as np

from hardware.camera.grid import PITCH, Image, shrunk

BRIGHTNESS, HUE = 0.17, 0.12  # the smallest differences of the logarithms that count
VIVID = 0.2  # the share of its hue by which a colour may be off: cameras render vivid ones badly
EDGE = 0.22  # the smallest slope of level, a pixel, that counts
OLD_EDGE = 0.5  # the share of the print's own edges that focus and misalignment may bring out
PRINT = 0.07  # the faintest relief, in levels, that counts as print
NOISE = 2.5  # a change is at least this many times the picture's median difference

_TO_LEVELS = np.array([[1 / 3] * 3, [0, -0.7, 0.7], [0.8, -0.4, -0.4]], np.float32)
_TO_LEVELS /= np.array([[BRIGHTNESS], [HUE], [HUE]], np.float32)
_SUM = np.ones((1, 3), np.float32)
_NEIGHBOURS = np.ones((3, 3), np.uint8)


class Levels:
    """A picture as brightness, redness and blueness."""

    def __init__(self, picture: Image, brightness: float) -> None:
        pedestal = np.float32(0.25 * brightness + 4)  # keeps the noise of dark parts down
        self.image = cv2.transform(cv2.log(picture + pedestal), _TO_LEVELS)

    @cached_property
    def detail(self) -> Image:
        brightness = cv2.extractChannel(self.image, 0)
        return np.asarray(brightness - cv2.blur(brightness, (7, 7)))

    @cached_property
    def slopes(self) -> tuple[Image, Image]:
        across, down = (cv2.Sobel(self.image, -1, dx, 1 - dx, scale=1 / 8) for dx in (1, 0))
        return across, down


class Change:
    def __init__(self, expected: Levels, now: Levels, noise: float | None = None) -> None:
        self._expected, self._now = expected, now
        old, new = expected.image, now.image
        if noise is None:
            noise = max(1.0, NOISE * float(np.median(_length(new[::6, ::6] - old[::6, ::6]))))
        self.noise = noise
        # What a neighbouring pixel explains is a slight misalignment, and no change.
        above, below = new - cv2.dilate(old, _NEIGHBOURS), cv2.erode(old, _NEIGHBOURS) - new
        excess = cv2.threshold(cv2.max(above, below), 0, 0, cv2.THRESH_TOZERO)[1]
        vividness = cv2.transform(old * old, np.array([[0, VIVID**2, VIVID**2]], np.float32))
        self.strength: Image = _length(excess) / cv2.sqrt(vividness + np.float32(noise**2))
        """From 1 up, a pixel has changed."""
        self.mask: Image = (self.strength > 1).view(np.uint8)

    @cached_property
    def new_edges(self) -> Image:
        """Edges that the picture has, and that the print does not explain. From 1 up they count."""
        old, new = self._expected.slopes, self._now.slopes
        unexplained = _length(new[0] - old[0], new[1] - old[1])
        unexplained -= OLD_EDGE * cv2.dilate(_length(*old), _NEIGHBOURS)
        return np.asarray(cv2.min(_length(*new), unexplained) / np.float32(EDGE * self.noise))

    @cached_property
    def print_left(self) -> Image:
        """How much of the print shows nearby: 1 in light or shadow, 0 under a hand, else a half."""
        old, new = self._expected.detail, self._now.detail
        window = (PITCH * 3 // 4,) * 2
        shared, had = cv2.blur(old * new, window), cv2.blur(old * old, window)
        return np.asarray((shared + PRINT**2 / 2) / (had + PRINT**2))

    def recoloured(self, area: tuple[slice, slice]) -> float:
        """The share of the picture here that is the old print in other colours, from 0 to 1."""
        old, new = (each.image[area].reshape(-1, 3) for each in (self._expected, self._now))
        old, new = old - old.mean(axis=0), new - new.mean(axis=0)
        restraint = np.eye(3) * len(old) * PRINT**2
        misfit = new - old @ np.linalg.solve(old.T @ old + restraint, old.T @ new)
        return float(1 - np.square(misfit).sum() / (np.square(new).sum() + 1e-6))

    @cached_property
    def likeness(self) -> float:
        """The correlation of the print in the two pictures, on the better part of the board."""
        old, new = self._expected.detail, self._now.detail
        shared, had, has = (
            shrunk(product, 4) + PRINT**2 for product in (old * new, old * old, new * new)
        )
        return float(np.median(shared / np.sqrt(had * has)))


def _length(*parts: Image) -> Image:
    squares = parts[0] * parts[0]
    for part in parts[1:]:
        squares += part * part
    return cv2.sqrt(cv2.transform(squares, _SUM))

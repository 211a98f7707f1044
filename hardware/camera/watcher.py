"""Makes out, from one still picture after another, which squares are taken.

It keeps two pictures, in memory only. The last clear one tells how the board has moved and the
light has changed. That of the empty board, carried over into each new light, tells the pieces.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from hardware.camera import alignment
from hardware.camera.change import Change, Levels
from hardware.camera.grid import BOARD, PITCH, SIDE, SQUARE_CELLS, Cell, Grid, Image, area, shrunk
from hardware.camera.hands import in_the_way
from hardware.camera.light import relighting
from hardware.camera.pieces import NO_SPOT, Spot, appearance, spots, unlike_fingers
from hardware.camera.sight import Appearance, Sight
from hardware.camera.survey import square_colours

DARKEST = 12  # the mean level, of 255, below which nothing can be seen
LEAST_LIKENESS = 0.6  # below it the pictures do not lie on each other
BETTER = 0.05  # in likeness
NOISIEST = 3.0  # times the usual threshold; beyond it the picture is not of this board


@dataclass(frozen=True)
class Comparison:
    """A new picture, and the two that are kept, in its light."""

    grid: Grid
    picture: Image
    empty: Image
    since_last: Change
    since_empty: Change
    spots: dict[Cell, Spot]


class BoardWatcher:
    def __init__(
        self,
        frame: Image,
        grid: Grid,
        taken: Collection[int] = (),
        colours: Sequence[Sequence[float]] = (),
    ) -> None:
        """The first look, at a board on which these squares are taken.

        Appearances are given in the light in which the empty squares had these colours.
        """
        self.grid = self._first_grid = grid
        self.sight = Sight(dict.fromkeys(taken))
        self._never_empty = set(taken)
        self._empty = _smooth(grid.straighten(frame))
        self.colours = np.array(colours) if len(colours) else square_colours(self._empty)
        self._keep(self._empty)

    def look(self, frame: Image) -> Sight:
        near = self._compare(frame, self.grid)
        seen = near if near and self._is_clear(near) else self._after_shove(frame, near)
        if seen and _apart(self._first_grid, seen.grid) > PITCH / 2:
            seen = self._at_first_place(frame, seen) or seen
        self.sight = self._learn(seen) if seen else replace(self.sight, blocked=True)
        return self.sight

    def trust(self, taken: Collection[int]) -> None:
        """A square that was never seen empty is so now, unless it is one of these."""
        self.free(self._never_empty - set(taken))

    def free(self, freed: set[int]) -> None:
        """These squares were empty in the last clear picture, whatever it made of them."""
        self._never_empty -= freed
        for square in freed:
            self._empty[area(SQUARE_CELLS[square])] = self._last[area(SQUARE_CELLS[square])]
        left = {square: piece for square, piece in self.sight.taken.items() if square not in freed}
        self.sight = replace(self.sight, taken=left, unsure=self.sight.unsure - freed)

    def _compare(self, frame: Image, grid: Grid) -> Comparison | None:
        """None if the board is not to be seen near that grid."""
        straight = grid.straighten(frame)
        motion = alignment.nudge(self._relief, self.landmarks, alignment.relief(straight))
        if motion is None and len(self.landmarks) >= alignment.FEWEST_POINTS:
            return None
        if motion is not None and alignment.travel(motion) > 0.4:
            grid = grid.moved(motion)
            straight = grid.straighten(frame)
        picture = _smooth(straight)
        if is_dark(picture):
            return None
        brightness = sum(cv2.mean(picture[BOARD])) / 3
        relit = relighting(self._last, picture)
        last, empty, now = relit(self._last), relit(self._empty), Levels(picture, brightness)
        since_last = Change(Levels(last, brightness), now)
        if since_last.noise > NOISIEST or since_last.likeness < LEAST_LIKENESS:
            return None
        since_empty = Change(Levels(empty, brightness), now, since_last.noise)
        return Comparison(grid, picture, empty, since_last, since_empty, spots(since_empty))

    def _after_shove(self, frame: Image, near: Comparison | None) -> Comparison | None:
        """A grid also fits itself one square along, so this must fit better than what is near."""
        now = alignment.landmarks(alignment.relief(self.grid.straighten(frame)), spare=True)
        motion = alignment.shove(self.landmarks, now)
        if motion is None or (near and alignment.travel(motion) < PITCH / 3):
            return None
        far = self._compare(frame, self.grid.moved(motion))
        if far and near and far.since_last.likeness < near.since_last.likeness + BETTER:
            return None
        return far if far and self._is_clear(far) else None

    def _at_first_place(self, frame: Image, far: Comparison) -> Comparison | None:
        """Of two places that fit alike, the one where the board first lay is the likelier."""
        home = self._compare(frame, self._first_grid)
        alike = home and home.since_last.likeness > far.since_last.likeness - BETTER
        return home if home and alike and self._is_clear(home) else None

    def _is_clear(self, seen: Comparison) -> bool:
        pieces = unlike_fingers(seen.spots, {SQUARE_CELLS[square] for square in self.sight.taken})
        if in_the_way(seen.since_last, seen.since_empty, pieces):
            return False
        # If pieces vanish as the board moves, it has more likely been found in the wrong place.
        lying = (SQUARE_CELLS[square] for square, piece in self.sight.taken.items() if piece)
        kept = all(seen.spots.get(cell, NO_SPOT).cover > 0.35 for cell in lying)
        return kept or _apart(self.grid, seen.grid) < PITCH / 3

    def _learn(self, seen: Comparison) -> Sight:
        taken: dict[int, Appearance | None] = {}
        unsure = set()
        stirred = shrunk(seen.since_last.mask[BOARD].astype(np.float32), SIDE).ravel() > 0.1
        empty = seen.empty
        for square, cell in enumerate(SQUARE_CELLS):
            spot = seen.spots.get(cell, NO_SPOT)
            lies_still = square in self.sight.taken and not stirred[square]
            if square in self._never_empty:
                taken[square] = None
            elif lies_still and spot.is_piece:
                taken[square] = self.sight.taken[square]
            elif spot.is_piece:
                light = self._light(empty, square)
                taken[square] = appearance(seen.picture, seen.since_empty, cell, light)
            elif spot.may_be_piece or (lies_still and spot.cover > 0.35):
                unsure.add(square)
            else:
                empty[area(cell)] = seen.picture[area(cell)]
        self.grid, self._empty = seen.grid, empty
        self._keep(seen.picture)
        return Sight(taken, frozenset(unsure))

    def _keep(self, picture: Image) -> None:
        self._last = picture
        self._relief = alignment.relief(picture)
        self.landmarks = alignment.landmarks(self._relief)

    def _light(self, empty: Image, square: int) -> Image:
        """The light's gain on a square: its colour from the whole board, its strength from here."""
        now, then = square_colours(empty) + 1, self.colours + 1
        known = [each for each in range(SIDE * SIDE) if each not in self._never_empty]
        tint = now[known].sum(axis=0) / then[known].sum(axis=0)
        return np.asarray(tint * now[square].sum() / (then[square] * tint).sum())


def is_dark(straight: Image) -> bool:
    return sum(cv2.mean(straight[BOARD])) / 3 < DARKEST


def _apart(one: Grid, other: Grid) -> float:
    return alignment.travel(np.linalg.inv(one.to_frame) @ other.to_frame)


def _smooth(straight: Image) -> Image:
    return cv2.GaussianBlur(straight.astype(np.float32), (3, 3), 0)

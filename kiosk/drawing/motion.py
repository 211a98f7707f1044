"""Animations. The View has already changed; these catch up with it by elapsed time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.rules.pieces import Colour, Tile
from companion.rules.squares import Square
from companion.table.view import FACE_DOWN, View
from kiosk import theme


@dataclass(frozen=True)
class Pose:
    """How far each moving thing has come. What is not listed is at rest."""

    landing: Mapping[Square, float] = field(default_factory=dict)
    flipping: Mapping[Square, float] = field(default_factory=dict)
    markers: Mapping[Colour, float] = field(default_factory=dict)


STILL = Pose()


class _Span(NamedTuple):
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def eased(self, now: float) -> float:
        part = min(max((now - self.start) / self.seconds, 0), 1)
        return part * part * (3 - 2 * part)


class Motion:
    def __init__(self) -> None:
        self._landing: dict[Square, _Span] = {}
        self._flipping: dict[Square, _Span] = {}
        self._sliding: dict[Colour, tuple[_Span, float, int]] = {}
        self.ends = 0.0

    def follow(self, before: View, after: View, now: float) -> None:
        """A new change cuts the old animations short."""
        if (before.board, before.totals) == (after.board, after.totals):
            return
        markers = {**before.totals, **self.pose(now).markers}
        turned = [
            square
            for square, shown in sorted(after.board.items())
            if isinstance(shown, Tile) and before.board.get(square) == FACE_DOWN
        ]
        stagger = theme.FLIP_STAGGER * min(1, 4 / max(len(turned), 1))
        self._landing = {
            square: _Span(now, theme.LANDING) for square in after.board.keys() - before.board.keys()
        }
        self._flipping = {
            square: _Span(now + index * stagger, theme.FLIP) for index, square in enumerate(turned)
        }
        flipped = max((span.end for span in self._flipping.values()), default=now)
        self._sliding = {
            colour: (_Span(flipped, theme.SLIDE), markers.get(colour, 0), total)
            for colour, total in after.totals.items()
            if total != markers.get(colour, 0)
        }
        self.ends = max(flipped + theme.SLIDE * bool(self._sliding), now + theme.LANDING)

    def pose(self, now: float) -> Pose:
        if now >= self.ends:
            return STILL
        return Pose(
            {square: span.eased(now) for square, span in self._landing.items()},
            {square: span.eased(now) for square, span in self._flipping.items()},
            {
                colour: start + (end - start) * span.eased(now)
                for colour, (span, start, end) in self._sliding.items()
            },
        )

"""What a review has to say. Screens may import this: it knows neither Game nor NumPy.

Cost and luck are in points of lead: a player's total less the mean of the others' totals.
"""

from dataclasses import dataclass

from companion.computer.placement import Placement
from companion.rules.pieces import Colour, Piece
from companion.rules.squares import Square


@dataclass(frozen=True, slots=True)
class Moment:
    """A move for which there was a clearly better choice."""

    index: int
    """Of the move, from zero."""
    colour: Colour
    board: dict[Square, tuple[Colour, Piece]]
    """As it stood before the move."""
    piece: Piece
    square: Square
    better: Placement | None
    """The same tile on another square, or a stone; None is to draw."""
    cost: float
    """How much more the better choice promised. Above zero."""
    luck: float
    """How much better than the average draw this tile was; zero for a stone."""


@dataclass(frozen=True, slots=True)
class Review:
    expected: dict[Colour, tuple[float, ...]]
    """The expected final total before the first move and after each. The last is the real one."""
    luck: dict[Colour, float]
    """Summed over the player's own draws."""
    moments: tuple[Moment, ...]
    """Up to three, the costliest first."""

"""The steps of a scoring. Screen, voice and strip all follow one list of these."""

from dataclasses import dataclass, field

from companion.rules.pieces import Colour
from companion.rules.squares import Square


@dataclass(frozen=True, slots=True)
class StoneScored:
    colour: Colour
    square: Square
    tiles: tuple[tuple[Square, int], ...]
    turned: tuple[Square, ...]
    """The tiles that no earlier stone has turned."""
    total: int
    number: int
    # Not compared: a stone that is found later does not change the steps already shown.
    of: int = field(compare=False)

    @property
    def points(self) -> int:
        return sum(value for _, value in self.tiles)


@dataclass(frozen=True, slots=True)
class ColourScored:
    colour: Colour
    total: int
    turned: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True)
class LastTiles:
    """The tiles that touch no stone."""

    turned: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[Colour, ...]
    turned: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True)
class WhichValue:
    """Asks what is on a "?"."""

    square: Square
    turned: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class TileInDoubt:
    """The board has `surplus` more of this value than the box."""

    square: Square
    turned: tuple[Square, ...]
    value: int
    surplus: int


@dataclass(frozen=True, slots=True)
class StoneInDoubt:
    square: Square
    colour: Colour
    surplus: int
    turned: tuple[Square, ...] = ()


Question = WhichValue | TileInDoubt | StoneInDoubt
Step = StoneScored | ColourScored | LastTiles | Result | Question

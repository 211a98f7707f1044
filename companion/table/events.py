"""What the app itself tells a Table. People send intents, never these."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.rules.game import Game
from companion.rules.pieces import Colour
from companion.rules.squares import Square
from companion.table.view import Doubts


@dataclass(frozen=True, slots=True)
class Advise:
    """The computer's choice: a square, or None to draw."""

    square: Square | None


@dataclass(frozen=True, slots=True)
class Seen:
    """The camera is sure of one new piece: a stone of the player to move, or else a tile."""

    square: Square
    stone: bool


@dataclass(frozen=True, slots=True)
class Prefer:
    """How the people at this table like it."""

    beat: float | None
    """The pace of the scoring; None waits for a tap at each tile and each sum."""
    reading_order: tuple[Square, ...]
    """As the players see the board, which may be turned."""
    guessing: bool = False
    own_screens: frozenset[Colour] = frozenset()
    """The players who have a phone."""


@dataclass(frozen=True, slots=True)
class ShowMoment:
    """Puts a moment of a recorded game on the table, whatever the rules say of it."""

    game: Game


@dataclass(frozen=True, slots=True)
class Revise:
    """A change to a game's names, date or series. Undo does not take it back."""

    change: Callable[[Game], Game]


@dataclass(frozen=True, slots=True)
class Hold:
    """While another screen covers the game, nothing goes on by itself."""

    held: bool


@dataclass(frozen=True, slots=True)
class Correcting:
    """Somebody corrects on one screen while another shows the game. The scoring waits for that."""

    under_way: bool


@dataclass(frozen=True, slots=True)
class Tick:
    """Time has passed."""


AppEvent = Advise | Seen | Doubts | Prefer | ShowMoment | Revise | Hold | Correcting | Tick

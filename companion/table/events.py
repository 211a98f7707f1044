"""What the app itself tells a Table. People send intents, never these."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.rules.game import Game
from companion.rules.squares import Square


@dataclass(frozen=True, slots=True)
class Advise:
    """The computer's choice: a square, or None to draw."""

    square: Square | None


@dataclass(frozen=True, slots=True)
class Recall:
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
class Tick:
    """Time has passed."""


AppEvent = Advise | Recall | Revise | Hold | Tick

"""The present Game, with the past for undo and the future for redo."""

from dataclasses import dataclass, replace

from companion.rules.game import Game
from companion.rules.pieces import Colour


@dataclass(frozen=True, slots=True)
class _Change:
    game: Game
    """On the far side of the change, never with a tile in hand."""
    mover: Colour | None
    """None for a correction."""


class Timeline:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.revision = 0
        self._past = [
            _Change(game.before(index), move.colour if game.ordered else None)
            for index, move in enumerate(game.moves)
        ]
        self._future: list[_Change] = []

    @property
    def has_past(self) -> bool:
        return bool(self._past)

    @property
    def has_future(self) -> bool:
        return bool(self._future)

    def advance(self, game: Game, mover: Colour | None = None) -> None:
        """A change that changes nothing counts too: else undo would tell a right guess."""
        self.forget_future()
        self._cross(_Change(game, mover), self._past)

    def forget_future(self) -> None:
        self._future.clear()

    def undo(self) -> Colour | None:
        """Returns whose move it was."""
        return self._cross(self._past.pop(), self._future)

    def redo(self) -> None:
        self._cross(self._future.pop(), self._past)

    def _cross(self, change: _Change, way_back: list[_Change]) -> Colour | None:
        way_back.append(_Change(replace(self.game, in_hand=None), change.mover))
        self.game = change.game
        self.revision += 1
        return change.mover

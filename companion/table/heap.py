"""The tiles of a game without cardboard."""

from random import Random

from companion.rules.game import Game
from companion.rules.pieces import Tile
from companion.rules.turns import undrawn


class Heap:
    """A tile is picked only when it is drawn. After an undo, the same one lies on top again."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._on_top: dict[int, int] = {}

    def draw(self, game: Game) -> Tile:
        left = undrawn(game)
        if self._on_top.get(len(left)) not in left:
            self._on_top[len(left)] = self._chance.choice(left)
        return Tile(self._on_top[len(left)])

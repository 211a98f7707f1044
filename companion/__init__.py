r"""The game of Isis & Osiris, in its own words.

`__all__` is the whole public interface: what a script needs to read, score and write games.

>>> [game] = read_games("players: green, yellow\nc3\n+3 d3")
>>> scores(game)[Colour.GREEN]
3
"""

from companion.record import RecordError, read_games, write_game
from companion.rules.game import Game
from companion.rules.pieces import Colour
from companion.rules.totals import scores, winners
from companion.rules.turns import to_move

__all__ = [
    "Colour",
    "Game",
    "RecordError",
    "read_games",
    "scores",
    "to_move",
    "winners",
    "write_game",
]

"""Games for the computer's tests."""

import random
from dataclasses import replace

from companion.record import read_games
from companion.rules.game import Game
from companion.rules.pieces import Colour
from companion.rules.setup import Player, Setup, Tiles
from companion.rules.squares import SQUARE_NAMED
from tests.strategies import random_game

TABLES = [
    Setup(tuple(map(Player, list(Colour)[:seats])), tiles) for seats in (2, 3, 4) for tiles in Tiles
]


def at(name):
    return SQUARE_NAMED[name]


def game_of(moves, players="green, yellow"):
    """From moves in the record's notation, with commas between them."""
    record = f"players: {players}\n" + moves.replace(", ", "\n")
    (game,) = read_games(record.encode(), "test")
    return replace(game, id="")


def game_by_chance(seed, length=36) -> Game:
    """The seed also picks the table, going through all six."""
    return random_game(random.Random(seed), TABLES[seed % len(TABLES)]).before(length)

"""Games made without the record's reader, which itself relies on the rules."""

from companion.rules.game import Game, Move
from companion.rules.pieces import STONE, Colour, Tile
from companion.rules.setup import Player, Setup, Tiles
from companion.rules.squares import SQUARES

GREEN, YELLOW, BLACK, VIOLET = list(Colour)[:4]
COLOURS = {"g": GREEN, "y": YELLOW, "b": BLACK, "v": VIOLET}


def setup_for(players=2, tiles=Tiles.POOL):
    return Setup(tuple(map(Player, list(Colour)[:players])), tiles)


def played(moves, players=2, tiles=Tiles.POOL):
    """`g y+2 g?` is a green stone, yellow's +2 and green's "?", in reading order; `.` is free."""
    return Game(
        setup_for(players, tiles),
        tuple(
            Move(COLOURS[word[0]], _piece(word[1:]), square)
            for word, square in zip(moves.split(), SQUARES, strict=False)
            if word != "."
        ),
    )


def _piece(text):
    return Tile(None if text == "?" else int(text)) if text else STONE

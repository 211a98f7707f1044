"""The scoring of a full board: colour by colour, each colour's stones in reading order."""

from collections.abc import Iterator

from companion.rules.game import Game
from companion.rules.pieces import STONE, Tile
from companion.rules.squares import Square
from companion.rules.steps import (
    ColourScored,
    LastTiles,
    Question,
    Result,
    Step,
    StoneInDoubt,
    StoneScored,
    TileInDoubt,
    WhichValue,
)
from companion.rules.totals import values_beside, winners
from companion.rules.turns import tally


def scoring(game: Game) -> tuple[Step, ...]:
    return tuple(_steps(game))


def questions(game: Game) -> list[Question]:
    return [step for step in _steps(game) if isinstance(step, Question)]


def _steps(game: Game) -> Iterator[Step]:
    board = dict(sorted(game.board.items()))
    count = tally(game)
    face_down = {
        square: move.piece for square, move in board.items() if isinstance(move.piece, Tile)
    }

    def turn_over(squares: tuple[Square, ...]) -> Iterator[Question]:
        for square in squares:
            value = face_down.pop(square).value
            if value is None:
                yield WhichValue(square, squares)
            elif count.value_left(value) < 0 and not board[square].confirmed:
                yield TileInDoubt(square, squares, value, -count.value_left(value))

    for colour in game.setup.colours:
        stones = [move for move in board.values() if (move.colour, move.piece) == (colour, STONE)]
        total = 0
        for number, stone in enumerate(stones, start=1):
            if count.stones_left(colour) < 0 and not stone.confirmed:
                yield StoneInDoubt(stone.square, colour, -count.stones_left(colour))
            tiles = values_beside(board, stone.square)
            turned = tuple(square for square in tiles if square in face_down)
            yield from turn_over(turned)
            total += sum(tiles.values())
            yield StoneScored(
                colour, stone.square, tuple(tiles.items()), turned, total, number, len(stones)
            )
        yield ColourScored(colour, total)
    if last := tuple(face_down):
        yield from turn_over(last)
        yield LastTiles(last)
    yield Result(tuple(winners(game)))

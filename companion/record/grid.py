"""A board that was entered without its moves: six rows of six cells."""

import re
from collections.abc import Iterator, Sequence

from companion.record.errors import RecordError, on_line, quoted
from companion.record.lines import Line
from companion.record.moves import no_such_value, unmarked
from companion.record.words import COLOUR_NAMED, FREE, NUMBER, TILE_NAMED, player_named
from companion.rules.game import Game, Move
from companion.rules.pieces import STONE, Colour, Tile
from companion.rules.squares import SIDE, SQUARE_NAMED, SQUARES, Square

CELLS = "A cell is a colour, a value, ? for an unknown tile or . for a free square"


def is_row(line: Line) -> bool:
    """A move has four words at most, and then one of them is a square."""
    words = line.words
    return len(words) > 4 and any(map(_is_cell, words)) and not SQUARE_NAMED.keys() & words


def check_for_empty_cells(first: Line) -> None:
    """A spreadsheet's `+2,,,,,` may be the top of a board, whose empty rows leave no trace."""
    if first.cells >= SIDE and not is_row(first) and all(map(_is_cell, first.words)):
        raise RecordError(
            f"it is unclear whether {quoted(first.text)} is a row of the board or a tile in hand",
            "Write . in each free cell of a board, or a tile in hand as 'green tile +2'",
            first.number,
        )


def _is_cell(word: str) -> bool:
    return word in TILE_NAMED or word in COLOUR_NAMED or word == FREE


def read_grid(rows: Sequence[Line], players: Sequence[Colour]) -> Iterator[tuple[int, Move]]:
    """Each piece with its line number, in reading order."""
    numbered = all(len(line.words) > SIDE and line.words[0].isdigit() for line in rows)
    for row, line in enumerate(rows):
        cells = line.words[1:] if numbered else unmarked(line).words
        with on_line(line.number):
            if cells != line.words:
                _check_label(line.words[0], row + 1)
            if len(cells) != SIDE:
                raise RecordError(f"a row of the board has six cells, not {len(cells)}", CELLS)
            moves = [
                _move(cell, Square(row, column), players)
                for column, cell in enumerate(cells)
                if cell != FREE
            ]
        yield from ((line.number, move) for move in moves)
    if len(rows) < SIDE:
        raise RecordError(
            f"the board has six rows, not {len(rows)}",
            "Add the others, with . for a free square",
            rows[-1].number,
        )


def _check_label(word: str, row: int) -> None:
    if (label := re.split("[.):]", word)[0]).lstrip("0") != str(row):
        raise RecordError(
            f"row {row} of the board is numbered {quoted(label)}",
            "Rows run from 1 at the top to 6 at the bottom: reorder them, or mend their numbers",
        )


def _move(cell: str, square: Square, players: Sequence[Colour]) -> Move:
    if cell in TILE_NAMED:
        return Move(players[0], TILE_NAMED[cell], square)
    if cell in COLOUR_NAMED:
        return Move(player_named(cell, players), STONE, square)
    if NUMBER.fullmatch(cell):
        raise no_such_value(cell)
    raise RecordError(f"{quoted(cell)} on {square} is not a piece", CELLS)


def written_grid(game: Game) -> list[str]:
    cells = dict.fromkeys(SQUARES, FREE)
    for move in game.moves:
        cells[move.square] = str(move.piece if isinstance(move.piece, Tile) else move.colour)
    width = max(map(len, game.setup.colours))
    return [
        "  ".join(cells[Square(row, column)].ljust(width) for column in range(SIDE)).rstrip()
        for row in range(SIDE)
    ]

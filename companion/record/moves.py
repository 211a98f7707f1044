"""The lines of moves: their numbers, their words, and what each says."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.record.errors import RecordError, quoted
from companion.record.lines import Line
from companion.record.words import COLOUR_NAMED, NUMBER, PIECE_NAMED, TILE_NAMED, square_named
from companion.rules.pieces import STONE, Colour, Piece, Tile
from companion.rules.squares import SQUARE_NAMED, Square

MARKED_NUMBER = re.compile(r"[0-9]+[.):](?![0-9.])")
COUNTED_FROM = 5
"""No tile is worth 5, so numbers that count this far cannot be values."""
EXAMPLE = "Write one move a line, as 'green stone c3' or 'green +2 c3', and # before a remark"


class Said(NamedTuple):
    """What one line says. Without a square it is a tile in hand."""

    colour: Colour | None
    piece: Piece
    square: Square | None


def unmarked(line: Line) -> Line:
    """Without a number such as `12.`, `12)` or `12:`."""
    if line.words and (mark := MARKED_NUMBER.match(line.words[0])):
        rest = line.words[0][mark.end() :]
        return line._replace(words=(rest, *line.words[1:]) if rest else line.words[1:])
    return line


def unnumbered(lines: Sequence[Line]) -> list[Line]:
    """Without their move numbers, and without the lines that hold a number alone."""
    if any(MARKED_NUMBER.match(line.words[0]) for line in lines):
        _check_marks(lines)
    elif counted := _counted(lines):
        lines = [
            *(line._replace(words=line.words[1:]) for line in lines[:counted]),
            *lines[counted:],
        ]
    return [line for line in map(unmarked, lines) if line.words]


def _check_marks(lines: Sequence[Line]) -> None:
    """Below `1. c3`, the line `2 d3` may have lost its full stop. `3: c3` must be the third."""
    for place, line in enumerate(lines, 1):
        number, colon, _ = line.words[0].partition(":")
        counts = number == str(place)
        in_doubt = (number in TILE_NAMED and not counts) if colon else counts
        if in_doubt and len(line.words) > 1:
            raise _number_or_value(number, line.number)


def _number_or_value(word: str, line: int | None = None) -> RecordError:
    return RecordError(
        f"it is unclear whether {quoted(word)} is a move number or a value",
        "Put a full stop after a move number; give a value its sign, after the colour",
        line,
    )


def _counted(lines: Sequence[Line]) -> int:
    """How many lines begin with a bare move number: all, all but a tile in hand, or none."""
    count = 0
    while count < len(lines) and lines[count].words[0].lstrip("0") == str(count + 1):
        count += 1
    rest = lines[count:]
    if len(rest) > 1 or any(word in SQUARE_NAMED for line in rest for word in line.words):
        if count >= COUNTED_FROM:
            raise RecordError(
                f"the move numbers break off: {count + 1} should come here",
                "Number every move, counting 1, 2, 3, or put a full stop after each number",
                rest[0].number,
            )
        return 0
    could_be_values = count < COUNTED_FROM and all(_is_move(line) for line in lines[:count])
    return 0 if could_be_values else count


def _is_move(line: Line) -> bool:
    try:
        said(line.words)
    except RecordError:
        return False
    return True


@lru_cache(maxsize=4096)
def said(words: tuple[str, ...]) -> Said:
    colour = COLOUR_NAMED.get(words[0])
    rest = [word for word in words[bool(colour) :] if word != "tile"]
    pieces = [PIECE_NAMED[word] for word in rest if word in PIECE_NAMED]
    others = [word for word in rest if word not in PIECE_NAMED]
    if words[0].isdigit() and (len(pieces) > 1 or any(word in COLOUR_NAMED for word in others)):
        raise _number_or_value(words[0])
    squares = [_square(word) for word in others]
    piece = pieces[0] if pieces else STONE
    is_tile = isinstance(piece, Tile)
    if len(pieces) > 1 or len(squares) > 1 or ("tile" in words and not is_tile):
        raise RecordError(f"{quoted(' '.join(words))} is not one move", EXAMPLE)
    if not squares and not is_tile:
        raise RecordError("this move has no square", EXAMPLE)
    return Said(colour, piece, squares[0] if squares else None)


def _square(word: str) -> Square:
    if NUMBER.fullmatch(word):
        raise no_such_value(word)
    if word in ("+", "-"):
        raise RecordError(
            f"'{word}' stands alone", f"Join it to its value, as in {word}3, or leave it out"
        )
    if not re.fullmatch(r"[a-z][0-9]+|[0-9][a-z]", word):
        raise RecordError(f"{quoted(word)} does not belong here in a move", EXAMPLE)
    return square_named(word)


def no_such_value(word: str) -> RecordError:
    return RecordError(
        f"no tile has the value {quoted(word)}",
        "Values run from -4 to +4, without 0; a move number needs a full stop after it",
    )

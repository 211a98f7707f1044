"""Tells the title above a game from a header or a move, even a mistyped one."""

import re

from companion.record.errors import RecordError, quoted
from companion.record.lines import HEADER_VALUES, KEYS, Line, is_prose
from companion.record.words import (
    COLOUR_NAMED,
    FREE,
    LIKE_A_SQUARE,
    MOVE_WORDS,
    PIECE_NAMED,
    ROUGHLY_A_SQUARE,
    SIGNED_VALUE,
    TILE_NAMED,
    nearest,
    sounds_like_a_move,
)
from companion.rules.setup import Tiles
from companion.rules.squares import SIDE

EVERYDAY_KEYS = ("board", "date")
"""They may begin a title too: `Board: Goldsieber edition`."""
LIKE_A_DATE = re.compile(r"[0-9]+[-/.][0-9]+[-/.][0-9]+")


def is_header(line: Line) -> bool:
    """Or is meant as one, as `tile: dealt`, `tiles dealt` and `gren: Anna` are."""
    if line.key in KEYS:
        return not (line.key in EVERYDAY_KEYS and is_prose(line.value))
    first, *rest = line.words
    if first in ("title", "titel"):
        return False
    like_a_key = nearest(first, (*KEYS, "datum"))
    if not line.key:
        values = [word in HEADER_VALUES or LIKE_A_DATE.fullmatch(word) for word in rest]
        return bool(values and all(values) and like_a_key)
    return bool(
        nearest(first, COLOUR_NAMED)
        or (like_a_key and not is_prose(line.value))
        or " ".join(rest) in tuple(Tiles)
    )


def is_placement(line: Line) -> bool:
    """A move onto a square, or a row of a board."""
    cells = sum(word in COLOUR_NAMED or word in PIECE_NAMED or word == FREE for word in line.words)
    if cells >= SIDE - 1 and len(line.words) <= SIDE + 1:
        return True
    words = _bare(line)
    return any(map(LIKE_A_SQUARE.fullmatch, words)) and sounds_like_a_move(words)


def is_title(line: Line) -> bool:
    """Asked between two games. `could_be_a_move` has the last word on an unfinished one."""
    words = [word for word in _bare(line) if word != "tile"]
    in_hand = sounds_like_a_move(words) and (
        any(word == "?" or SIGNED_VALUE.fullmatch(word) for word in words)
        or (line.words[-1] in TILE_NAMED and not line.words[0].isdigit())
    )
    return not (in_hand or is_placement(line) or is_header(line))


def could_be_a_move(line: Line) -> bool:
    """`c4!`, `d6-3`, `yellow stnoe` and `2` could; `Black Friday` and `26 12 2026` could not."""
    text = " ".join(line.words)
    if ROUGHLY_A_SQUARE.search(text) or SIGNED_VALUE.search(text):
        return True
    others = [word for word in line.words if word not in COLOUR_NAMED]
    colours = len(line.words) - len(others)
    if colours > 1 or len(others) > 3 or line.words[0] in ("no", "nr"):
        return False
    scraps = all(len(word.lstrip("+-")) < 3 or nearest(word, MOVE_WORDS) for word in others)
    pieces = any(word in TILE_NAMED or nearest(word, PIECE_NAMED) for word in others)
    return scraps and (colours == 1 or pieces)


def move_or_title(line: Line) -> RecordError:
    return RecordError(
        f"it is unclear whether {quoted(line.text)} is a move or the title of the next game",
        "Write a move as 'green +2 c3' and a tile in hand as 'green +2'; put # before a title",
        line.number,
    )


def _bare(line: Line) -> list[str]:
    """Without its colours, and without the mark after a move number."""
    return [word.rstrip(".):") for word in line.words if word not in COLOUR_NAMED]

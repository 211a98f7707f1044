"""A spreadsheet's table of moves. Its headings say which column holds what."""

import csv
from typing import NamedTuple

from companion.record.words import sounds_like_a_move, words_in
from companion.rules.squares import SQUARE_NAMED

NUMBERS = ("no", "nr", "number", "move", "moves")
COLOURS = ("player", "colour", "color")
REMARKS = ("remark", "remarks", "note", "notes", "comment", "comments")
HEADINGS = {*NUMBERS, *COLOURS, *REMARKS, "piece", "value", "tile", "square"}


class Columns(NamedTuple):
    delimiter: str
    headings: list[str]

    def as_a_move(self, row: str) -> str:
        """Number and colour first, and no remark. A row that does not fit is left as it is."""
        cells = _cells(row, self.delimiter)
        headed = list(zip(self.headings, cells, strict=False))
        square = dict(headed).get("square", "").strip().casefold()
        if square not in SQUARE_NAMED or "#" in row or any(cells[len(headed) :]):
            return row
        headed.sort(key=lambda pair: _rank(*pair))
        return self.delimiter.join(
            cell for heading, cell in headed if not _is_remark(heading, cell)
        )


def columns_under(line: str) -> Columns | None:
    """None unless the line is a row of headings, with one for the square."""
    delimiter = max(",;\t", key=line.count)
    headings = [" ".join(words_in(cell)) for cell in _cells(line, delimiter)]
    known = "square" in headings and HEADINGS.issuperset(filter(None, headings))
    return Columns(delimiter, headings) if known and "#" not in line else None


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _rank(heading: str, cell: str) -> int:
    if heading in NUMBERS and cell.rstrip(".): ").isdigit():
        return 0
    return 1 if heading in COLOURS else 2


def _is_remark(heading: str, cell: str) -> bool:
    """A bare value there may have slipped a column, and must not vanish."""
    words = [word for word in words_in(cell) if word != "tile"]
    return heading in REMARKS and not sounds_like_a_move(words)

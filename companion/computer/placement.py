"""A move without its player."""

from typing import NamedTuple

from companion.rules.pieces import Piece
from companion.rules.squares import Square


class Placement(NamedTuple):
    piece: Piece
    square: Square

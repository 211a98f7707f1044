"""Looking ahead: the best square for each piece, and what will come of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.computer import endgame, playouts
from companion.computer.dice import Dice
from companion.computer.outlook import Aim, Outlook, of_drawing
from companion.computer.placement import Placement
from companion.computer.position import Position
from companion.rules.pieces import STONE, Piece, Tile
from companion.rules.squares import Square

FEWEST_GAMES = 24
"""For a square in any round. With fewer, chance alone would decide what is dropped."""


@dataclass(frozen=True, slots=True)
class Lookahead:
    position: Position
    aim: Aim
    effort: int
    """Playouts in a round."""
    dice: Dice

    def choice(self, in_hand: Tile | None) -> Square | None:
        """Where the tile in hand goes; without one, where a stone goes, or None to draw."""
        if in_hand:
            return self.best_squares([in_hand])[in_hand]
        if not self.position.may_put_stone:
            return None
        squares = self.best_squares(self.position.pieces)
        if not (draws := self.position.draws):
            return squares[STONE]
        found = self.outlooks([Placement(*best) for best in squares.items()], "stone or draw")
        with_piece = {piece: outlook for (piece, _), outlook in found.items()}
        stone = self.merit(with_piece[STONE], times=draws.total())
        return squares[STONE] if stone >= self.merit(of_drawing(draws, with_piece)) else None

    def best_squares(self, pieces: Sequence[Piece]) -> dict[Piece, Square]:
        """Each round tries the squares that are left, and keeps the better half for each piece."""
        squares = self.dice.shuffled(self.position.free)
        left = dict.fromkeys(pieces, squares)
        while (count := len(left[pieces[0]])) > 1:
            placements = [Placement(piece, square) for piece in pieces for square in left[piece]]
            found = self.outlooks(placements, f"best of {count}")
            keep = 1 if endgame.within_reach(self.position) else (count + 1) // 2
            for piece in pieces:
                merits = {
                    square: self.merit(found[Placement(piece, square)]) for square in left[piece]
                }
                left[piece] = sorted(merits, key=merits.__getitem__, reverse=True)[:keep]
        return {piece: left[piece][0] for piece in pieces}

    def outlooks(self, placements: Sequence[Placement], purpose: str) -> dict[Placement, Outlook]:
        """Each purpose gets its own shuffles, so that luck in one round is not counted again."""
        if endgame.within_reach(self.position):
            return endgame.outlooks(self.position, placements, self.aim)
        games = max(FEWEST_GAMES, self.effort // len(placements))
        return playouts.outlooks(self.position, placements, games, self.dice.for_(purpose))

    def merit(self, outlook: Outlook, times: int = 1) -> tuple[int, int]:
        return self.aim(outlook.wins * times, outlook.lead * times)

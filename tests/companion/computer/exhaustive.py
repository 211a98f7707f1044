"""A slow, plain search to the end of the game, that shares no code with the computer player."""

from fractions import Fraction
from functools import cache

from companion.rules.game import Move
from companion.rules.pieces import STONE, Tile
from companion.rules.squares import SQUARES
from companion.rules.totals import scores, winners
from companion.rules.turns import tally, undrawn


def ratings(game):
    """For each choice (a square, or None to draw) the mover's chance to win, and lead."""
    mover = tally(game).to_move
    if game.in_hand:
        return {square: end[mover] for square, end in placed(game, game.in_hand).items()}
    return {choice: end[mover] for choice, end in turns(game).items()}


def placed(game, piece):
    mover, board = tally(game).to_move, game.board
    free = [square for square in SQUARES if square not in board]
    return {square: ending(game.after(Move(mover, piece, square))) for square in free}


def turns(game):
    count = tally(game)
    mover = count.to_move
    choices = placed(game, STONE) if count.stones_left(mover) else {}
    if count.tiles_left(mover):
        ends = [
            max(placed(game, Tile(value)).values(), key=lambda end: end[mover])
            for value in undrawn(game)
        ]
        choices[None] = {
            colour: tuple(sum(end[colour][part] for end in ends) / len(ends) for part in (0, 1))
            for colour in game.setup.colours
        }
    return choices


@cache
def ending(game):
    if not game.full:
        mover = tally(game).to_move
        return max(turns(game).values(), key=lambda end: end[mover])
    totals, won = scores(game), winners(game)
    return {
        colour: (
            Fraction(colour in won, len(won)),
            total - Fraction(sum(totals.values()) - total, len(totals) - 1),
        )
        for colour, total in totals.items()
    }

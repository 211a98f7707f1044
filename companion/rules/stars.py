"""Memory stars, for guessing what lies on a square. They never change who wins."""

from companion.rules.game import Game
from companion.rules.pieces import Colour, Piece, Tile

MOST_STARS = 2
"""For one guess."""


def stars_for(guessed: int, piece: Piece | None) -> int:
    """Two for the right value, else one for the right sign."""
    if not isinstance(piece, Tile) or piece.value is None:
        return 0
    return MOST_STARS if guessed == piece.value else int(guessed * piece.value > 0)


def stars(game: Game) -> dict[Colour, int]:
    """Of those who guessed, in the order of play, against the board as it is now."""
    pieces = {move.square: move.piece for move in game.moves}
    return {
        colour: sum(stars_for(guess.value, pieces.get(guess.square)) for guess in guesses)
        for colour in game.setup.colours
        if (guesses := [guess for guess in game.guesses if guess.colour is colour])
    }

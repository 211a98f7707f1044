"""From the intent to correct something to the corrected Game."""

from dataclasses import replace

from companion.rules import corrections
from companion.rules.game import Game, Move
from companion.rules.scoring import questions
from companion.rules.squares import Square
from companion.rules.steps import Question, StoneInDoubt, TileInDoubt
from companion.rules.turns import to_move
from companion.table.intents import (
    ChangePiece,
    Correction,
    GiveTurn,
    MissedMove,
    MovePiece,
    TakeOff,
    TappedTwice,
)
from companion.table.public import shown_board
from companion.table.view import Proposal


def corrected(game: Game, correction: Correction) -> Game | None:
    """None if the correction does not fit the board as it is now."""
    board = game.board
    match correction:
        case MovePiece(square, to) if square in board:
            return corrections.move_piece(game, square, to)
        case ChangePiece(square, piece, colour) if square in board:
            return corrections.change_piece(game, square, piece, colour)
        case TakeOff(square) if square in board:
            return corrections.take_off(game, square)
        case TappedTwice(square) if square in board and game.ordered:
            return corrections.drop_repeated(game, square)
        case MissedMove(colour, piece, square) if square not in board and game.ordered:
            missed = Move(colour, piece, square)
            mended = corrections.insert_missed(game, _place(game, correction), missed)
            return replace(mended, in_hand=None) if mended.full else mended
        case GiveTurn(colour) if game.ordered and not game.full:
            return corrections.give_turn(game, colour)
    return None


def proposal(game: Game, correction: MissedMove | TappedTwice) -> Proposal | None:
    mended = corrected(game, correction)
    if mended is None:
        return None
    was = game.board
    passed_on = frozenset(
        move.square for move in mended.moves if was.get(move.square, move).colour is not move.colour
    )
    shown = Proposal(shown_board(mended), passed_on, to_move(mended))
    if isinstance(correction, TappedTwice):
        return shown
    place = _place(game, correction)
    return replace(
        shown,
        after=game.moves[place - 1].square if place else None,
        turns=len(corrections.turns_of(game, correction.colour)),
    )


def vouched_for(game: Game, square: Square) -> Game:
    """The players have just read this piece off the table, so it is not asked about."""
    doubted = any(question.square == square for question in questions(game))
    return corrections.confirm(game, [square]) if doubted else game


def all_vouched_for(game: Game, asked: Question) -> Game:
    """Confirms every piece that is in doubt for the same reason."""
    alike = [other.square for other in questions(game) if _reason(other) == _reason(asked)]
    return corrections.confirm(game, alike)


def _reason(question: Question) -> object:
    match question:
        case TileInDoubt():
            return question.value
        case StoneInDoubt():
            return question.colour
    return None


def _place(game: Game, missed: MissedMove) -> int:
    places = corrections.turns_of(game, missed.colour)
    return places[min(missed.turns_back, len(places) - 1)]

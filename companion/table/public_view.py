"""The one place where a Game loses its secrets on the way into a View."""

from collections.abc import Container, Sequence

from companion.rules.corrections import give_turn
from companion.rules.game import Game
from companion.rules.pieces import Stone
from companion.rules.squares import Square
from companion.rules.totals import scores
from companion.rules.turns import tally
from companion.table import undo
from companion.table.state import TableState
from companion.table.view import FACE_DOWN, Phase, Shown, Turn, View


def public_view(state: TableState, order: Sequence[Square]) -> View:
    game, progress, entry = state.game, state.progress, state.chosen_entry
    if state.lifted:
        game = give_turn(game.before(len(game.moves) - 1), game.moves[-1].colour)
    cursor = progress.cursor if progress else None
    board = shown_board(game, cursor.face_up if cursor else ())
    phase = progress.phase if progress else Phase.PLAY if game.ordered else Phase.ENTRY
    start = order.index(entry) if entry else 0
    free = (square for square in (*order[start:], *order) if square not in board)
    return View(
        game.setup,
        phase,
        board,
        revision=state.revision,
        ordered=game.ordered,
        lifted=state.lifted,
        announcing=state.announcing,
        note=state.note,
        can_undo=not undo.obstacle(state),
        can_redo=undo.can_redo(state),
        advice=state.advice,
        proposal=state.proposal,
        seen=game.seen,
        last=game.moves[-1].square if game.moves and game.ordered and not cursor else None,
        turn=_turn(game),
        in_hand=game.in_hand if game.ordered else None,
        next_entry=next(free) if phase is Phase.ENTRY else None,
        countdown=progress.countdown if progress and not cursor else 0,
        paused=progress.paused if progress else False,
        step=cursor.step if cursor else None,
        totals=cursor.totals if cursor else scores(game) if game.setup.practice else {},
    )


def shown_board(game: Game, face_up: Container[Square] = ()) -> dict[Square, Shown]:
    board: dict[Square, Shown] = {}
    for move in game.moves:
        if isinstance(move.piece, Stone):
            board[move.square] = move.colour
        elif game.setup.practice or move.square in face_up:
            board[move.square] = move.piece
        else:
            board[move.square] = FACE_DOWN
    return board


def _turn(game: Game) -> Turn | None:
    if game.full or not game.ordered:
        return None
    count = tally(game)
    colour = game.turn or count.to_move
    return Turn(
        colour,
        max(count.stones_left(colour), 0),
        max(count.tiles_left(colour), 0),
        () if game.turn else count.skipped,
    )

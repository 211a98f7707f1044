"""From taps on squares and values to moves."""

from dataclasses import replace

from companion.rules.corrections import change_piece, move_piece
from companion.rules.game import Move
from companion.rules.pieces import STONE, Colour, Piece, Tile
from companion.rules.squares import Square
from companion.rules.turns import tally, to_move, undrawn
from companion.table.state import TableState
from companion.table.view import (
    Drawn,
    MaybeTile,
    NoStoneLeft,
    NoTileLeft,
    Phase,
    Remark,
    Taken,
    View,
)

VALUE_AFTER_STONE = 3.0  # seconds


def tap_square(state: TableState, view: View, square: Square) -> None:
    if square in view.board:
        _touch_piece(state, view, square)
    elif view.turn is None:
        state.chosen_entry = square
    elif state.lifted:
        state.timeline.future.clear()
        state.change_board(move_piece(state.game, state.game.moves[-1].square, square))
    elif state.computer_plays_itself:
        state.note = Remark.COMPUTERS_TURN
    elif view.in_hand or view.turn.stones_left:
        lay(state, square)
    else:
        state.note = NoStoneLeft(square)


def tap_value(state: TableState, view: View, tile: Tile) -> None:
    if view.phase is Phase.ENTRY:
        enter(state, view, tile, view.setup.colours[0])
    elif view.setup.on_screen:
        state.note = Remark.APP_DRAWS
    else:
        stone = view.note.square if isinstance(view.note, MaybeTile) else _fresh_stone(state)
        if view.turn and (view.turn.tiles_left or view.in_hand):
            state.hold_up(tile)
        else:
            state.note = NoTileLeft(tile) if view.turn else Remark.BOARD_IS_FULL
        if stone and not view.step:
            state.note = MaybeTile(stone, tile)
            if state.progress:
                state.progress.touch()


def tap_heap(state: TableState, view: View) -> None:
    if state.computer_plays_itself:
        state.note = Remark.COMPUTERS_TURN
    elif view.may_draw:
        draw(state)


def draw(state: TableState) -> None:
    """In a game without cardboard. A tile is picked only when it is drawn."""
    state.timeline.future.clear()
    state.hold_up(Tile(state.chance.choice(undrawn(state.game))))


def lay(state: TableState, square: Square) -> None:
    game, colour = state.game, to_move(state.game)
    assert colour is not None
    if game.turned and not state.life.last_scored:
        game = replace(game, seen=True)
    state.advance(game.after(Move(colour, game.in_hand or STONE, square)), colour)
    if not game.in_hand:
        state.last_stone = (square, state.clock())


def enter(state: TableState, view: View, piece: Piece, colour: Colour) -> None:
    """Where a board is entered square by square."""
    if square := view.next_entry:
        state.advance(state.game.after(Move(colour, piece, square)))
        state.chosen_entry = square
        state.announce(piece if isinstance(piece, Tile) else None)


def convert(state: TableState, stone: Square, tile: Tile) -> None:
    """The stone was a tile whose square was tapped before its value."""
    state.correct(change_piece(replace(state.game, in_hand=None), stone, tile))
    if state.announcing:
        state.announcing = Drawn(state.game.board[stone].colour, tile)


def _touch_piece(state: TableState, view: View, square: Square) -> None:
    own_stone = square == view.last and isinstance(view.board[square], Colour)
    # Stone, value, the stone again: the square came first, and slowly.
    late = view.in_hand if own_stone and not view.setup.on_screen else None
    state.note = MaybeTile(square, late, tapped_again=True) if late else Taken(square)
    if state.progress:
        state.progress.touch()


def _fresh_stone(state: TableState) -> Square | None:
    """A stone of the last few seconds, whose player could have drawn instead."""
    if state.last_stone is None:
        return None
    square, laid_at = state.last_stone
    could_draw = tally(state.game).tiles_left(state.game.moves[-1].colour) > 0
    return square if could_draw and state.clock() - laid_at <= VALUE_AFTER_STONE else None

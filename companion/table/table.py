"""The one place that turns intents into changes."""

import datetime
from collections.abc import Callable, Sequence
from random import Random
from typing import assert_never

from companion.rules.corrections import confirm
from companion.rules.game import Game
from companion.rules.pieces import STONE, Tile
from companion.rules.squares import SQUARES, Square
from companion.rules.steps import StoneInDoubt, TileInDoubt, WhichValue
from companion.table import corrections, moves, undo
from companion.table.cues import Cue, cues
from companion.table.events import Advise, AppEvent, Hold, Recall, Revise, Tick
from companion.table.intents import (
    ChangePiece,
    Correction,
    Intent,
    Press,
    Propose,
    TapColour,
    TapSquare,
    TapValue,
)
from companion.table.public_view import public_view
from companion.table.state import TableState
from companion.table.view import Advice, MaybeTile, NoStoneLeft, NoTileLeft, Phase, Remark

# In seconds.
ANNOUNCEMENT = 1.5
BEAT = 1.5
COMPUTERS_HAND = 1.4


class Table:
    """Send it intents, and `Tick` when `due` has come. Time and chance are passed in."""

    def __init__(
        self,
        game: Game,
        clock: Callable[[], float],
        calendar: Callable[[], datetime.datetime],
        chance: Random,
        draft: Game | None = None,
    ) -> None:
        """`draft` is what has since been made of a scored game."""
        self.beat: float | None = BEAT
        """The pace of the scoring; None waits for a tap at each step."""
        self.reading_order: Sequence[Square] = SQUARES
        """As the players see the board, which may be turned."""
        self._state = TableState(game, draft, clock, calendar, chance)
        self._held = False
        self._waiting_since = clock()
        self.view = public_view(self._state, self.reading_order)

    @property
    def game(self) -> Game:
        """With its secrets: for the store and the computer player alone."""
        return self._state.game

    @property
    def stored(self) -> Game:
        """What the history is to hold: the game, unless that is a draft."""
        return self._state.life.stored

    @property
    def due(self) -> float | None:
        """When something next happens by itself."""
        silence = self._state.announced_at + ANNOUNCEMENT if self._state.announcing else None
        return min((time for time in (silence, self._goes_on_at()) if time), default=None)

    def send(self, intent: Intent | AppEvent) -> tuple[Cue, ...]:
        state, before, now = self._state, self.view, self._state.clock()
        if now >= state.announced_at + ANNOUNCEMENT:
            state.announcing = None
        if isinstance(intent, AppEvent):
            self._react(intent, now)
        else:
            self._waiting_since = now
            self._obey(intent)
        if state.progress and state.progress.cursor:
            state.life.note_turned(state.progress.cursor.face_up)
            if state.progress.phase is Phase.RESULT:
                state.life.note_result()
        self.view = public_view(state, self.reading_order)
        return cues(before, self.view, repeat=intent is Press.REPEAT)

    def _react(self, event: AppEvent, now: float) -> None:
        state = self._state
        match event:
            case Tick():
                if now < (self._goes_on_at() or float("inf")):
                    return
                self._go_on()
            case Hold(held):
                self._held = held
            case Advise(square):
                state.advice = Advice(square)
            case Recall(game):
                if len(game.moves) <= len(state.game.moves):
                    state.announcing = None
                state.change_board(game)
                if game.in_hand:
                    state.announce(game.in_hand)
            case Revise(change):
                state.life.revise(change)
            case _:
                assert_never(event)
        self._waiting_since = now

    def _obey(self, intent: Intent) -> None:
        state, view = self._state, self.view
        if intent is not Press.REPEAT and not isinstance(intent, Propose):
            state.note = None
        match intent:
            case TapSquare(square):
                moves.tap_square(state, view, square)
            case TapValue(tile):
                self._tap_value(tile)
            case TapColour(colour):
                moves.enter(state, view, STONE, colour)
            case Propose(correction):
                state.proposal = (
                    corrections.proposal(state.game, correction) if correction else None
                )
            case Press():
                self._press(intent)
            case _:
                self._correct(intent)

    def _press(self, press: Press) -> None:
        state, note = self._state, self.view.note
        match press:
            case Press.REPEAT:
                if state.game.in_hand:
                    state.announce(state.game.in_hand)
            case Press.DRAW:
                moves.tap_heap(state, self.view)
            case Press.UNDO:
                undo.undo(state)
            case Press.REDO:
                undo.redo(state)
            case Press.REALLY_THERE:
                if isinstance(note, NoStoneLeft):
                    moves.lay(state, note.square)
                elif isinstance(note, NoTileLeft):
                    state.hold_up(note.tile)
            case Press.WAS_THIS_TILE:
                if isinstance(note, MaybeTile):
                    moves.convert(state, note.square, note.tile)
            case Press.YES | Press.ALL_ARE_RIGHT:
                if note is Remark.REALLY_UNDO:
                    undo.undo(state, confirmed=True)
                else:
                    self._vouch(for_all=press is Press.ALL_ARE_RIGHT)
            case Press.NO:
                pass
            case Press.PAUSE | Press.STEP_BACK | Press.STEP_ON | Press.SKIP:
                if state.progress:
                    state.progress.steer(press, self.beat)
            case _:
                assert_never(press)

    def _tap_value(self, tile: Tile) -> None:
        step = self.view.step
        if isinstance(step, TileInDoubt) and tile.value == step.value:
            self._vouch(for_all=False)
        elif not isinstance(step, WhichValue | TileInDoubt):
            moves.tap_value(self._state, self.view, tile)
        elif tile.value is not None:
            self._correct(ChangePiece(step.square, tile))

    def _correct(self, correction: Correction) -> None:
        if game := corrections.corrected(self.game, correction):
            self._state.correct(game)

    def _vouch(self, *, for_all: bool) -> None:
        if isinstance(asked := self.view.step, TileInDoubt | StoneInDoubt):
            everything = corrections.all_vouched_for(self.game, asked)
            self._state.advance(everything if for_all else confirm(self.game, [asked.square]))

    def _goes_on_at(self) -> float | None:
        state, seconds = self._state, None
        if state.progress:
            seconds = state.progress.seconds(self.beat)
        elif state.advice and state.computer_plays_itself:
            seconds = COMPUTERS_HAND
        return self._waiting_since + seconds if seconds and not self._held else None

    def _go_on(self) -> None:
        state = self._state
        if state.progress:
            state.progress.go_on()
        elif state.advice and state.advice.square:
            moves.lay(state, state.advice.square)
        else:
            moves.draw(state)
        if not state.progress or state.progress.step:
            state.note = None

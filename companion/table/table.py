"""The one place that turns intents into changes."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from companion.rules.corrections import change_piece, confirm
from companion.rules.game import Game, Move
from companion.rules.pieces import STONE, Colour, Piece, Tile
from companion.rules.squares import SQUARES, Square
from companion.rules.steps import StoneInDoubt, TileInDoubt, WhichValue
from companion.rules.turns import tally, to_move
from companion.table import corrections
from companion.table.cues import Cue, cues
from companion.table.heap import Heap
from companion.table.intents import (
    Advise,
    ChangePiece,
    Correction,
    Hold,
    Intent,
    Press,
    Propose,
    Recall,
    TapColour,
    TapSquare,
    TapValue,
    Tick,
)
from companion.table.public_view import public_view
from companion.table.scoring_progress import ScoringProgress
from companion.table.timeline import Timeline
from companion.table.view import (
    Advice,
    Drawn,
    MaybeTile,
    NoStoneLeft,
    Note,
    NoTileLeft,
    Phase,
    Proposal,
    Remark,
    Taken,
    TakenBack,
    View,
)

# In seconds.
BOUNCE = 0.3
ANNOUNCEMENT = 1.5
VALUE_AFTER_STONE = 3.0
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
    ) -> None:
        self.beat: float | None = BEAT
        """The pace of the scoring; None waits for a tap at each step."""
        self.reading_order: Sequence[Square] = SQUARES
        """As the players see the board, which may be turned."""
        self._clock, self._calendar, self._heap = clock, calendar, Heap(chance)
        self._timeline = Timeline(game)
        # A game that comes back with a full board waits: nobody may be watching yet.
        self._progress = ScoringProgress(game, paused=True) if game.full else None
        self._held = False
        self._waiting_since = clock()
        self._announcing: Drawn | None = None
        self._announced_at = 0.0
        self._note: Note | None = None
        self._advice: Advice | None = None
        self._proposal: Proposal | None = None
        self._chosen_entry: Square | None = None
        self._last_tap: tuple[Intent, float] = (Tick(), 0.0)
        self._last_stone: tuple[Square, float] | None = None
        self.view = self._view()

    @property
    def game(self) -> Game:
        """With its secrets: for the store and the computer player alone."""
        return self._timeline.game

    @property
    def due(self) -> float | None:
        """When something next happens by itself."""
        silence = self._announced_at + ANNOUNCEMENT if self._announcing else None
        return min((time for time in (silence, self._goes_on_at()) if time), default=None)

    def send(self, intent: Intent) -> tuple[Cue, ...]:
        now = self._clock()
        before = self.view
        if now >= self._announced_at + ANNOUNCEMENT:
            self._announcing = None
        if isinstance(intent, Tick):
            if now >= (self._goes_on_at() or float("inf")):
                self._waiting_since = now
                self._go_on()
        elif not self._bounced(intent, now):
            self._waiting_since = now
            self._obey(intent)
        self.view = self._view()
        return cues(intent, before, self.view)

    def _bounced(self, intent: Intent, now: float) -> bool:
        if not isinstance(intent, TapSquare | TapValue | Press):
            return False
        last, tapped_at = self._last_tap
        finger = isinstance(intent, TapSquare) and intent.by_pointer
        if finger and intent == last and now - tapped_at < BOUNCE:
            return True
        self._last_tap = (intent, now)
        return False

    def _obey(self, intent: Intent) -> None:
        match intent:
            case Hold(held):
                self._held = held
            case Propose(correction):
                self._proposal = corrections.proposal(self.game, correction) if correction else None
            case Advise(square):
                self._advice = Advice(square)
            case Recall(game):
                self._recall(game)
            case Press.REPEAT:
                if self.game.in_hand:
                    self._announce(self.game.in_hand)
            case _:
                note, self._note = self._note, None
                self._answer(intent, note)

    def _answer(self, intent: Intent, note: Note | None) -> None:
        match intent, note:
            case TapSquare(square), _:
                self._tap_square(square)
            case TapValue(tile), _:
                self._tap_value(tile, note)
            case TapColour(colour), _:
                self._enter(STONE, colour)
            case Press.DRAW, _:
                self._tap_heap()
            case Press.UNDO, _:
                self._undo()
            case Press.REDO, _:
                self._redo()
            case Press.REALLY_THERE, NoStoneLeft(square):
                self._lay(square)
            case Press.REALLY_THERE, NoTileLeft(tile):
                self._hold_up(tile)
            case Press.WAS_THIS_TILE, MaybeTile(square, tile):
                self._convert(square, tile)
            case Press.IT_IS_RIGHT | Press.ALL_ARE_RIGHT, _:
                self._vouch(for_all=intent is Press.ALL_ARE_RIGHT)
            case Press() as press, _ if self._progress:
                self._progress.steer(press, self.beat)
            case correction, _ if isinstance(correction, Correction):
                self._correct(correction)

    def _recall(self, game: Game) -> None:
        if len(game.moves) <= len(self.game.moves):
            self._announcing = None
        self._timeline.advance(game)
        self._settle()
        if game.in_hand:
            self._announce(game.in_hand)

    # Play

    def _tap_square(self, square: Square) -> None:
        turn = self.view.turn
        if square in self.view.board:
            self._touch_piece(square)
        elif turn is None:
            self._chosen_entry = square
        elif self._computer_plays_itself():
            self._note = Remark.COMPUTERS_TURN
        elif self.game.in_hand or turn.stones_left:
            self._lay(square)
        else:
            self._note = NoStoneLeft(square)

    def _touch_piece(self, square: Square) -> None:
        view = self.view
        own_stone = square == view.last and isinstance(view.board[square], Colour)
        # Stone, value, the stone again: the square came first, and slowly.
        late = view.in_hand if own_stone and not view.setup.on_screen else None
        self._note = MaybeTile(square, late, tapped_again=True) if late else Taken(square)
        if self._progress:
            self._progress.touch()

    def _tap_value(self, tile: Tile, note: Note | None) -> None:
        view = self.view
        if isinstance(view.step, TileInDoubt) and tile.value == view.step.value:
            self._vouch(for_all=False)
        elif isinstance(view.step, WhichValue | TileInDoubt):
            if tile.value is not None:
                self._correct(ChangePiece(view.step.square, tile))
        elif view.phase is Phase.ENTRY:
            self._enter(tile, view.setup.colours[0])
        elif view.setup.on_screen:
            self._note = Remark.APP_DRAWS
        else:
            stone = note.square if isinstance(note, MaybeTile) else self._fresh_stone()
            if view.turn and (view.turn.tiles_left or view.in_hand):
                self._hold_up(tile)
            else:
                self._note = NoTileLeft(tile) if view.turn else Remark.BOARD_IS_FULL
            if stone and not view.step:
                self._note = MaybeTile(stone, tile)
                if self._progress:
                    self._progress.touch()

    def _fresh_stone(self) -> Square | None:
        """A stone of the last few seconds, whose player could have drawn instead."""
        if self._last_stone is None:
            return None
        square, laid_at = self._last_stone
        could_draw = tally(self.game).tiles_left(self.game.moves[-1].colour) > 0
        return square if could_draw and self._clock() - laid_at <= VALUE_AFTER_STONE else None

    def _tap_heap(self) -> None:
        turn = self.view.turn
        if self._computer_plays_itself():
            self._note = Remark.COMPUTERS_TURN
        elif self.game.setup.on_screen and turn and turn.tiles_left and not self.game.in_hand:
            self._draw()

    def _draw(self) -> None:
        """It may be a tile that was taken back. Redo would then make this a look at its face."""
        self._timeline.forget_future()
        self._hold_up(self._heap.draw(self.game))

    def _hold_up(self, tile: Tile) -> None:
        self._timeline.game = replace(self.game, in_hand=tile)
        self._advice = None
        self._announce(tile)

    def _announce(self, tile: Tile) -> None:
        self._announcing = Drawn(to_move(self.game) if self.game.ordered else None, tile)
        self._announced_at = self._clock()

    def _lay(self, square: Square) -> None:
        colour = to_move(self.game)
        assert colour is not None
        piece = self.game.in_hand or STONE
        self._advance(self.game.after(Move(colour, piece, square)), colour)
        if piece == STONE:
            self._last_stone = (square, self._clock())

    def _enter(self, piece: Piece, colour: Colour) -> None:
        if square := self.view.next_entry:
            self._advance(self.game.after(Move(colour, piece, square)))
            self._chosen_entry, self._announcing = square, None
            if isinstance(piece, Tile):
                self._announce(piece)

    def _computer_plays_itself(self) -> bool:
        colour, setup = to_move(self.game), self.game.setup
        return bool(setup.on_screen and colour and setup.player(colour).computer)

    # Undo and corrections

    def _undo(self) -> None:
        timeline, taken = self._timeline, self.view.board.keys()
        if self.game.in_hand:
            self._note = TakenBack(to_move(self.game), from_hand=True)
            timeline.game = replace(self.game, in_hand=None)
        elif timeline.has_past:
            self._note = TakenBack(timeline.undo())
        else:
            self._note = Remark.NOTHING_TO_UNDO
            return
        while self._computer_plays_itself() and timeline.has_past:
            self._note = TakenBack(timeline.undo())
        self._announcing = None
        self._settle()
        if not self.game.ordered:
            self._chosen_entry = min(taken - self.game.board.keys(), default=None)

    def _redo(self) -> None:
        if not self.view.can_redo:
            self._note = Remark.NOTHING_TO_REDO
            return
        self._timeline.redo()
        while self._computer_plays_itself() and self._timeline.has_future:
            self._timeline.redo()
        self._settle()

    def _correct(self, correction: Correction) -> None:
        if game := corrections.corrected(self.game, correction):
            self._mend(game)

    def _convert(self, stone: Square, tile: Tile) -> None:
        self._mend(change_piece(replace(self.game, in_hand=None), stone, tile))
        if self._announcing:
            self._announcing = Drawn(self.game.board[stone].colour, tile)

    def _vouch(self, *, for_all: bool) -> None:
        if isinstance(asked := self.view.step, TileInDoubt | StoneInDoubt):
            everything = corrections.all_vouched_for(self.game, asked)
            self._advance(everything if for_all else confirm(self.game, [asked.square]))

    def _mend(self, game: Game) -> None:
        self._advance(game)
        self._note = Remark.CORRECTED

    def _advance(self, game: Game, mover: Colour | None = None) -> None:
        ended = (game.ended or self._calendar()) if game.full else None
        self._timeline.advance(replace(game, ended=ended), mover)
        self._settle()

    def _settle(self) -> None:
        """After any change to the board. The phase follows from it."""
        self._advice = self._proposal = self._last_stone = self._chosen_entry = None
        if not self.game.full:
            self._progress = None
        elif self._progress:
            self._progress.follow(self.game)
        else:
            self._progress = ScoringProgress(self.game)

    # What happens by itself

    def _goes_on_at(self) -> float | None:
        seconds = None
        if self._progress:
            seconds = self._progress.seconds(self.beat)
        elif self._advice and self._computer_plays_itself():
            seconds = COMPUTERS_HAND
        return self._waiting_since + seconds if seconds and not self._held else None

    def _go_on(self) -> None:
        if self._progress:
            self._progress.go_on()
        elif self._advice and self._advice.square:
            self._lay(self._advice.square)
        else:
            self._draw()
        if not self._progress or self._progress.step:
            self._note = None

    def _view(self) -> View:
        return replace(
            public_view(self.game, self._progress, self._chosen_entry, self.reading_order),
            revision=self._timeline.revision,
            announcing=self._announcing,
            note=self._note,
            can_undo=self._timeline.has_past or self.game.in_hand is not None,
            can_redo=self._timeline.has_future and self.game.in_hand is None,
            advice=self._advice,
            proposal=self._proposal,
        )

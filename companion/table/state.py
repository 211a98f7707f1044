"""All that a Table knows, and the few ways in which it changes. Only the Table's parts see it."""

import datetime
from collections.abc import Callable, Set
from dataclasses import replace
from random import Random

from companion.rules.game import Game, Guess
from companion.rules.pieces import Colour, Piece, Tile
from companion.rules.squares import Square
from companion.rules.turns import to_move
from companion.table.life import Life
from companion.table.scoring_progress import ScoringProgress
from companion.table.timeline import Timeline
from companion.table.view import Advice, Doubts, Drawn, Note, Proposal, Remark


class TableState:
    def __init__(
        self,
        game: Game,
        draft: Game | None,
        clock: Callable[[], float],
        calendar: Callable[[], datetime.datetime],
        chance: Random,
    ) -> None:
        self.clock, self.chance = clock, chance
        self.life = Life(game, calendar)
        self.life.game = game = draft or game
        self.timeline = Timeline(game)
        self.revision = 0
        # A game that comes back with a full board waits: nobody may be watching yet.
        self.progress = ScoringProgress(game, paused=True) if game.full else None
        self.interrupted: ScoringProgress | None = None
        """The scoring that goes on once a piece that was taken off is back."""
        self.announcing: Drawn | None = None
        self.announced_at = 0.0
        self.note: Note | None = None
        self.advice: Advice | None = None
        self.proposal: Proposal | None = None
        self.chosen_entry: Square | None = None
        self.refused_value: Tile | None = None
        """It was tapped when no tile could be drawn, and may belong to the stone before."""
        self.doubts = Doubts()
        self.unnamed: set[Square] = set()
        """Where the camera has laid a "?" whose value has not been asked for yet."""
        self.just_seen: Square | None = None
        """The camera has laid this piece, and nobody has tapped it yet."""
        self.just_named: Square | None = None
        """The camera's "?" that was given a value, which may have been the wrong one."""
        self.looked_at: set[Square] = set()
        """Corrected during the scoring."""
        self.correcting = False
        self.celebrating_since: float | None = None
        self.guessing = False
        self.own_screens: frozenset[Colour] = frozenset()
        self.passed: set[tuple[Colour, Square]] = set()
        self.unanswered = 0
        """Tiles in a row for which the time to guess ran out."""
        self.laid_for_computer = False
        """Its tile has had time to be laid on the real board, so its value shows no more."""
        self.taken_off: dict[Square, Piece] = {}
        """By corrections. Laying such a piece again is no playing on."""
        self.before_resuming: tuple[Game, ScoringProgress | None] | None = None
        """As things were when undo left the scoring, for redo to go back to."""
        self.last_guess: Guess | None = None
        self.lifted = False
        """On the screen alone: the last tile is back in its player's hand, face down."""

    @property
    def game(self) -> Game:
        return self.life.game

    @property
    def face_up(self) -> Set[Square]:
        return self.progress.face_up if self.progress else self.game.turned

    @property
    def computer_to_move(self) -> bool:
        colour = to_move(self.game)
        return bool(colour and self.game.setup.player(colour).computer and not self.lifted)

    @property
    def computer_plays_itself(self) -> bool:
        return self.game.setup.on_screen and self.computer_to_move

    def hold_up(self, tile: Tile | None) -> None:
        self.life.game = replace(self.game, in_hand=tile)
        self.advice = self.refused_value = None
        self.laid_for_computer = False
        self.announce(tile)

    def announce(self, tile: Tile | None) -> None:
        drawer = to_move(self.game) if self.game.ordered else None
        self.announcing = Drawn(drawer, tile) if tile else None
        self.announced_at = self.clock()

    def advance(self, game: Game, mover: Colour | None = None) -> None:
        """A move, or a correction if there is no mover. Undo takes it back."""
        self.timeline.record(self.game, mover)
        self.before_resuming = self.last_guess = None
        self.change_board(game)

    def correct(self, game: Game) -> None:
        gone = self.game.board.keys() - game.board.keys()
        self.taken_off |= {square: self.game.board[square].piece for square in gone}
        self.advance(game)
        self.note = Remark.CORRECTED

    def change_board(self, game: Game) -> None:
        self.life.change_board(game)
        self.revision += 1
        self.advice = self.proposal = self.refused_value = self.chosen_entry = None
        self.just_seen = self.just_named = None
        self.lifted = False
        self.laid_for_computer &= game.in_hand is not None
        progress = self.progress or self.interrupted
        if not game.full:
            self.progress, self.interrupted = None, progress if self.game.turned else None
        elif progress:
            progress.follow(self.game)
            self.progress, self.interrupted = progress, None
        else:
            self.progress = ScoringProgress(self.game)

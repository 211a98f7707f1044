"""All that a Table knows, and the few ways in which it changes. Only the Table's parts see it."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from random import Random

from companion.rules.game import Game
from companion.rules.pieces import Colour, Tile
from companion.rules.squares import Square
from companion.rules.turns import to_move
from companion.table.life import Life
from companion.table.scoring_progress import ScoringProgress
from companion.table.timeline import Timeline
from companion.table.view import Advice, Drawn, Note, Proposal, Remark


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
        self.announcing: Drawn | None = None
        self.announced_at = 0.0
        self.note: Note | None = None
        self.advice: Advice | None = None
        self.proposal: Proposal | None = None
        self.chosen_entry: Square | None = None
        self.last_stone: tuple[Square, float] | None = None
        self.lifted = False
        """On the screen alone: the last tile is back in its player's hand, face down."""

    @property
    def game(self) -> Game:
        return self.life.game

    @property
    def computer_plays_itself(self) -> bool:
        colour, setup = to_move(self.game), self.game.setup
        its_turn = colour and setup.player(colour).computer and not self.lifted
        return bool(setup.on_screen and its_turn)

    def hold_up(self, tile: Tile | None) -> None:
        self.life.game = replace(self.game, in_hand=tile)
        self.advice = None
        self.announce(tile)

    def announce(self, tile: Tile | None) -> None:
        drawer = to_move(self.game) if self.game.ordered else None
        self.announcing = Drawn(drawer, tile) if tile else None
        self.announced_at = self.clock()

    def advance(self, game: Game, mover: Colour | None = None) -> None:
        """A move, or a correction if there is no mover. Undo takes it back."""
        self.timeline.record(self.game, mover)
        self.change_board(game)

    def correct(self, game: Game) -> None:
        self.advance(game)
        self.note = Remark.CORRECTED

    def change_board(self, game: Game) -> None:
        self.life.change_board(game)
        self.revision += 1
        self.advice = self.proposal = self.last_stone = self.chosen_entry = None
        self.lifted = False
        if not game.full:
            self.progress = None
        elif self.progress:
            self.progress.follow(self.game)
        else:
            self.progress = ScoringProgress(self.game)

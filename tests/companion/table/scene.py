"""A Table on a virtual clock, played in the words of a record."""

import datetime
from random import Random

from companion.rules.game import Game
from companion.rules.pieces import UNKNOWN, Tile
from companion.rules.squares import SQUARE_NAMED, SQUARES
from companion.table.events import Prefer, Tick
from companion.table.intents import TapSquare, TapValue
from companion.table.pace import BEAT
from companion.table.table import Table
from tests.strategies import TWO_PLAYERS

EVENING = datetime.datetime(2026, 12, 26, 19, 30, tzinfo=datetime.UTC)
at = SQUARE_NAMED.__getitem__


class Scene:
    def __init__(self, game=None):
        self.now = 100.0
        self.cues = []
        self.restart(game or Game(TWO_PLAYERS))

    def restart(self, game):
        self.table = Table(game, lambda: self.now, lambda: EVENING, Random(7))

    def prefer(self, beat=BEAT, **how):
        self.send(Prefer(beat, SQUARES, **how))

    @property
    def view(self):
        return self.table.view

    @property
    def game(self):
        return self.table.game

    @property
    def moves(self):
        return [f"{move.colour} {move.piece} {move.square}" for move in self.game.moves]

    def send(self, *intents):
        """Gives the cues of the last one."""
        for intent in intents:
            cues = self.table.send(intent)
            self.cues += cues
        return cues

    def tap(self, words):
        for word in words.split():
            if word in SQUARE_NAMED:
                cues = self.send(TapSquare(at(word)))
            else:
                cues = self.send(TapValue(UNKNOWN if word == "?" else Tile(int(word))))
        return cues

    def play(self, moves):
        for move in moves:
            self.tap(f"{move.piece if isinstance(move.piece, Tile) else ''} {move.square}")

    def wait(self, seconds):
        end = self.now + seconds
        while self.table.due is not None and self.table.due <= end:
            self.now = max(self.now, self.table.due)
            self.send(Tick())
        self.now = end


def played(game):
    """With its last move just made."""
    scene = Scene(game.before(len(game.moves) - 1))
    scene.play(game.moves[-1:])
    return scene

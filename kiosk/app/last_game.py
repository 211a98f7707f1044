"""What the next game takes over from the last one: its players, and its place in a series."""

import datetime
from collections.abc import Callable
from dataclasses import replace

from companion.record import write_game
from companion.rules.game import Game
from kiosk.app.history import StoredGames

LAST_GAME = "last_setup"


class LastGame:
    """Only its heading is remembered, as a record without moves."""

    def __init__(self, history: StoredGames, heading: Game | None) -> None:
        self._history, self.heading = history, heading

    def remember(self, game: Game, *, ends_its_series: bool = False) -> None:
        heading = Game(game.setup, date=game.date, first_to=game.first_to)
        if not ends_its_series:
            heading = replace(heading, id=game.id, series=game.series)
        if heading != self.heading:
            self.heading = heading
            self._history.remember(LAST_GAME, write_game(heading))

    def revise(self, change: Callable[[Game], Game]) -> None:
        if self.heading:
            self.remember(change(self.heading))

    def series(self, today: datetime.date | None) -> str:
        """The one to carry on, if any. Given the day, a series with no goal lasts only for that."""
        last = self.heading
        if last is None or (today and not last.first_to and last.date != today):
            return ""
        return last.series or last.id

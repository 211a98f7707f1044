"""How far the scoring has come: from the count-down on a full board to the result."""

from companion.rules.game import Game
from companion.rules.scoring import scoring
from companion.rules.steps import Result, Step
from companion.table.cursor import Cursor
from companion.table.intents import Press
from companion.table.view import Phase

COUNTDOWN = 3


class ScoringProgress:
    """Exists only while the board is full."""

    def __init__(self, game: Game, *, paused: bool = False) -> None:
        self._steps = scoring(game)
        self.cursor: Cursor | None = None
        self.countdown = COUNTDOWN
        self.paused = paused

    @property
    def step(self) -> Step | None:
        return self.cursor.step if self.cursor else None

    @property
    def phase(self) -> Phase:
        if self.cursor is None:
            return Phase.COUNTDOWN
        return Phase.RESULT if isinstance(self.step, Result) else Phase.SCORING

    def follow(self, corrected: Game) -> None:
        self._steps = scoring(corrected)
        self.countdown, self.paused = COUNTDOWN, False
        if self.cursor:
            self.cursor = self.cursor.anew(self._steps)

    def touch(self) -> None:
        """A hand on the board pauses the scoring, and starts the count-down again."""
        self.countdown = COUNTDOWN
        self.paused = self.paused or self.cursor is not None

    def seconds(self, beat: float | None) -> float | None:
        """Until it goes on by itself, if it does."""
        if self.paused:
            return None
        if self.cursor is None:
            return 1
        return self.cursor.seconds(beat) if beat else None

    def go_on(self) -> None:
        if self.cursor is None and self.countdown > 1:
            self.countdown -= 1
        else:
            self._step_on()

    def steer(self, press: Press, beat: float | None) -> None:
        match press:
            case Press.PAUSE if beat or not self.cursor:
                self.paused = not self.paused
            case Press.PAUSE | Press.STEP_ON:
                self.paused = self.cursor is not None
                self._step_on()
            case Press.STEP_BACK if self.cursor:
                self.cursor, self.paused = self.cursor.back(), True
            case Press.SKIP:
                self.cursor = (self.cursor or Cursor(self._steps)).skipped()

    def _step_on(self) -> None:
        self.cursor = self.cursor.on() if self.cursor else Cursor(self._steps)

"""A place in the steps of a scoring."""

from dataclasses import dataclass, replace

from companion.rules.pieces import Colour
from companion.rules.squares import Square
from companion.rules.steps import (
    ColourScored,
    LastTiles,
    Question,
    Result,
    Step,
    StoneScored,
)

_SECONDS_TO_SAY_A_TOTAL = 2.2


@dataclass(frozen=True, slots=True)
class Cursor:
    steps: tuple[Step, ...]
    index: int = 0

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def stopped(self) -> bool:
        """Only an answer leads past a question."""
        return isinstance(self.step, Question | Result)

    @property
    def face_up(self) -> set[Square]:
        return {square for step in self.steps[: self.index + 1] for square in step.turned}

    @property
    def totals(self) -> dict[Colour, int]:
        return {
            step.colour: step.total
            for step in self.steps[: self.index + 1]
            if isinstance(step, StoneScored | ColourScored)
        }

    def seconds(self, beat: float) -> float | None:
        """How long the step stands: a beat, and another for each tile that hands must turn."""
        match self.step:
            case StoneScored() | LastTiles():
                return beat * (1 + len(self.step.turned))
            case ColourScored():
                return max(beat, _SECONDS_TO_SAY_A_TOTAL)
        return None

    def on(self) -> "Cursor":
        return self if self.stopped else replace(self, index=self.index + 1)

    def back(self) -> "Cursor":
        return replace(self, index=max(self.index - 1, 0))

    def skipped(self) -> "Cursor":
        return self if self.stopped else self.on().skipped()

    def anew(self, steps: tuple[Step, ...]) -> "Cursor":
        """In the steps of a corrected board: at the first that changed, if that has been shown."""
        shown = zip(self.steps[: self.index], steps, strict=False)
        changed = (index for index, (old, new) in enumerate(shown) if old != new)
        return Cursor(steps, next(changed, self.index))

"""One line of the history. It holds nothing that a face-down tile could change."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.rules.pieces import Colour
from companion.rules.setup import Setup


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    date: datetime.date | None
    setup: Setup
    moves: int
    scores: Mapping[Colour, int] = field(default_factory=dict)
    """In the order of play. Empty until the game is finished."""
    current: bool = False
    """Still being played or scored, and so not finished even if its board is full."""

    @property
    def finished(self) -> bool:
        return bool(self.scores)

    @property
    def winners(self) -> tuple[Colour, ...]:
        best = max(self.scores.values(), default=0)
        return tuple(colour for colour, score in self.scores.items() if score == best)

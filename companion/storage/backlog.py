"""What has yet to reach the store, in order."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from companion.rules.game import Game
from companion.storage.store import Store

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Save:
    game: Game
    current: bool


@dataclass(frozen=True, slots=True)
class Forget:
    id: str


@dataclass(frozen=True, slots=True)
class Question:
    job: Callable[[Store], Any]
    reply: Callable[[Any], None]


@dataclass(slots=True)
class Writes:
    """Changes that go into one transaction."""

    games: list[Save | Forget] = field(default_factory=list)
    settings: dict[str, object] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.games or self.settings)

    def add(self, change: Save | Forget) -> None:
        # Only neighbours merge: the order decides the arrival numbers and the resume pointer.
        match self.games[-1:], change:
            case [Save(last, was_current)], Save(game, current) if (
                last.id == game.id and was_current == current
            ):
                self.games[-1] = change
            case _:
                self.games.append(change)

    def extend(self, later: "Writes") -> None:
        for change in later.games:
            self.add(change)
        self.settings |= later.settings

    def current_after(self, current: Game | None) -> Game | None:
        """The game to resume once these are stored."""
        for change in self.games:
            id = change.id if isinstance(change, Forget) else change.game.id
            if isinstance(change, Save) and change.current:
                current = change.game
            elif current and current.id == id:
                current = None
        return current

    def apply(self, store: Store) -> bool:
        """Whether all could be put into words. One game that cannot must not hold up the rest."""
        complete = True
        for key, value in self.settings.items():
            store.remember(key, value)
        for change in self.games:
            if isinstance(change, Forget):
                store.delete(change.id)
                continue
            try:
                store.save(change.game, current=change.current)
            except (ValueError, LookupError) as error:
                log.error("Game %s has no record: %s", change.game.id, type(error).__name__)
                complete = False
        return complete


@dataclass(slots=True)
class Step:
    """Writes, and then the questions that were asked after them."""

    writes: Writes = field(default_factory=Writes)
    questions: list[Question] = field(default_factory=list)

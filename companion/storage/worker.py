"""Keeps the kiosk's games without ever making it wait for the disk."""

import json
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from companion.rules.game import Game
from companion.storage.backlog import Forget, Question, Save, Step, Writes
from companion.storage.connection import Scribe
from companion.storage.errors import AlreadyRunning
from companion.storage.faults import News, StorageFault
from companion.storage.store import Store

__all__ = ["AlreadyRunning", "StorageWorker"]

T = TypeVar("T")
log = logging.getLogger(__name__)

STALL = 1.5  # s that a write may take before it is reported
RETRY = 1.0  # s
LASTING = (
    StorageFault.NEWER,
    StorageFault.READ_ONLY,
)  # Shutting down does not wait for these to pass.


class StorageWorker:
    """Writes and questions are done in order on one thread. Callbacks come from the background."""

    def __init__(self, folder: Path, on_trouble: Callable[[StorageFault | None], None]) -> None:
        """Raises AlreadyRunning. Whatever else is wrong with the folder goes to `on_trouble`."""
        self._scribe = Scribe(folder)
        self.resumed: Game | None = self._scribe.current
        self.settings: dict[str, object] = dict(self._scribe.settings)

        self._changed = threading.Condition()
        self._steps = deque([Step()])  # The empty first step opens the database.
        self._behind_since: float | None = None
        self._give_up_at: float | None = None
        self._stopped = False

        self._reporting = threading.RLock()
        self._on_trouble = on_trouble
        self._trouble: StorageFault | None = None

        self._worker = threading.Thread(target=self._work, name="keeper", daemon=True)
        self._worker.start()
        threading.Thread(target=self._watch, name="keeper's watch", daemon=True).start()

    @property
    def news(self) -> tuple[News, ...]:
        """What the start found. Each later rescue adds a DAMAGED."""
        return self._scribe.news

    def save(self, game: Game, *, current: bool) -> None:
        """`current` makes it the game to resume; otherwise it stops being that."""
        if not game.id:
            raise ValueError("a game needs an id to be saved")
        self._post(Writes([Save(game, current)]))

    def forget(self, id: str) -> None:
        self._post(Writes([Forget(id)]))

    def remember(self, key: str, value: object) -> None:
        """The value must be one that JSON can hold."""
        self._post(Writes(settings={key: json.loads(json.dumps(value))}))
        self.settings[key] = value

    def ask(self, job: Callable[[Store], T], reply: Callable[[T | None], None]) -> None:
        """Run a job as one transaction, after the writes so far. The reply is None if it fails.

        While saving fails, a job that reads still sees those writes, and one that edits fails.
        """
        with self._changed:
            if not self._steps:
                self._steps.append(Step())
            self._steps[-1].questions.append(Question(job, reply))
            self._changed.notify_all()

    def close(self, timeout: float = 5.0) -> bool:
        """Whether everything was saved in time."""
        with self._changed:
            self._give_up_at = time.monotonic() + timeout
            self._changed.notify_all()
        self._worker.join(timeout)
        return self._behind_since is None

    def _post(self, writes: Writes) -> None:
        with self._changed:
            if not self._steps or self._steps[-1].questions:
                self._steps.append(Step())
            self._steps[-1].writes.extend(writes)
            if self._behind_since is None:
                self._behind_since = time.monotonic()
            self._changed.notify_all()

    def _work(self) -> None:
        unsaved = Writes()
        trouble: StorageFault | None = None
        while step := self._next_step(retrying=bool(unsaved) or not self._scribe.connected):
            closing = self._give_up_at is not None
            unsaved.extend(step.writes)
            if not (trouble := self._scribe.write(unsaved)):
                unsaved = Writes()
            self._settle(trouble, unsaved)
            for question in step.questions:
                _call(question.reply, self._scribe.answer(question.job, unsaved, trouble))
            if closing and not self._steps and (not unsaved or trouble in LASTING):
                break
        self._scribe.close()
        with self._changed:
            self._stopped = True
            self._changed.notify_all()

    def _next_step(self, *, retrying: bool) -> Step | None:
        """An empty one when it is time to try again, and None when it is time to stop."""
        with self._changed:
            if self._give_up_at is None:
                self._changed.wait_for(
                    lambda: self._steps or self._give_up_at, RETRY if retrying else None
                )
            elif retrying and not self._steps:
                self._changed.wait(RETRY / 10)
            if self._steps:
                return self._steps.popleft()
            if self._give_up_at and (not retrying or time.monotonic() > self._give_up_at):
                return None
            return Step()

    def _settle(self, trouble: StorageFault | None, unsaved: Writes) -> None:
        with self._reporting:
            with self._changed:
                behind = bool(unsaved) or any(step.writes for step in self._steps)
                self._behind_since = time.monotonic() if behind else None
                self._changed.notify_all()
            if trouble or not behind:
                self._report(trouble or (StorageFault.FAILING if self._scribe.dropped else None))

    def _watch(self) -> None:
        """Reports a stall while it lasts, which the stalled thread cannot."""
        while (since := self._next_stall()) is not None:
            with self._reporting:
                if self._behind_since == since and not self._trouble:
                    self._report(StorageFault.SLOW)
            with self._changed:
                while self._behind_since == since and not self._stopped:
                    self._changed.wait()

    def _next_stall(self) -> float | None:
        with self._changed:
            while not self._stopped:
                if (since := self._behind_since) is None:
                    self._changed.wait()
                elif (left := since + STALL - time.monotonic()) > 0:
                    self._changed.wait(left)
                else:
                    return since
        return None

    def _report(self, trouble: StorageFault | None) -> None:
        if trouble is not self._trouble:
            self._trouble = trouble
            log.warning("Saving: %s", trouble.name if trouble else "caught up")
            _call(self._on_trouble, trouble)


def _call(callback: Callable[[T], None], value: T) -> None:
    try:
        callback(value)
    except Exception:
        log.exception("A callback of the keeper failed")

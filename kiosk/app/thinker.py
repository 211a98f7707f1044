"""Thinking that keeps off the caller's thread, and out of its process."""

import logging
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

from companion.computer.child import Child, ChildError
from companion.computer.choice import choose
from companion.computer.review import reviewable, summed_up
from companion.computer.verdict import Review
from companion.rules.game import Game
from companion.rules.setup import Level
from companion.rules.squares import Square

T = TypeVar("T")

log = logging.getLogger(__name__)


class Cancelled(Exception):
    """Nobody waits for this work any more."""


class Thinker:
    """Does one thing at a time: a new request cancels the one before. Every method returns at once.

    Callbacks come on the thinker's own thread, and never once `cancel` has returned. They may
    make a new request, but must not wait for a thread that could be making one.
    """

    def __init__(self) -> None:
        self._child = Child()
        self._lock = threading.RLock()
        self._requests: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._wanted: Callable[[], None] | None = None
        self._running: Callable[[], None] | None = None
        self._thread: threading.Thread | None = None
        self._closed = False

    def think(
        self, game: Game, level: Level, seed: int, reply: Callable[[Square | None], None]
    ) -> None:
        """Replies as `choose` does. Where no child can work, `medium` stands in for `hard`."""
        if game.full:
            raise ValueError("the board is full, so there is no move to choose")

        def work() -> None:
            try:
                square = self._ask("companion.computer.choice:choose", game, level, seed)
            except ChildError as error:
                log.warning("The computer player cannot search: %s", error)
                square = choose(game, Level.MEDIUM if level is Level.HARD else level, seed)
            self._tell(reply, square)

        self._request(work)

    def review(
        self,
        game: Game,
        progress: Callable[[float], None],
        reply: Callable[[Review | None], None],
    ) -> None:
        """Progress rises to 1. The reply is None for a game not reviewable, or with no child."""

        def work() -> None:
            if not reviewable(game):
                self._tell(reply, None)
                return
            judgements = []
            try:
                for index, move in enumerate(game.moves):
                    before = game.before(index)
                    judgements.append(self._ask("companion.computer.judge:judge", before, move))
                    self._tell(progress, len(judgements) / len(game.moves))
            except ChildError as error:
                log.warning("The game cannot be reviewed: %s", error)
                self._tell(reply, None)
            else:
                self._tell(reply, summed_up(game, judgements))

        self._request(work)

    def cancel(self) -> None:
        """The child finishes the one move that it is at, which is quicker than starting anew."""
        with self._lock:
            self._wanted = None

    def close(self) -> None:
        """Ends the child. Later requests get no reply."""
        with self._lock:
            self._closed = True
            self._wanted = None
            self._requests.put(None)
            self._child.interrupt()

    def _request(self, work: Callable[[], None]) -> None:
        with self._lock:
            if self._closed:
                return
            self._wanted = work
            self._requests.put(work)
            if not self._thread:
                self._thread = threading.Thread(target=self._serve, name="thinker", daemon=True)
                self._thread.start()

    def _serve(self) -> None:
        while work := self._requests.get():
            self._running = work
            try:
                work()
            except Cancelled:
                pass
            except Exception:
                log.exception("A request to the computer failed")
        self._child.close()

    def _ask(self, function: str, *arguments: object) -> Any:
        """A child that has died is replaced, once."""
        self._check_wanted()
        try:
            return self._child.call(function, *arguments)
        except ChildError:
            self._check_wanted()
            return self._child.call(function, *arguments)

    def _tell(self, callback: Callable[[T], None], news: T) -> None:
        with self._lock:
            self._check_wanted()
            callback(news)

    def _check_wanted(self) -> None:
        if self._running is not self._wanted:
            raise Cancelled

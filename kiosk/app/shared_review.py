"""The review of one game, worked out once for all the windows that wait for it."""

from collections.abc import Callable

from companion.computer.verdict import Review
from companion.rules.game import Game
from kiosk.app.inbox import Inbox
from kiosk.app.thinker import Thinker

Reply = Callable[[Review | None], None]


class SharedReview:
    def __init__(self, thinker: Thinker, inbox: Inbox) -> None:
        self._thinker, self._relayed = thinker, inbox.relayed
        self._waiting: dict[Reply, Callable[[float], None]] = {}
        self._game: Game | None = None
        self._review: Review | None = None

    def ask(self, game: Game, progress: Callable[[float], None], reply: Reply) -> None:
        def done(review: Review | None) -> None:
            if game is self._game:
                self._review, waiting, self._waiting = review, self._waiting, {}
                for each in waiting:
                    each(review)

        if game is self._game and self._review:
            reply(self._review)
            return
        if game is not self._game or not self._waiting:
            self._game, self._review = game, None
            self._thinker.review(game, self._relayed(self._advance), self._relayed(done), self)
        self._waiting[reply] = progress

    def withdraw(self, reply: Reply) -> None:
        """The work stops when the last one has left."""
        if self._waiting.pop(reply, None) and not self._waiting:
            self._thinker.cancel(self)

    def _advance(self, part: float) -> None:
        for progress in self._waiting.values():
            progress(part)

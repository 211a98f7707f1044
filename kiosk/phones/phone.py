"""One phone, as one more window on the kiosk."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, cast

from companion.rules.pieces import Colour
from companion.rules.setup import Player
from companion.table.view import View
from kiosk import language
from kiosk.app.frontend import Frontend
from kiosk.app.history import StoredGames
from kiosk.app.kiosk import Kiosk
from kiosk.app.status_bar import status_bar
from kiosk.drawing.shapes import Target
from kiosk.language import Language
from kiosk.phones import spoken, wire
from kiosk.phones.choices import Choices
from kiosk.phones.picture_numbers import PictureNumbers, Timing
from kiosk.phones.read_only import ReadOnlyHistory
from kiosk.phones.transfers import Transfers
from kiosk.screens.phones.this_phone import ThisPhoneScreen
from kiosk.screens.phones.transfer import TransferScreen
from kiosk.settings import Settings

_OF_THE_GAME = {"guessing", "tiles"}


class Phone(Frontend):
    remote = True

    def __init__(self, kiosk: Kiosk, id: str, choices: Choices, transfers: Transfers) -> None:
        self.id, self._choices, self._transfers = id, choices, transfers
        self._numbers = PictureNumbers()
        box = kiosk.frontend
        history = cast(StoredGames, ReadOnlyHistory(box.history))
        super().__init__(
            kiosk.games, history, kiosk.devices, kiosk.preferences, kiosk.notices, kiosk.now
        )
        self.phones = box.phones

    @property
    def settings(self) -> Settings:
        """The box's, but for its own choices. Its pictures are still: the page does the moving."""
        shared, own = super().settings, self._choices
        return replace(
            shared,
            language=own.language or shared.language or Language.ENGLISH,
            quarter_turns=own.quarter_turns,
            reduced_motion=True,
        )

    @property
    def view(self) -> View | None:
        return session.view if (session := self.session) else None

    @property
    def player(self) -> Player | None:
        game = self.games.in_play
        return self._choices.owner_in(game.view.setup) if game else None

    @property
    def owner(self) -> Colour | None:
        """While it shows the game in play. Otherwise its owner is asked for guesses on the box."""
        player = self.player
        return player.colour if player and self.session is self.games.in_play else None

    def change(self, **settings: Any) -> None:
        """Of what it shares with the box, a phone may change only how the game is played."""
        super().change(**{name: settings[name] for name in settings.keys() & _OF_THE_GAME})
        own = {name: value for name, value in settings.items() if name in Choices._fields}
        self._choices = self._choices._replace(**own)

    def open_settings(self) -> None:
        self.open(ThisPhoneScreen(self, self))

    def belong_to(self, player: Player | None) -> None:
        self.change(colour=player.colour if player else "", name=player.name if player else "")

    def download(self, *, workbook: bool, reply: Callable[[int], None]) -> None:
        self._transfers.download(self.id, workbook, reply)

    def upload(self, content: str) -> None:
        """A page that slept while the file was chosen has come back on another screen."""
        screen = self.top
        if not isinstance(screen, TransferScreen):
            self.open(screen := TransferScreen(self, self))
        self._transfers.upload(content, screen)

    def tap(self, picture: int, name: str, corner: tuple[float, float]) -> Timing:
        """The corner of its box tells apart targets of one name."""
        with self._as_this_phone():
            timing = self._numbers.judge(picture, name)
            if timing is not Timing.IN_TIME:
                return timing
            named = [it for it in self.draw() if isinstance(it, Target) and it.name == name]
            if not named:
                return Timing.STALE
            min(named[::-1], key=lambda target: math.dist(target.box[:2], corner)).action()
            self._numbers.follow(self.top, self.view, own_tap=True)
        return timing

    def picture(self) -> str:
        """As JSON. But for its number, it depends only on what is so now."""
        with self._as_this_phone():
            view, unsaved = self.view, self.notices.unsaved
            practice = bool(view and view.setup.practice)
            marks = status_bar(self.window, (), 0, unsaved=unsaved, practice=practice)
            shapes = [*self.draw(), *marks]
            labels = spoken.labels(shapes, view)
            about = {
                "number": self._numbers.current,
                "size": self.window[2:],
                "language": self.settings.language,
                "choices": self._choices._asdict(),
                "calm": self.preferences.settings.reduced_motion,
                "spoken": spoken.news(shapes),
            }
        return wire.picture(about, shapes, labels)

    @contextmanager
    def _as_this_phone(self) -> Iterator[None]:
        """Around drawing and tapping: all windows share the one language in use."""
        self._numbers.follow(self.top, self.view)
        language.use(self.settings.language or Language.ENGLISH)
        try:
            yield
        finally:
            language.use(self.preferences.settings.language or Language.ENGLISH)

"""The kiosk without its window: taps, keys and buttons go in, and pictures come out."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from companion.rules.game import Game
from companion.table.intents import Press
from companion.table.view import Phase
from hardware.strip import Frame
from kiosk import language, theme
from kiosk.app.devices import Devices
from kiosk.app.dimming import Dimming
from kiosk.app.due import soonest
from kiosk.app.history import StoredGames
from kiosk.app.log import log_error
from kiosk.app.navigation import Navigation
from kiosk.app.notices import MISHAP, NEWS, SET_ASIDE, Notices
from kiosk.app.open_games import OpenGames
from kiosk.app.session import Services, Session
from kiosk.app.status_bar import page_of, status_bar
from kiosk.drawing.box import Box
from kiosk.drawing.shapes import Shape
from kiosk.language import Language
from kiosk.lights import looks
from kiosk.screens.game.by_phase import GameScreen
from kiosk.screens.home import HomeScreen
from kiosk.screens.screen import Screen
from kiosk.settings import Settings, restored
from kiosk.voice.packs import Pack

_BUTTONS = {"undo": Press.UNDO, "repeat": Press.REPEAT}
_ERRORS_A_GAME = 2


class Kiosk:
    def __init__(
        self,
        services: Services,
        stored_games: StoredGames,
        devices: Devices,
        notices: Notices,
        voices: Path | None,
    ) -> None:
        self._services, self._voices = services, voices
        self.history, self.devices, self.notices = stored_games, devices, notices
        self.now = services.clock
        self.games = OpenGames(
            services, stored_games, self.show_game, lambda: self.change(first_game=False)
        )
        self.window = Box(0, 0, theme.LONG_SIDE, theme.SHORT_SIDE)
        self.session: Session | None = None
        self.frame: Frame = ()
        self.due = -math.inf
        """When the picture is next out of date."""
        self._navigation = Navigation(HomeScreen(self))
        self._dimming = Dimming(self.now())
        self._errors: Counter[str] = Counter()
        self._shapes: list[Shape] | None = None
        self.settings = Settings()
        self.use(restored(stored_games.remembered))

    # From the window and the buttons

    def tap(self, x: float, y: float) -> None:
        with self._stirred() as awake:
            if awake:
                self._navigation.tap(self._shapes or self._draw(), x, y, self.now())

    def key(self, key: str) -> None:
        with self._stirred() as awake:
            if key == "ctrl+q" and not self.devices.is_appliance:
                self.devices.switch_off()
            elif awake:
                self._navigation.top.key(key)

    def press(self, button: str) -> None:
        with self._stirred() as awake:
            if self.devices.button_test:
                self.devices.button_test(button)
            elif button == "power":
                self.devices.switch_off()
            elif self.session and awake:
                if button == "undo":
                    self._back_to_game()
                self.session.send(_BUTTONS[button])

    def come_back(self) -> None:
        """To the game that was on the table when the kiosk last ran."""
        if game := self.history.resumed:
            try:
                self.games.bring_back(game)
            except Exception as error:
                log_error(error)
                self._set_aside(game)

    def resize(self, window: Box) -> None:
        self.window = window
        self._outdate()

    def run(self, paint: Callable[[Sequence[Shape]], None]) -> None:
        """Does what is waiting or due, and paints if that may have changed the picture."""
        for call in self._services.inbox.emptied():
            with self._guarded():
                call()
        if (now := self.now()) < self.due:
            return
        with self._guarded():
            if self.notices.due and now >= self.notices.due:
                self.notices.dismiss()
            for news in self.history.fresh_news():
                self.notices.tell(NEWS[news])
            if self.session:
                self.session.tick(now)
        try:
            self._shine(now)
            self._shapes = self._draw()
            practice = self.session is not None and self.session.view.setup.practice
            veil, unsaved = self.devices.veil, self.notices.unsaved
            around = status_bar(self.window, self.frame, veil, unsaved=unsaved, practice=practice)
            paint([*self._shapes, *around])
            self.due = self._next_change(now)
        except Exception as error:
            self._recover(error, while_showing=True)

    # For the screens

    @property
    def troubles(self) -> Sequence[str]:
        return self.notices.troubles

    @property
    def last_tap(self) -> tuple[float, float]:
        return self._navigation.last_tap

    @property
    def screens(self) -> Sequence[Screen]:
        return self._navigation.screens

    def change(self, **settings: Any) -> None:
        for name, value in settings.items():
            self.history.remember(name, value)
        self.use(replace(self.settings, **settings))

    def use(self, settings: Settings) -> None:
        """For this run, whatever is stored."""
        spoken = settings.language or Language.ENGLISH
        if settings.language != self.settings.language or not self.frame:
            self._services.announcer.use(Pack(spoken, self._voices))
        self.settings = settings
        language.use(spoken)
        self._services.announcer.talk = settings.talk
        self.devices.set_volume(settings.volume)
        if self.session:
            self.session.follow(settings)

    def open(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def close(self) -> None:
        self._show(self.screens[:-1] or self.screens)

    def swap(self, screen: Screen) -> None:
        self._show([*self.screens[:-1], screen])

    def go_home(self) -> None:
        self._show(self.screens[:1])

    def show_game(self, session: Session) -> None:
        """A watched game lies over the screen that it was chosen on."""
        below = self.screens if session.watching else self.screens[:1]
        self._show([*below, GameScreen(self, session)])

    # Inside

    def _show(self, screens: Sequence[Screen]) -> None:
        self._navigation.show(screens)
        seats = [screen.session for screen in screens if isinstance(screen, GameScreen)]
        session = seats[-1] if seats and isinstance(seats[-1], Session) else None
        if session is not self.session:
            if self.session:
                self.session.go_out_of_view()
            self.session = session
            if session:
                session.follow(self.settings)
                session.come_into_view()
        if session:
            session.hold(not isinstance(screens[-1], GameScreen))
        self._outdate()

    def _draw(self) -> list[Shape]:
        return self._navigation.draw(page_of(self.window), self.notices.banner, self.now())

    def _back_to_game(self) -> None:
        while self.session and not isinstance(self._navigation.top, GameScreen):
            self.close()

    def _rest_level(self, now: float) -> float:
        in_game = self.session is not None and self.session.view.phase is not Phase.RESULT
        return self._dimming.level(now, in_game=in_game)

    def _shine(self, now: float) -> None:
        view, effect = (self.session.view, self.session.effect) if self.session else (None, None)
        leds = self.devices.wiring.leds
        self.frame = self.devices.test_frame or looks.frame(view, effect, now, leds)
        self.devices.shine(self.frame, self.settings, self._rest_level(now))

    def _next_change(self, now: float) -> float:
        return soonest(
            self.session.next_change(now) if self.session else None,
            self._navigation.next_change(now),
            self._dimming.next_change(now),
            self.notices.due,
        )

    def _outdate(self) -> None:
        self.due = -math.inf

    @contextmanager
    def _stirred(self) -> Iterator[bool]:
        """Gives False for the tap that wakes a dark screen, which does nothing else."""
        awake = self._rest_level(self.now()) > 0
        self._dimming.stir(self.now())
        self.notices.dismiss()
        with self._guarded():
            yield awake

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._recover(error, while_showing=False)
        self._shapes = None
        self._outdate()

    def _recover(self, error: Exception, *, while_showing: bool) -> None:
        log_error(error)
        self.notices.tell(MISHAP)
        session, top = self.session, self._navigation.top
        at_home = len(self.screens) == 1
        if session and not isinstance(top, GameScreen):
            self._back_to_game()
        elif session and not session.watching:
            self._errors[session.game.id] += while_showing
            self.go_home()
            if self._errors[session.game.id] < _ERRORS_A_GAME:
                self.games.take_up(session.game)
            else:
                self._set_aside(session.game)
        else:
            self.go_home()
        if at_home and while_showing:
            self.due = math.inf  # Nothing simpler is left to try, so wait for a tap.

    def _set_aside(self, game: Game) -> None:
        self.go_home()
        self.games.set_aside(game)
        self.notices.withdraw(MISHAP)
        self.notices.tell(SET_ASIDE)

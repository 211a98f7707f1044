"""One window on the kiosk: its screens, its size, and the taps on it. It is the screens' Host."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from companion.rules.pieces import Colour
from kiosk import theme
from kiosk.app.devices import Devices
from kiosk.app.due import soonest
from kiosk.app.history import StoredGames
from kiosk.app.navigation import Navigation
from kiosk.app.notices import Notices
from kiosk.app.open_games import OpenGames
from kiosk.app.preferences import Preferences
from kiosk.app.session import Session
from kiosk.app.status_bar import page_of
from kiosk.app.taps import INTERRUPTED, Taps
from kiosk.drawing.box import Box
from kiosk.drawing.shapes import Shape, Target
from kiosk.screens.game.by_phase import GameScreen
from kiosk.screens.home import HomeScreen
from kiosk.screens.host import ShownGame
from kiosk.screens.phones.access import PhonesAccess
from kiosk.screens.screen import Screen
from kiosk.settings import Settings
from kiosk.widgets.notice import notice

if TYPE_CHECKING:
    from kiosk.camera.watching import BoardCamera

BANNER = "banner"


class Frontend(Navigation):
    remote = False
    phones: PhonesAccess
    camera: "BoardCamera | None" = None

    def __init__(
        self,
        games: OpenGames,
        history: StoredGames,
        devices: Devices,
        preferences: Preferences,
        notices: Notices,
        clock: Callable[[], float],
    ) -> None:
        super().__init__()
        self.games, self.history, self.devices, self.now = games, history, devices, clock
        self.preferences, self.notices = preferences, notices
        self.voices = preferences.voices
        self.window = Box(0, 0, theme.LONG_SIDE, theme.SHORT_SIDE)
        self.taps = Taps()
        self._interruption: Screen | None = None
        self.open(HomeScreen(self))

    @property
    def owner(self) -> Colour | None:
        return None

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def faults(self) -> Sequence[str]:
        return self.notices.faults

    @property
    def last_tap(self) -> tuple[float, float]:
        return self.taps.last

    @property
    def session(self) -> Session | None:
        """Of the uppermost game in the stack, whether or not another screen covers it."""
        shown = (screen.session for screen in self.screens[::-1] if isinstance(screen, GameScreen))
        return next((session for session in shown if isinstance(session, Session)), None)

    @property
    def covered(self) -> bool:
        return not isinstance(self.top, GameScreen)

    def change(self, **settings: Any) -> None:
        self.preferences.change(**settings)

    def open_settings(self) -> None:
        from kiosk.screens.setup.settings import SettingsScreen

        self.open(SettingsScreen(self))

    def show_game(self, session: ShownGame) -> None:
        """Any other game than the one in play lies over the screen that it was chosen on."""
        below = self.screens[:1] if session is self.games.in_play else self.screens
        above = [it for it in self.screens if it is self._interruption and it not in below]
        self.show([*below, GameScreen(self, session), *above])

    def interrupt(self, screen: Screen) -> None:
        """Opens a question that nobody at this window has asked for."""
        self._interruption = screen
        self.taps.ignore_until(self.now() + INTERRUPTED)
        self.open(screen)

    def back_to_game(self) -> None:
        while self.session and self.covered:
            self.close()

    def draw(self, banner: str | None = None) -> list[Shape]:
        page = page_of(self.window)
        shapes = list(self.top.draw(page))
        shapes += [*self.taps.highlight(self.top, shapes, self.now())]
        if banner:
            box = self.top.room_for_a_banner(page)
            # A tap dismisses a banner. This target keeps it from reaching what the banner hides.
            shapes += [*notice(box, banner), Target(box, BANNER, lambda: None, lights_up=False)]
        return shapes

    def next_change(self, now: float) -> float:
        return soonest(self.taps.highlight_ends(now), self.top.next_change())

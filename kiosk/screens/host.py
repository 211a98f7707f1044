"""What a screen may ask of the app. None of it holds a face-down value, and none of it waits."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from companion.computer.verdict import Review
from companion.rules.pieces import Colour
from companion.rules.setup import Setup
from companion.table.intents import Intent
from companion.table.view import View
from kiosk.drawing.motion import Pose
from kiosk.screens.diagnostics.access import DevicesAccess
from kiosk.screens.history.access import HistoryAccess
from kiosk.screens.phones.access import PhonesAccess
from kiosk.settings import Settings

if TYPE_CHECKING:
    from companion.history.standing import Standing
    from kiosk.screens.screen import Screen


class ShownGame(Protocol):
    """A Session as the screens see it: a game that is played, or only watched."""

    @property
    def view(self) -> View: ...
    @property
    def pose(self) -> Pose: ...
    @property
    def watching(self) -> bool: ...
    @property
    def reviewable(self) -> bool: ...
    @property
    def standing(self) -> "Standing | None": ...
    def send(self, intent: Intent) -> None: ...
    def link(self) -> str:
        """Hands the finished game to BG Stats."""

    def review(
        self, progress: Callable[[float], None], reply: Callable[[Review | None], None]
    ) -> None: ...
    def stop_thinking(self) -> None: ...


class GamesAccess(Protocol):
    @property
    def unfinished(self) -> Setup | None: ...
    @property
    def last_setup(self) -> Setup | None: ...
    def start(
        self, setup: Setup, *, ordered: bool = True, any_starter: bool = False, first_to: int = 0
    ) -> None: ...
    @property
    def in_play(self) -> ShownGame | None: ...
    @property
    def first_to(self) -> int:
        """As it was last chosen."""

    def play_again(self, *, same_day_only: bool = False) -> None: ...
    def demo(self) -> ShownGame: ...
    def resume(self, game_id: str) -> None: ...
    def amend(self, game_id: str, reply: Callable[[ShownGame], None]) -> None: ...
    def watch(self, game_id: str, reply: Callable[[ShownGame], None], *, scoring: bool) -> None: ...


class Host(Protocol):
    @property
    def remote(self) -> bool:
        """Whether this window is another device's than the box's."""

    @property
    def owner(self) -> Colour | None:
        """Whose phone this is, if it has said."""

    @property
    def settings(self) -> Settings: ...
    @property
    def faults(self) -> Sequence[str]: ...
    @property
    def games(self) -> GamesAccess: ...
    @property
    def history(self) -> HistoryAccess: ...
    @property
    def devices(self) -> DevicesAccess: ...
    @property
    def phones(self) -> PhonesAccess: ...
    @property
    def last_tap(self) -> tuple[float, float]: ...
    def now(self) -> float: ...
    def change(self, **settings: Any) -> None: ...
    def open(self, screen: "Screen") -> None: ...
    def close(self) -> None: ...
    def swap(self, screen: "Screen") -> None:
        """Closes this screen and opens another."""

    def open_settings(self) -> None:
        """The box's, or a phone's own."""

    def go_home(self) -> None: ...
    def show_game(self, session: ShownGame) -> None: ...

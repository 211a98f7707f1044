"""Starting, resuming and watching games. Starting one never destroys another."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from companion.record import RecordError, read_games, write_game
from companion.rules.game import Game
from companion.rules.setup import Setup
from companion.storage.store import with_name
from companion.table.intents import Press
from kiosk.app.shelf import Shelf
from kiosk.app.sitting import Room, Sitting
from kiosk.app.watching import BRISK, CALM, Tempo, Watching


def demo_game() -> Game:
    return read_games((Path(__file__).parents[1] / "assets" / "demo.txt").read_bytes())[0]


class Games:
    def __init__(
        self,
        room: Room,
        shelf: Shelf,
        show: Callable[[Sitting], None],
        on_result: Callable[[], None],
    ) -> None:
        self._room, self._shelf, self._show, self._on_result = room, shelf, show, on_result
        self._current: Sitting | None = None
        self.last_setup: Setup | None = None
        with suppress(RecordError):
            self.last_setup = read_games(str(shelf.remembered.get("last_setup", "")))[0].setup
        shelf.on_edit = self._refresh

    @property
    def unfinished(self) -> Setup | None:
        if self._current and not self._current.over:
            return self._current.game.setup
        return None

    def start(self, setup: Setup, *, ordered: bool = True, any_starter: bool = False) -> None:
        room = self._room
        if any_starter:
            setup = setup.started_by(room.chance.randrange(len(setup.players)))
        self._remember(setup)
        game_id = f"{room.chance.getrandbits(64):016x}"
        self.take_up(Game(setup, ordered=ordered, id=game_id, date=self._shelf.today()))

    def take_up(self, game: Game) -> None:
        left = self._current.game if self._current else None
        self._keep(game, over=False)
        if left and left.id != game.id and not left.moves and not left.in_hand:
            self._shelf.forget(left.id)
        self.bring_back(game)

    def bring_back(self, game: Game) -> None:
        """A game that is stored already, as the one to resume."""
        self._current = Sitting(game, self._room, self._keep)
        self.go_on()

    def go_on(self) -> None:
        if self._current:
            self._show(self._current)

    def resume(self, game_id: str) -> None:
        self._shelf.load(game_id, self.take_up)

    def amend(self, game_id: str, then: Callable[[Sitting], None]) -> None:
        """Puts a finished game's result back on the table. The game to resume stays that."""

        def amend(game: Game) -> None:
            sitting = Sitting(
                game, self._room, lambda game, _: self._shelf.save(game, current=False)
            )
            sitting.send(Press.SKIP)
            self._show(sitting)
            then(sitting)

        self._shelf.load(game_id, amend)

    def set_aside(self, game: Game) -> None:
        """It stays in the history, and is not resumed."""
        self._shelf.save(game, current=False)
        self._current = None

    def watch_demo(self) -> None:
        self.watch_game(demo_game(), BRISK)

    def watch_game(self, game: Game, tempo: Tempo = CALM, *, paused: bool = False) -> Watching:
        watching = Watching(game, self._room, tempo, paused=paused)
        self._show(watching)
        return watching

    def watch(self, game_id: str, *, scoring: bool) -> None:
        def watch(game: Game) -> None:
            watching = self.watch_game(game, paused=not scoring)
            if scoring:
                watching.send(Press.SKIP)

        self._shelf.load(game_id, watch)

    def _keep(self, game: Game, over: bool) -> None:
        self._shelf.save(game, current=not over)
        if over:
            self._on_result()

    def _remember(self, setup: Setup) -> None:
        self.last_setup = setup
        self._shelf.remember("last_setup", write_game(Game(setup)))

    def _refresh(self, renamed: tuple[str, str] | None) -> None:
        """The history was edited, so the copies held here may be out of date."""
        if renamed and self.last_setup:
            self._remember(with_name(Game(self.last_setup), *renamed).setup)
        if self.unfinished and self._current:
            game_id, self._current = self._current.game.id, None
            self._shelf.load(game_id, self._put_back)

    def _put_back(self, game: Game) -> None:
        self._current = self._current or Sitting(game, self._room, self._keep)

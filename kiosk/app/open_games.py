"""Starting, resuming and watching games. Starting one never destroys another."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from companion.record import RecordError, read_games, write_game
from companion.rules.game import Game
from companion.rules.setup import Setup
from companion.storage.store import with_name
from companion.table.intents import Press
from kiosk.app.history import StoredGames
from kiosk.app.replay import BRISK, CALM, Replay, Tempo
from kiosk.app.session import Services, Session


def demo_game() -> Game:
    return read_games((Path(__file__).parents[1] / "assets" / "demo.txt").read_bytes())[0]


class OpenGames:
    def __init__(
        self,
        services: Services,
        stored_games: StoredGames,
        show: Callable[[Session], None],
        on_result: Callable[[], None],
    ) -> None:
        self._services, self._stored_games, self._show, self._on_result = (
            services,
            stored_games,
            show,
            on_result,
        )
        self._current: Session | None = None
        self.last_setup: Setup | None = None
        with suppress(RecordError):
            self.last_setup = read_games(str(stored_games.remembered.get("last_setup", "")))[
                0
            ].setup
        stored_games.on_edit = self._refresh

    @property
    def unfinished(self) -> Setup | None:
        if self._current and not self._current.over:
            return self._current.game.setup
        return None

    def start(self, setup: Setup, *, ordered: bool = True, any_starter: bool = False) -> None:
        services = self._services
        if any_starter:
            setup = setup.started_by(services.chance.randrange(len(setup.players)))
        self._remember(setup)
        game_id = f"{services.chance.getrandbits(64):016x}"
        self.take_up(Game(setup, ordered=ordered, id=game_id, date=self._stored_games.today()))

    def take_up(self, game: Game) -> None:
        left = self._current.game if self._current else None
        self._keep(game, over=False)
        if left and left.id != game.id and not left.moves and not left.in_hand:
            self._stored_games.forget(left.id)
        self.bring_back(game)

    def bring_back(self, game: Game) -> None:
        """A game that is stored already, as the one to resume."""
        self._current = Session(game, self._services, self._keep)
        self.go_on()

    def go_on(self) -> None:
        if self._current:
            self._show(self._current)

    def resume(self, game_id: str) -> None:
        self._stored_games.load(game_id, self.take_up)

    def amend(self, game_id: str, then: Callable[[Session], None]) -> None:
        """Puts a finished game's result back on the table. The game to resume stays that."""

        def amend(game: Game) -> None:
            session = Session(
                game, self._services, lambda game, _: self._stored_games.save(game, current=False)
            )
            session.send(Press.SKIP)
            self._show(session)
            then(session)

        self._stored_games.load(game_id, amend)

    def set_aside(self, game: Game) -> None:
        """It stays in the history, and is not resumed."""
        self._stored_games.save(game, current=False)
        self._current = None

    def watch_demo(self) -> None:
        self.watch_game(demo_game(), BRISK)

    def watch_game(self, game: Game, tempo: Tempo = CALM, *, paused: bool = False) -> Replay:
        watching = Replay(game, self._services, tempo, paused=paused)
        self._show(watching)
        return watching

    def watch(self, game_id: str, *, scoring: bool) -> None:
        def watch(game: Game) -> None:
            watching = self.watch_game(game, paused=not scoring)
            if scoring:
                watching.send(Press.SKIP)

        self._stored_games.load(game_id, watch)

    def _keep(self, game: Game, over: bool) -> None:
        self._stored_games.save(game, current=not over)
        if over:
            self._on_result()

    def _remember(self, setup: Setup) -> None:
        self.last_setup = setup
        self._stored_games.remember("last_setup", write_game(Game(setup)))

    def _refresh(self, renamed: tuple[str, str] | None) -> None:
        """The history was edited, so the copies held here may be out of date."""
        if renamed and self.last_setup:
            self._remember(with_name(Game(self.last_setup), *renamed).setup)
        if self.unfinished and self._current:
            game_id, self._current = self._current.game.id, None
            self._stored_games.load(game_id, self._put_back)

    def _put_back(self, game: Game) -> None:
        self._current = self._current or Session(game, self._services, self._keep)

"""A recorded game as numbered pictures."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from companion.rules.game import Game
from companion.rules.steps import Question
from companion.table.events import Hold
from companion.table.intents import Press
from companion.table.view import Phase
from kiosk.app.headless import Headless
from kiosk.app.replay import Replay
from kiosk.config import Config
from kiosk.language import Language
from kiosk.settings import Settings
from kiosk.window.display import Size, prepare_unseen

_SETTLING = 5.0  # seconds, after which nothing moves or is being announced


def take_pictures(game: Game, folder: Path, size: Size, language: Language, config: Config) -> int:
    """One after each move, one after each step of the scoring, and the result. Gives the count."""
    prepare_unseen()
    from kiosk.window.offscreen import Offscreen

    offscreen, headless = Offscreen(size), Headless(replace(config, faults=()))
    kiosk = headless.kiosk
    kiosk.resize(offscreen.painter.window)
    kiosk.preferences.use(Settings(language, first_game=False))
    watching = kiosk.games.replay(game, paused=True)
    kiosk.frontend.show_game(watching)
    watching.notify(Hold(True))
    folder.mkdir(parents=True, exist_ok=True)
    count = 0
    for count, _moment in enumerate(_moments(watching), start=1):
        headless.now += _SETTLING
        kiosk.key("unused")  # Or the later pictures would be of a dimmed screen.
        kiosk.resize(offscreen.painter.window)
        kiosk.run(offscreen.painter.paint)
        offscreen.save(folder / f"{count:03}.png")
    _remove_beyond(count, folder)
    return count


def _remove_beyond(count: int, folder: Path) -> None:
    """The pictures of an earlier, longer game would come after this one's result."""
    for picture in folder.glob("[0-9][0-9][0-9].png"):
        if int(picture.stem) > count and picture.is_file():
            picture.unlink()


def _moments(watching: Replay) -> Iterator[None]:
    if watching.played_out:
        yield
    while not watching.played_out:
        watching.send(Press.STEP_ON)
        if watching.played_out or not watching.view.in_hand:
            yield
    while watching.game.finished and watching.view.phase is not Phase.RESULT:
        asking = isinstance(watching.view.step, Question)
        watching.send(Press.YES if asking else Press.STEP_ON)
        yield

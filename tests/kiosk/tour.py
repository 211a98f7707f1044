"""A walk through every screen, in its fullest states. It yields a name at each."""

import datetime
from dataclasses import replace

from companion.history.trouble import Trouble
from companion.rules.corrections import change_piece
from companion.rules.pieces import STONE, UNKNOWN, Colour, Tile
from companion.rules.setup import Level, Player
from companion.rules.squares import SQUARE_NAMED
from companion.rules.steps import ColourScored, LastTiles, StoneScored
from companion.table.view import Phase
from kiosk.language import _
from kiosk.screens.language import LanguageScreen
from tests.kiosk.family import TWO, sample

NAMES = ("Anna", "Ben", "Cleo", "Daan")
LONGEST_NAMES = (
    "Wilhelmina-Magdalena",
    "Maximiliaan van Møøs",
    "Großmutter Hildegard",
    "Łukasz Ödön Ğümüşçüm",
)


def named(game, names):
    players = (replace(p, name=name) for p, name in zip(game.setup.players, names, strict=False))
    return replace(game, setup=replace(game.setup, players=tuple(players)))


def tour(family, names=NAMES):
    """The family needs a data folder."""
    for part in (_getting_ready, _playing, _mending, _scoring, _other_games, _history, _the_box):
        for stop in part(family, names):
            family.wait(0.2)
            yield stop


def _put(family, game):
    family.kiosk.games.take_up(replace(game, id=f"g{family.now:.2f}"))
    family.look()


def _mend(family, square):
    family.tap(square, _("Correct {square}").format(square=square))


def _getting_ready(family, names):
    family.kiosk.open(LanguageScreen(family.kiosk))
    yield "language"
    family.kiosk.close()
    yield "home"
    family.tap("History")
    family.until(lambda: _("Your games will be listed here") in family.words)
    yield "history-empty"
    family.tap("Back", "How to play")
    for page in range(5):
        family.wait(6)
        yield f"rules-{page + 1}"
        family.tap("Next")
    family.tap("Back", "New game")
    yield "setup"
    family.tap("Black", "Violet", "Person", "Practice game")
    for seat, name in enumerate(names, start=1):
        family.tap(f"name {seat}")
        family.type(*name)
        if seat == 1:
            yield "name"
            family.tap("äéñ")
            yield "name-accents"
            family.tap("čş1", "Capitals")
            yield "name-more"
        family.tap("Done")
    yield "setup-full"
    family.kiosk.go_home()


def _playing(family, names):
    game = named(sample("four-players"), names)
    family.start(game.setup)
    yield "play-first"
    family.kiosk.change(first_game=False)
    family.play(game.moves[:17])
    family.tap("+3")
    yield "play-drawn"
    family.tap("b5")
    yield "play-announcing"
    family.tap("Undo")
    yield "play-undone"
    family.tap("b4")
    yield "play-taken"
    family.tap("a1", "-4")
    yield "play-was-tile"
    family.kiosk.change(quarter_turns=1)
    family.tap("Undo")
    yield "play-turned"
    family.kiosk.change(quarter_turns=0)
    family.kiosk.notices.on_store(Trouble.READ_ONLY)
    family.kiosk.resize(family.kiosk.window)
    yield "play-notice"
    family.tap("Menu")
    yield "menu"
    family.tap("Home")
    yield "home-unfinished"
    family.kiosk.notices.on_store(None)
    family.tap("Go on with the game")


def _mending(family, names):
    _mend(family, "c4")
    yield "mend"
    family.tap("Move")
    yield "mend-move"
    family.tap("Cancel", "Menu", "Missed move")
    yield "missed-who"
    family.tap(names[1], "+2")
    yield "missed"
    family.tap("a6", "Earlier")
    yield "missed-proposal"
    family.tap("Cancel", "Menu", "Move tapped twice")
    yield "twice"
    family.tap("b3")
    yield "twice-proposal"
    family.tap("Cancel")
    skipped = named(sample("skipped-turn"), names)
    _put(family, skipped.before(35))
    yield "play-skipped"
    family.tap("+1")
    yield "play-no-tiles"


def _scoring(family, names):
    game = named(sample("shared-win"), names)
    _put(family, game.before(35))
    family.play(game.moves[35:])
    family.wait(1.5)
    yield "countdown"
    family.wait(3)
    while not (isinstance(step := family.view.step, StoneScored) and len(step.tiles) == 4):
        family.tap("Next")
    family.wait(2)
    yield "scoring"
    family.tap("a1")
    yield "scoring-touched"
    for kind in (ColourScored, LastTiles):
        while not isinstance(family.view.step, kind):
            family.tap("Next")
        family.wait(2)
        yield f"scoring-{kind.__name__}"
    family.tap("Skip")
    family.wait(2)
    yield "result-shared"
    family.tap("BG Stats")
    yield "share"
    family.tap("Back")

    far = named(sample("past-the-track"), names)
    odd = change_piece(far, SQUARE_NAMED["e1"], UNKNOWN)
    odd = change_piece(odd, SQUARE_NAMED["f1"], Tile(+4))
    _put(family, change_piece(odd, SQUARE_NAMED["a1"], STONE, Colour.YELLOW))
    yield "countdown-resumed"
    family.type("enter")
    while family.view.phase is not Phase.RESULT:
        family.wait(2)
        yield f"question-{type(family.view.step).__name__}"
        family.tap("-1" if "-1" in family.targets else "They are all right", "Skip")
    family.wait(2)
    yield "result"
    family.tap("Home")
    yield "home-again"


def _other_games(family, names):
    game = named(sample("four-players"), names)
    _put(family, replace(game.before(24), setup=replace(game.setup, practice=True)))
    yield "play-practice"
    players = (Player(Colour.BLUE, names[0]), Player(Colour.WHITE, computer=Level.EASY))
    family.start(replace(TWO, players=players))
    family.tap("c3")
    family.until(lambda: family.view.advice)
    yield "play-computer"
    family.start(replace(TWO, players=players, on_screen=True))
    yield "play-on-screen"
    family.tap("Menu", "Home", "Score only")
    yield "setup-score-only"
    family.tap("Start", "Blue", "+2", "-3", "White", "?")
    family.wait(2)
    yield "entry"
    family.kiosk.go_home()


def _history(family, names):
    for day, name in enumerate(("dealt", "all-below-zero", "four-players", "two-players") * 2):
        date = datetime.date(2026, 11, 20 + day)
        game = replace(named(sample(name), names), id=f"past{day}", date=date)
        family.keeper.save(game, current=False)
    family.tap("History")
    family.until(lambda: "game past7" in family.targets)
    yield "history"
    family.tap("game past6")
    yield "past-game"
    family.tap("Correct the date")
    yield "date"
    family.tap("Back", "Delete")
    yield "delete"
    family.tap("Cancel", "Step through the moves")
    family.until(lambda: family.kiosk.sitting)
    family.tap(*["Next"] * 8)
    yield "watching"
    family.tap("Skip", "Skip", "Review")
    yield "review-waiting"
    family.until(lambda: _("Luck of the draw, in points") in family.words)
    yield "review"
    family.tap("Next")
    yield "review-moment"
    family.tap("Back", "Done", "Back", "Statistics")
    family.until(lambda: _("Rename") in family.targets)
    yield "statistics"
    family.tap("Rename")
    family.until(lambda: len(family.targets) > 37)
    yield "name-remembered"
    family.kiosk.go_home()


def _the_box(family, names):
    family.tap("Settings")
    yield "settings"
    family.tap("Check the box")
    family.until(lambda: _("Checking…") not in family.words)
    yield "doctor"
    family.tap("Lights")
    yield "strip-test"
    family.tap("Green", "Red")
    yield "strip-test-order"
    family.tap("Back", "Touch and buttons", "field")
    yield "touch-test"
    family.kiosk.go_home()
    family.tap("Quit")
    yield "quit"

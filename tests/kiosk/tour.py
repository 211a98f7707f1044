"""A walk through every screen, in its fullest states. It yields a name at each."""

import datetime
from dataclasses import replace
from unittest.mock import patch

from companion.rules.corrections import change_piece
from companion.rules.pieces import STONE, UNKNOWN, Colour, Tile
from companion.rules.setup import Level, Player
from companion.rules.squares import SQUARE_NAMED, beside
from companion.rules.steps import (
    ColourScored,
    LastTiles,
    StoneScored,
    TilePointed,
    TileTurned,
    TooMany,
    stone_of,
)
from companion.storage.errors import StorageFault
from companion.table.events import Seen
from companion.table.intents import MovePiece
from companion.table.view import Doubts, Phase
from kiosk.language import _
from kiosk.screens.setup.language import LanguageScreen
from tests.kiosk.driver import TWO, sample
from tests.kiosk.tour_of_phones import phones
from tests.kiosk.tour_of_the_box import other_boxes, the_box
from tests.kiosk.tour_of_the_camera import the_camera
from tests.kiosk.tour_of_the_history import the_history
from tests.kiosk.tour_of_the_review import reviews
from tests.kiosk.tour_of_voices import our_voices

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


def _with_a_computer(game):
    """In the fourth seat, if there is one."""
    seats = game.setup.players
    players = (*seats[:3], *(replace(fourth, computer=Level.HARD) for fourth in seats[3:]))
    return replace(game, setup=replace(game.setup, players=players))


def tour(app, names=NAMES):
    """The family needs a data folder."""
    games = (
        _getting_ready,
        _playing,
        _mending,
        _scoring,
        _guessing,
        _with_a_camera,
        _other_games,
        _rare_turns,
        _history,
        our_voices,
    )
    for part in (*games, the_history, _the_box):
        for stop in part(app, names):
            app.wait(0.2)
            yield stop


def _put(app, game):
    app.kiosk.games.take_up(replace(game, id=f"g{app.now:.2f}", awaits_result=game.full))
    app.look()


def _mend(app, square):
    app.tap(square, _("Correct {square}").format(square=square))


def _getting_ready(app, names):
    app.kiosk.frontend.open(LanguageScreen(app.kiosk.frontend))
    yield "language"
    app.kiosk.frontend.close()
    yield "home"
    app.tap("History")
    app.until(lambda: _("Your games will be listed here") in app.words)
    yield "history-empty"
    app.tap("Statistics")
    app.until(lambda: _("Finish a game to see statistics") in app.words)
    yield "statistics-empty"
    app.tap("Back", "Back", "How to play")
    for page in range(6):
        app.wait(6)
        yield f"rules-{page + 1}"
        app.tap("Next")
    app.tap("Back", "New game")
    yield "setup"
    app.tap("Black", "Violet", "Person", "Easy", "Person", "Person", "Easy", "Medium")
    app.tap("Practice game", "A series")
    for seat, name in enumerate(names, start=1):
        app.tap(f"name {seat}")
        app.type(*name)
        if seat == 1:
            yield "name"
            app.tap("äéñ")
            yield "name-accents"
            app.tap("čş1", "Capitals")
            yield "name-more"
        app.tap("Done")
    yield "setup-full"
    app.kiosk.frontend.go_home()


def _playing(app, names):
    game = named(sample("four-players"), names)
    app.start(game.setup)
    yield "play-first"
    app.type("backspace")
    yield "play-nothing-to-undo"
    app.kiosk.preferences.change(first_game=False)
    app.play(game.moves[:17])
    app.tap("+3")
    yield "play-drawn"
    app.tap("b5")
    yield "play-announcing"
    app.tap("Undo")
    yield "play-undone"
    app.tap("b4")
    yield "play-taken"
    app.tap("a1", "-4")
    yield "play-was-tile"
    app.kiosk.preferences.change(quarter_turns=1)
    app.tap("Undo")
    yield "play-turned"
    app.kiosk.preferences.change(quarter_turns=0)
    app.kiosk.notices.on_store(StorageFault.READ_ONLY)
    app.kiosk.resize(app.kiosk.frontend.window)
    yield "play-notice"
    app.tap("Menu")
    yield "menu"
    app.tap("Home")
    yield "home-unfinished"
    app.kiosk.notices.on_store(None)
    app.tap("Go on with the game")


def _mending(app, names):
    _mend(app, "c4")
    yield "mend"
    app.tap("+1")
    yield "play-corrected"
    app.tap("Redo")
    yield "play-nothing-to-redo"
    app.tap("Undo")
    yield "play-correction-undone"
    _mend(app, "c4")
    app.tap("Move")
    yield "mend-move"
    app.tap("Cancel", "Menu", "Correct a piece")
    yield "mend-which"
    app.tap("a6")
    yield "mend-free"
    app.tap("Cancel", "Menu", "Missed move")
    yield "missed-who"
    app.tap(names[1])
    yield "missed-what"
    app.tap("+2")
    yield "missed"
    app.tap("a6", "Earlier")
    yield "missed-proposal"
    app.tap("Cancel", "Menu", "Move tapped twice")
    yield "twice"
    app.tap("b3")
    yield "twice-proposal"
    app.tap("Cancel")
    skipped = named(sample("skipped-turn"), names)
    _put(app, skipped.before(35))
    yield "play-skipped"
    app.tap("+1")
    yield "play-no-tiles"


def _scoring(app, names):
    game = named(sample("shared-win"), names)
    _put(app, game.before(35))
    app.play(game.moves[35:])
    app.wait(1.5)
    yield "countdown"
    app.type(" ")
    yield "countdown-paused"
    app.type(" ")
    app.wait(3)
    yield "scoring-lit"
    while not (isinstance(app.view.step, TilePointed) and _four_tiles_beside(app)):
        app.tap("Next")
    yield "scoring-pointed"
    app.tap("Next")
    app.wait(2)
    yield "scoring-turned"
    while not (isinstance(app.view.step, StoneScored) and app.view.step.new_leader):
        app.tap("Next")
    app.wait(2)
    yield "scoring"
    app.tap("a1")
    yield "scoring-touched"
    app.tap("Menu")
    yield "menu-scoring"
    app.tap("Back")
    for kind in (ColourScored, LastTiles):
        while not isinstance(app.view.step, kind):
            app.tap("Next")
        app.wait(2)
        yield f"scoring-{kind.__name__}"
    app.tap("Next", "Next")
    app.wait(2)
    yield "scoring-last-tile"
    app.tap("Skip")
    app.wait(2)
    yield "celebration-shared"
    app.wait(4)
    yield "result-shared"
    app.tap("BG Stats")
    yield "share"
    app.tap("Back")
    app.type("backspace")
    yield "really-undo"
    app.type("y")
    app.play(game.moves[35:])
    app.type("enter")
    app.wait(8)
    yield "result-seen"

    far = named(sample("past-the-track"), names)
    odd = change_piece(far, SQUARE_NAMED["e1"], UNKNOWN)
    odd = change_piece(odd, SQUARE_NAMED["f1"], Tile(+4))
    _put(app, change_piece(odd, SQUARE_NAMED["a1"], STONE, Colour.YELLOW))
    yield "countdown-resumed"
    app.type("enter")
    while app.view.phase is not Phase.RESULT:
        app.wait(2)
        yield f"question-{type(app.view.step).__name__}"
        if isinstance(app.view.step, TooMany):
            app.tap(str(app.view.step.suspects[0]))
            yield "question-suspect"
        app.type(*(["y"] if isinstance(app.view.step, TooMany) else "-1"), "enter")
    app.wait(2)
    yield "celebration"
    app.wait(4)
    yield "result"
    app.tap("a1")
    yield "result-touched"
    app.tap("Menu", "Home")
    yield "home-again"


def _four_tiles_beside(app):
    squares = beside(stone_of(app.view.step).square)
    return sum(not isinstance(app.view.board[square], Colour) for square in squares) == 4


def _guessing(app, names):
    game = named(sample("four-players"), names)
    _put(app, game.before(35))
    app.play(game.moves[35:])
    app.tap("Guess the tiles")
    yield "countdown-guessing"
    app.wait(5)
    yield "guess"
    while len(app.view.guessing.asked) < 4:
        app.tap("+2" if app.view.guessing.asked else "Next")
    app.tap("+2", "-2", "+1", "-3")
    yield "guess-made"
    app.tap("Next")
    assert isinstance(app.view.step, TileTurned)
    app.wait(1)
    yield "guess-turned"
    app.type("enter")
    app.wait(6)
    yield "result-stars"
    green = Colour.GREEN
    wins = dict.fromkeys(game.setup.colours, 2) | {green: 3}
    app.stored()
    app.kiosk.session.standing = replace(app.kiosk.session.standing, games=9, wins=wins, first_to=3)
    app.kiosk.outdate()
    yield "result-champion"
    app.kiosk.preferences.change(guessing=False)


def _with_a_camera(app, names):
    _put(app, named(sample("four-players"), names).before(17))
    session, at = app.kiosk.session, SQUARE_NAMED
    for name, event in (
        ("unsure", Doubts(frozenset({at["a1"], at["b5"]}))),
        ("offer", Doubts(offer=MovePiece(at["b4"], at["b5"]))),
        ("blind", Doubts(blind=True)),
        ("unnamed", Seen(at["b5"], stone=False)),
    ):
        app.inbox.relayed(session.notify)(event)
        yield f"play-camera-{name}"


def _other_games(app, names):
    game = named(sample("four-players"), names)
    _put(app, replace(game.before(24), setup=replace(game.setup, practice=True)))
    yield "play-practice"
    players = (Player(Colour.BLUE, names[0]), Player(Colour.WHITE, computer=Level.EASY))
    app.start(replace(TWO, players=players))
    app.tap("c3")
    app.until(lambda: app.view.advice)
    yield "play-computer"
    with patch.object(app.thinker, "think") as asked:
        app.start(replace(TWO, players=players[::-1]))
        asked.call_args.args[-1](None)
        yield "play-draw-for-me"
        app.tap("+2")
        asked.call_args.args[-1](SQUARE_NAMED["d4"])
        yield "play-my-tile"
        app.start(replace(TWO, players=players[::-1], on_screen=True))
        yield "play-thinking"
        app.tap("c3")
        yield "play-wait"
        asked.call_args.args[-1](None)
        yield "play-i-draw"
    app.start(replace(TWO, players=players, on_screen=True))
    yield "play-on-screen"
    app.type("+", "2")
    yield "play-on-screen-typed"
    app.tap("Menu", "Home", "Score only")
    yield "setup-score-only"
    app.tap("Start", "Blue", "+2", "-3", "White", "?")
    app.wait(2)
    yield "entry"
    app.tap("Undo")
    yield "entry-undone"
    app.tap("a1")
    yield "entry-touched"
    _put(app, replace(game, ordered=False).with_moves(game.moves))
    yield "entry-full"
    app.kiosk.frontend.go_home()


def _rare_turns(app, names):
    game = named(sample("shared-win"), names)
    _put(app, game.before(32))
    yield "play-only-tiles"
    app.tap("+2")
    yield "play-last-tiles"
    app.tap("Undo")
    app.tap("a1")
    yield "play-no-stones"
    _put(app, change_piece(game, SQUARE_NAMED["d2"], STONE, Colour.GREEN))
    app.type("enter", "enter")
    yield f"question-{type(app.view.step).__name__}"
    app.tap("a3")
    yield "question-touched"
    _put(app, _with_a_computer(named(_four_way_tie(), names)))
    app.type("enter", "enter")
    app.wait(3)
    assert len(app.view.step.winners) == 4
    yield "celebration-four"
    app.wait(3)
    yield "result-four-winners"
    app.kiosk.frontend.go_home()


def _four_way_tie():
    game = sample("shared-win")
    squares = (
        "e1 a2 e2 e3 e5 f4 c3 f1 b3 a5 b2 b1 c2 a6 e4 f3 c6 e6 "
        "d2 f6 d5 b4 f2 d4 b6 a1 d3 b5 c5 c1 c4 a4 f5 a3 d1 d6"
    )
    places = zip(game.moves, squares.split(), strict=True)
    return replace(game, moves=tuple(replace(m, square=SQUARE_NAMED[name]) for m, name in places))


def _history(app, names):
    for day, name in enumerate(("dealt", "all-below-zero", "four-players", "two-players") * 2):
        date = datetime.date(2026, 11, 20 + day)
        game = replace(_with_a_computer(named(sample(name), names)), id=f"past{day}", date=date)
        app.worker.save(game, current=False)
    app.worker.save(replace(game.before(9), id="past8", date=date), current=False)
    app.tap("History")
    app.until(lambda: "game past8" in app.targets)
    yield "history"
    app.tap("game past6")
    app.stored()
    yield "past-game"
    app.tap("Correct the date")
    yield "date"
    app.tap("Back", "Delete")
    yield "delete"
    app.tap("Cancel", "Step through the moves")
    app.until(lambda: app.kiosk.session)
    app.tap(*["Next"] * 8)
    yield "watching"
    app.tap("Show the tiles")
    yield "watching-open"
    app.tap("Skip", "Skip")
    app.wait(5)
    yield from reviews(app)
    app.tap("Done", "Back", "Statistics")
    app.until(lambda: _("Wins") in app.words)
    yield "statistics"
    app.tap(next(name for name in names if name in app.targets))
    yield "player"
    app.tap("Rename")
    app.type(*["backspace"] * 20)
    app.until(lambda: len(app.targets) > 37)
    yield "name-remembered"
    app.kiosk.frontend.go_home()


def _the_box(app, names):
    game = named(sample("four-players"), names)
    _put(app, replace(game.before(24), setup=replace(game.setup, practice=True)))
    app.kiosk.frontend.go_home()
    yield from the_camera(app)
    yield from the_box(app)
    yield from phones(app)
    yield from other_boxes(app)

"""A walk through every screen, in its fullest states. It yields a name at each."""

import datetime
from dataclasses import replace
from unittest.mock import patch

from companion.computer.placement import Placement
from companion.computer.verdict import Moment, Review
from companion.rules.corrections import change_piece
from companion.rules.pieces import STONE, UNKNOWN, Colour, Tile
from companion.rules.setup import Level, Player
from companion.rules.squares import SQUARE_NAMED
from companion.rules.steps import ColourScored, LastTiles, StoneScored
from companion.storage.faults import StorageFault
from companion.table.view import Phase
from kiosk.language import _
from kiosk.screens.setup.language import LanguageScreen
from tests.kiosk.family import TWO, sample
from tests.kiosk.tour_of_the_box import other_boxes, the_box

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


def tour(family, names=NAMES):
    """The family needs a data folder."""
    games = (_getting_ready, _playing, _mending, _scoring, _other_games, _rare_turns, _history)
    for part in (*games, _the_box):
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
    family.tap("Statistics")
    family.until(lambda: _("Finish a game to see statistics") in family.words)
    yield "statistics-empty"
    family.tap("Back", "Back", "How to play")
    for page in range(6):
        family.wait(6)
        yield f"rules-{page + 1}"
        family.tap("Next")
    family.tap("Back", "New game")
    yield "setup"
    family.tap("Black", "Violet", "Person", "Easy", "Person", "Person", "Easy", "Medium")
    family.tap("Practice game")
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
    family.tap("Undo")
    yield "play-nothing-to-undo"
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
    family.kiosk.notices.on_store(StorageFault.READ_ONLY)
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
    family.tap("+1")
    yield "play-corrected"
    family.tap("Redo")
    yield "play-nothing-to-redo"
    family.tap("Undo")
    yield "play-correction-undone"
    _mend(family, "c4")
    family.tap("Move")
    yield "mend-move"
    family.tap("Cancel", "Menu", "Correct a piece")
    yield "mend-which"
    family.tap("Cancel", "Menu", "Missed move")
    yield "missed-who"
    family.tap(names[1])
    yield "missed-what"
    family.tap("+2")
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
    family.type(" ")
    yield "countdown-paused"
    family.type(" ")
    family.wait(3)
    while not (isinstance(step := family.view.step, StoneScored) and len(step.tiles) == 4):
        family.tap("Next")
    family.wait(2)
    yield "scoring"
    family.tap("a1")
    yield "scoring-touched"
    family.tap("Menu")
    yield "menu-scoring"
    family.tap("Back")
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
    family.tap("a1")
    yield "result-touched"
    family.tap("Menu", "Home")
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
    with patch.object(family.thinker, "think") as asked:
        family.start(replace(TWO, players=players[::-1]))
        asked.call_args.args[-1](None)
        yield "play-draw-for-me"
        family.tap("+2")
        asked.call_args.args[-1](SQUARE_NAMED["d4"])
        yield "play-my-tile"
        family.start(replace(TWO, players=players[::-1], on_screen=True))
        yield "play-thinking"
        family.tap("c3")
        yield "play-wait"
        asked.call_args.args[-1](None)
        yield "play-i-draw"
    family.start(replace(TWO, players=players, on_screen=True))
    yield "play-on-screen"
    family.type("+", "2")
    yield "play-on-screen-typed"
    family.tap("Menu", "Home", "Score only")
    yield "setup-score-only"
    family.tap("Start", "Blue", "+2", "-3", "White", "?")
    family.wait(2)
    yield "entry"
    family.tap("Undo")
    yield "entry-undone"
    family.tap("a1")
    yield "entry-touched"
    family.kiosk.go_home()


def _rare_turns(family, names):
    game = named(sample("shared-win"), names)
    _put(family, game.before(32))
    yield "play-only-tiles"
    family.tap("+2")
    yield "play-last-tiles"
    family.tap("Undo")
    family.tap("a1")
    yield "play-no-stones"
    _put(family, change_piece(game, SQUARE_NAMED["d2"], STONE, Colour.GREEN))
    family.type("enter", "enter")
    yield f"question-{type(family.view.step).__name__}"
    family.tap("a3")
    yield "question-touched"
    _put(family, _with_a_computer(named(_four_way_tie(), names)))
    family.type("enter", "enter")
    family.wait(3)
    assert len(family.view.step.winners) == 4
    yield "result-four-winners"
    family.kiosk.go_home()


def _four_way_tie():
    game = sample("shared-win")
    squares = (
        "e1 a2 e2 e3 e5 f4 c3 f1 b3 a5 b2 b1 c2 a6 e4 f3 c6 e6 "
        "d2 f6 d5 b4 f2 d4 b6 a1 d3 b5 c5 c1 c4 a4 f5 a3 d1 d6"
    )
    places = zip(game.moves, squares.split(), strict=True)
    return replace(game, moves=tuple(replace(m, square=SQUARE_NAMED[name]) for m, name in places))


def _history(family, names):
    for day, name in enumerate(("dealt", "all-below-zero", "four-players", "two-players") * 2):
        date = datetime.date(2026, 11, 20 + day)
        game = replace(_with_a_computer(named(sample(name), names)), id=f"past{day}", date=date)
        family.worker.save(game, current=False)
    family.worker.save(replace(game.before(9), id="past8", date=date), current=False)
    family.tap("History")
    family.until(lambda: "game past8" in family.targets)
    yield "history"
    family.tap("game past6")
    yield "past-game"
    family.tap("Correct the date")
    yield "date"
    family.tap("Back", "Delete")
    yield "delete"
    family.tap("Cancel", "Step through the moves")
    family.until(lambda: family.kiosk.session)
    family.tap(*["Next"] * 8)
    yield "watching"
    family.tap("Skip", "Skip")
    yield from _reviews(family)
    family.tap("Done", "Back", "Statistics")
    family.until(lambda: _("Rename") in family.targets)
    yield "statistics"
    family.tap("Next")
    yield "statistics-second"
    family.tap("Rename")
    family.type(*["backspace"] * 20)
    family.until(lambda: len(family.targets) > 37)
    yield "name-remembered"
    family.kiosk.go_home()


def _reviews(family):
    """Made up: a real review takes seconds, and seldom has every kind of moment."""
    game, square = family.game, family.game.moves[-1].square
    expected = {
        colour: tuple(move * (seat - 1) / 3 + move % 3 for move in range(37))
        for seat, colour in enumerate(game.setup.colours)
    }
    moments = []
    for index, better in (
        (23, Placement(STONE, square)),
        (22, Placement(Tile(+4), square)),
        (3, None),
    ):
        move = game.moves[index]
        board = {at: (laid.colour, laid.piece) for at, laid in game.before(index).board.items()}
        moments.append(Moment(index, move.colour, board, move.piece, move.square, better, 12, -3))
    full = Review(expected, dict.fromkeys(expected, -12), tuple(moments))
    for name, review in (
        ("failed", None),
        ("flawless", replace(full, moments=())),
        ("chart", full),
    ):
        with patch.object(family.kiosk.session, "review") as asked:
            family.tap("Review")
        if review is None:
            yield "review-waiting"
        _progress, reply = asked.call_args.args
        family.inbox.relayed(reply)(review)
        yield f"review-{name}"
        for number, _moment in enumerate(review.moments if review else (), start=1):
            family.tap("Next")
            yield f"review-moment-{number}"
        family.tap("Back")


def _the_box(family, names):
    game = named(sample("four-players"), names)
    _put(family, replace(game.before(24), setup=replace(game.setup, practice=True)))
    family.kiosk.go_home()
    yield from the_box(family)
    yield from other_boxes(family)

"""Whole games, from the first picture to the stored result."""

import json

from companion.record import read_games
from kiosk.screens.setup.language import LanguageScreen
from tests.kiosk.family import GAMES, sample, taps_of
from tests.window.desk import PATIENCE
from tests.window.scenes import (
    GREEN,
    NEW_GAME,
    YELLOW,
    keys_of,
    offers_scoring,
    shows_card_of,
    shows_scoring,
)

RESULTS = json.loads((GAMES / "results.json").read_text())


def check_export(desk, name):
    """The first stored game is that sample, and scores as it should."""
    record = desk.run("export").stdout
    game = read_games(record)[0]
    assert (game.setup, game.moves) == (sample(name).setup, sample(name).moves)
    assert game.date
    assert game.ended
    (desk.folder / "export.txt").write_text(record)
    scored = json.loads(desk.run("score", "--json", "export.txt").stdout.splitlines()[0])
    assert scored.items() >= RESULTS[f"{name}.txt"].items()


def test_a_whole_game_by_pointer(desk, visitor):
    game, twin = sample("three-players"), visitor.twin
    black = game.setup.colours[2]
    desk.start()
    twin.kiosk.open(LanguageScreen(twin.kiosk))
    visitor.tap("English", "New game", "Black", "Start")
    visitor.sees("")
    visitor.tap(*taps_of(game.moves[:-1]))
    visitor.sees_game(game.before(35))

    visitor.tap(*taps_of(game.moves[-1:]))
    desk.until(lambda: shows_scoring(desk))
    assert desk.current().full
    twin.kiosk.key("right")
    visitor.tap("Skip")
    desk.until(lambda: desk.current() is None)
    desk.until(lambda: shows_card_of(black, desk))

    visitor.tap("Play again")
    visitor.sees("")
    assert shows_card_of(YELLOW, desk)
    assert desk.until(desk.current).setup.colours == (YELLOW, black, GREEN)
    check_export(desk, "three-players")


def test_a_whole_game_by_keys_20_ms_apart(desk, visitor):
    game = sample("two-players")
    desk.start(*NEW_GAME)
    desk.type(keys_of(game.moves[:10]) + "a1-1a2")
    desk.press(*["BackSpace"] * 5, *["shift+BackSpace"] * 3)
    visitor.sees_game(game.before(10))

    desk.type(keys_of(game.moves[10:]) + " ")
    visitor.sees_game(game)
    desk.until(lambda: offers_scoring(desk))
    assert not shows_scoring(desk)
    desk.type(" ")
    desk.until(lambda: shows_scoring(desk))
    desk.press("Return")
    desk.until(lambda: desk.current() is None and not shows_scoring(desk))
    assert shows_card_of(GREEN, desk)

    desk.press("ctrl+q")
    assert desk.process.wait(PATIENCE) == 0
    assert desk.output == ""
    check_export(desk, "two-players")

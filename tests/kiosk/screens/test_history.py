import datetime
from dataclasses import replace

import pytest

from companion.rules.pieces import Tile
from tests.kiosk.driver import sample
from tests.kiosk.tour import NAMES, named


@pytest.fixture
def app(app_with_history):
    """Six finished games, of 1 to 6 March, and one that is going on."""
    app = app_with_history
    for day in range(1, 7):
        game = named(sample("two-players" if day % 2 else "dealt"), NAMES)
        app.worker.save(
            replace(game, id=f"g{day}", date=datetime.date(2026, 3, day)), current=False
        )
    app.start(game.setup)
    app.tap("a1", "+4", "b1", "Menu", "Home", "History")
    app.until(lambda: "game g6" in app.targets)
    return app


def open_current(app):
    app.tap(next(name for name in app.targets if name.startswith("game ")))


def test_games_are_listed_newest_first_in_pages(app):
    assert app.words.index("Unfinished") < app.words.index("6 Mar") < app.words.index("5 Mar")
    app.tap("Next")
    app.until(lambda: "game g1" in app.targets)
    assert "1 Mar 2026 | Finished | Anna | +3 | Ben | −1" in app.words


def test_a_past_game_is_stepped_through_and_scored_again_without_being_changed(app):
    before = app.stored()
    app.tap("game g5", "Step through the moves")
    app.until(lambda: app.kiosk.session)
    app.tap("Next", "Next", "Next", "Back", "a6")
    app.type("-", "4")
    assert (len(app.game.moves), app.view.in_hand) == (1, Tile(+2))
    app.tap("Stop", "Watch the scoring")
    app.until(lambda: app.kiosk.session)
    app.wait(150)
    assert "Anna wins!" in app.words
    assert app.stored() == before


def test_a_finished_game_is_corrected_and_the_game_going_on_stays_the_one_to_resume(app):
    app.tap("game g5", "Correct a piece")
    app.until(lambda: app.kiosk.session)
    assert "Tap the piece that differs" in app.words
    app.tap("f1", "Move", "e1", "Home", "Go on with the game")
    assert len(app.game.moves) == 2
    entries = app.stored(lambda store: store.page(0, 9))
    assert [entry.winners for entry in entries if entry.id == "g5"] == [("yellow",)]
    assert app.stored(lambda store: store.current_id()) == entries[0].id


def test_an_unfinished_game_can_only_be_taken_up_again(app):
    open_current(app)
    assert "Step through the moves" not in app.targets
    app.tap("Go on with the game")
    app.until(lambda: app.kiosk.session)
    assert len(app.game.moves) == 2


def test_deleting_asks_first_and_does_not_bring_the_game_back(app):
    open_current(app)
    app.tap("Delete", "Cancel")
    assert len(app.stored()) == 7
    app.tap("Delete", "Delete")
    app.until(lambda: "game g2" in app.targets)
    app.tap("Back")
    assert "Go on with the game" not in app.targets
    assert len(app.stored()) == 6


def test_a_date_is_corrected(app):
    app.tap("game g3", "Correct the date", *["day down"] * 3, "month down", "year up", "Done")
    assert app.stored()[2].date == datetime.date(2027, 2, 28)


def test_a_renamed_player_keeps_their_statistics_and_their_seat(app):
    app.tap("Statistics")
    app.until(lambda: "Rename" in app.targets)
    assert "Anna | Rename | 6 | Games | 6 | Wins | +5.0 | Mean score | +7 | Best" in app.words
    app.tap("Rename", "Erase", "e", "Done")
    app.until(lambda: "Anne | Rename | 6" in app.words)
    app.tap("Back", "Back")
    app.until(lambda: "Go on with the game" in app.targets)
    app.tap("Go on with the game", "c1")
    assert {game.setup.players[0].name for game in app.stored()} == {"Anne"}

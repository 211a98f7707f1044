import datetime
from dataclasses import replace

import pytest

from companion.rules.pieces import Tile
from tests.kiosk.family import sample
from tests.kiosk.tour import NAMES, named


@pytest.fixture
def family(family_with_history):
    """Six finished games, of 1 to 6 March, and one that is going on."""
    family = family_with_history
    for day in range(1, 7):
        game = named(sample("two-players" if day % 2 else "dealt"), NAMES)
        family.worker.save(
            replace(game, id=f"g{day}", date=datetime.date(2026, 3, day)), current=False
        )
    family.start(game.setup)
    family.tap("a1", "+4", "b1", "Menu", "Home", "History")
    family.until(lambda: "game g6" in family.targets)
    return family


def open_current(family):
    family.tap(next(name for name in family.targets if name.startswith("game ")))


def test_games_are_listed_newest_first_in_pages(family):
    assert (
        family.words.index("Unfinished") < family.words.index("6 Mar") < family.words.index("5 Mar")
    )
    family.tap("Next")
    family.until(lambda: "game g1" in family.targets)
    assert "1 Mar 2026 | Finished | Anna | +3 | Ben | −1" in family.words


def test_a_past_game_is_stepped_through_and_scored_again_without_being_changed(family):
    before = family.stored()
    family.tap("game g5", "Step through the moves")
    family.until(lambda: family.kiosk.session)
    family.tap("Next", "Next", "Next", "Back", "a6", "-4")
    assert (len(family.game.moves), family.view.in_hand) == (1, Tile(+2))
    family.tap("Stop", "Watch the scoring")
    family.until(lambda: family.kiosk.session)
    family.wait(150)
    assert "Anna wins!" in family.words
    assert family.stored() == before


def test_a_finished_game_is_corrected_and_the_game_going_on_stays_the_one_to_resume(family):
    family.tap("game g5", "Correct a piece")
    family.until(lambda: family.kiosk.session)
    assert "Tap the piece that differs" in family.words
    family.tap("f1", "Move", "e1", "Skip", "Home", "Go on with the game")
    assert len(family.game.moves) == 2
    entries = family.stored(lambda store: store.page(0, 9))
    assert [entry.winners for entry in entries if entry.id == "g5"] == [("yellow",)]
    assert entries[0].current


def test_an_unfinished_game_can_only_be_taken_up_again(family):
    open_current(family)
    assert "Step through the moves" not in family.targets
    family.tap("Go on with the game")
    family.until(lambda: family.kiosk.session)
    assert len(family.game.moves) == 2


def test_deleting_asks_first_and_does_not_bring_the_game_back(family):
    open_current(family)
    family.tap("Delete", "Cancel")
    assert len(family.stored()) == 7
    family.tap("Delete", "Delete")
    family.until(lambda: "game g2" in family.targets)
    family.tap("Back")
    assert "Go on with the game" not in family.targets
    assert len(family.stored()) == 6


def test_a_date_is_corrected(family):
    family.tap("game g3", "Correct the date", *["day down"] * 3, "month down", "year up", "Done")
    assert family.stored()[2].date == datetime.date(2027, 2, 28)


def test_a_renamed_player_keeps_their_statistics_and_their_seat(family):
    family.tap("Statistics")
    family.until(lambda: "Rename" in family.targets)
    assert "Anna | Rename | 6 | Games | 6 | Wins | +5.0 | Mean score | +7 | Best" in family.words
    family.tap("Rename", "Erase", "e", "Done")
    family.until(lambda: "Anne | Rename | 6" in family.words)
    family.tap("Back", "Back")
    family.until(lambda: "Go on with the game" in family.targets)
    family.tap("Go on with the game", "c1")
    assert {game.setup.players[0].name for game in family.stored()} == {"Anne"}

import logging

import pytest

from companion.rules.pieces import Tile
from companion.storage.faults import StorageFault
from companion.table.table import Table
from companion.table.view import Phase
from hardware.fault import Fault
from kiosk import theme
from kiosk.app import notices
from kiosk.app.log import NAME, log_error, logging_to
from kiosk.app.navigation import BANNER
from kiosk.config import load_config
from kiosk.screens.game.menu import MenuScreen
from kiosk.screens.game.play import PlayScreen
from kiosk.settings import Pace, Settings, restored
from tests.kiosk.family import sample


def test_a_restart_comes_back_to_the_same_turn_with_its_tile_in_hand(families, tmp_path):
    family = families(tmp_path)
    family.tap("Settings", "Slow", "volume minus", "Back", "New game", "Start", "a1", "Turn", "-3")
    family.close()
    again = families(tmp_path)
    assert again.game == family.game
    assert again.view.in_hand == Tile(-3)
    assert again.kiosk.settings == Settings(pace=Pace.SLOW, volume=3, quarter_turns=1)


def test_stored_settings_that_make_no_sense_give_way_to_the_defaults():
    assert restored({"volume": 99, "pace": "slow", "talk": ["x"], "new": 1}) == Settings(
        pace=Pace.SLOW
    )


def test_a_game_is_resumed_until_its_result_has_been_shown(families, tmp_path):
    game, family = sample("dealt"), families(tmp_path)
    family.start(game.setup)
    family.play(game.moves)
    family.wait(10)
    family.close()
    family = families(tmp_path)
    family.tap("Start the scoring")
    family.wait(150)
    assert "Green wins!" in family.words
    family.close()
    assert families(tmp_path).screen == "HomeScreen"


def test_starting_another_game_keeps_the_unfinished_one_but_not_an_empty_one(family_with_history):
    family = family_with_history
    family.tap("New game", "Start", "a1", "Menu", "New game", "Start", "Menu", "New game", "Start")
    assert [len(game.moves) for game in family.stored()] == [1, 0]


def test_a_bounced_tap_counts_once_even_where_the_screen_has_changed(family):
    family.start()
    family.tap("a1", "b1", "c1", "Undo")
    family.tap("Undo", after=0.08)
    assert len(family.game.moves) == 2
    spot = family.targets["Menu"].box.centre
    family.tap("Menu")
    family.wait(0.2)
    family.kiosk.tap(*spot)
    assert family.screen == "MenuScreen"


def test_the_play_screen_is_still_while_it_waits(family):
    family.start()
    family.tap("+1", "a1")
    family.wait(2)
    assert family.kiosk.due > family.now + 200


def test_the_undo_button_works_from_under_a_menu(family):
    family.start()
    family.tap("a1", "Menu", "Settings")
    family.kiosk.press("undo")
    assert (family.screen, family.game.moves) == ("GameScreen", ())


def test_the_scoring_waits_while_a_menu_covers_it(family):
    game = sample("dealt")
    family.start(game.setup)
    family.play(game.moves)
    family.tap("Menu")
    family.wait(200)
    family.tap("Back")
    assert family.view.phase is Phase.COUNTDOWN


def test_in_a_game_rest_only_dims_and_every_tap_counts(family):
    family.start()
    family.wait(10 * theme.DARK_AFTER)
    assert 0 < family.kiosk.devices.veil < 0.5
    family.tap("a1")
    assert (len(family.game.moves), family.kiosk.devices.veil) == (1, 0)


def test_outside_a_game_the_tap_that_wakes_a_dark_screen_does_nothing_else(family):
    family.wait(theme.DARK_AFTER)
    assert family.kiosk.devices.veil == 1
    family.tap("New game")
    assert (family.screen, family.kiosk.devices.veil) == ("HomeScreen", 0)


def test_a_bad_config_is_named_and_stands_in_nobodys_way(families, tmp_path):
    (tmp_path / "config.toml").write_text("[strip]\nlds = 8\n")
    family = families(config=load_config(tmp_path / "config.toml"))
    family.start()
    assert "line 2" in family.words
    assert "leds" in family.words
    family.tap("a1")
    assert len(family.game.moves) == 1
    assert "line 2" not in family.words


def test_a_banner_hides_no_square_or_key_and_a_tap_on_it_does_nothing_else(family):
    family.start()
    family.inbox.relayed(family.kiosk.notices.tell)(notices.NO_SOUND)
    family.look()
    banner = family.targets[BANNER].box
    assert [name for name, it in family.targets.items() if banner.holds(*it.box.centre)] == [BANNER]
    family.tap(BANNER)
    assert (family.game.moves, BANNER in family.targets) == ((), False)


def test_a_damaged_history_is_told_of_and_play_goes_on(families, tmp_path):
    family = families(tmp_path)
    family.start()
    family.close()
    (database,) = (file for file in tmp_path.iterdir() if file.read_bytes().startswith(b"SQLite"))
    database.write_bytes(b"not a database" * 999)
    family = families(tmp_path)
    assert "The history was damaged" in family.words
    family.tap("New game", "Start", "a1")
    assert len(family.stored()) == 1


def test_a_fault_is_said_once_and_listed_while_it_lasts(family):
    report = family.inbox.relayed(family.kiosk.notices.on_fault(notices.NO_LIGHTS))
    family.start()
    report(Fault("SPI is off."))
    family.wait(1)
    assert "light strip is not working" in family.words
    family.wait(theme.NOTICE)
    report(None)
    report(Fault("SPI is off."))
    family.wait(1)
    assert "light strip" not in family.words
    family.tap("Menu")
    assert "light strip is not working" in family.words


def test_unsaved_stays_on_the_screen_until_saving_has_caught_up(family):
    report = family.inbox.relayed(family.kiosk.notices.on_store)
    family.start()
    report(StorageFault.FULL)
    family.tap("a1")
    family.wait(60)
    assert "Not being saved" in family.words
    report(None)
    family.look()
    assert "saved" not in family.words


def fails(times, real):
    left = iter(range(times))

    def failing(*args):
        if next(left, None) is not None:
            raise RuntimeError("+4 lies on c3")
        return real(*args)

    return failing


@pytest.mark.parametrize(
    ("owner", "method", "tap"),
    [(MenuScreen, "body", "Menu"), (PlayScreen, "draw", "Turn"), (Table, "send", "Undo")],
)
def test_after_an_error_the_game_comes_back(families, monkeypatch, owner, method, tap):
    family, families.errors_expected = families(), True
    family.start()
    family.tap("a1")
    family.wait(1)
    monkeypatch.setattr(owner, method, fails(1, getattr(owner, method)))
    family.tap(tap)
    family.look()
    assert "the game is safe" in family.words
    family.tap("b2")
    assert len(family.game.moves) == 2


def test_a_game_that_twice_cannot_be_shown_is_set_aside(families, monkeypatch, tmp_path):
    family, families.errors_expected = families(tmp_path), True
    family.start()
    family.tap("a1")
    family.close()
    monkeypatch.setattr(PlayScreen, "draw", fails(2, PlayScreen.draw))
    family = families(tmp_path)
    family.wait(1)
    assert family.screen == "HomeScreen"
    assert "kept in the history" in family.words
    assert [len(game.moves) for game in family.stored()] == [1]
    family.close()
    assert families(tmp_path).screen == "HomeScreen"


def test_the_log_says_where_an_error_was_but_quotes_no_value_and_stays_small(tmp_path):
    with logging_to(tmp_path, journal=False):
        for _ in range(700):
            logging.getLogger("kiosk").warning("x" * 1000)
        with pytest.raises(RuntimeError) as raised:
            raise RuntimeError(str(Tile(2 * 2)))
        log_error(raised.value)
        logging.getLogger("companion").error("A job failed", exc_info=raised.value)
    logs = sorted(tmp_path.iterdir())
    assert sum(file.stat().st_size for file in logs) < 410_000
    assert "test_the_log_says" in (tmp_path / NAME).read_text()
    assert "+4" not in (tmp_path / NAME).read_text()

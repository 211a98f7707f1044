"""Restarts, kills, a slow card and a bad config."""

import socket
import tempfile
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from scripts.kill_test import kills
from scripts.monkey import romp
from tests.kiosk.family import sample
from tests.window.desk import PATIENCE
from tests.window.scenes import (
    GREEN,
    NEW_GAME,
    YELLOW,
    keys_of,
    offers_scoring,
    shows_card_of,
    shows_notice,
    shows_scoring,
)
from tests.window.slow_card import slow_card

GAME = sample("two-players")


def test_a_restart_comes_back_to_the_same_turn_with_the_tile_in_hand(desk, visitor):
    desk.start(*NEW_GAME)
    desk.type("c3")
    visitor.sees("c3")
    assert desk.stop() == 0

    desk.start()
    visitor.sees("c3")
    assert shows_card_of(YELLOW, desk)
    desk.type("-3")
    desk.until(lambda: desk.current().in_hand)
    desk.kill()

    desk.start()
    visitor.sees("c3", "-3")
    desk.type("d3")
    desk.until(lambda: len(desk.current().moves) == 2)
    assert desk.run("export").stdout.endswith("\n\ngreen stone c3\nyellow -3 d3\n")


def test_killed_in_the_scoring_it_offers_the_scoring_again(desk, visitor):
    desk.start(*NEW_GAME)
    desk.type(keys_of(GAME.moves))
    desk.press("Right")
    desk.until(lambda: shows_scoring(desk) and desk.current().full)
    desk.kill()

    desk.start()
    visitor.sees_game(GAME)
    visitor.twin.kiosk.games.bring_back(GAME)
    assert offers_scoring(desk)
    visitor.tap("Start the scoring")
    desk.until(lambda: shows_scoring(desk))
    desk.press("Return")
    desk.until(lambda: desk.current() is None and shows_card_of(GREEN, desk))
    assert [game.moves for game in desk.stored()] == [GAME.moves]


def test_a_second_kiosk_on_the_same_games_is_refused(desk, visitor):
    desk.start(*NEW_GAME)
    second = desk.run("play", *NEW_GAME)
    assert (second.returncode, second.stdout) == (1, "")
    assert str(desk.data) in second.stderr
    assert len(second.stderr.splitlines()) <= 2
    desk.type("c3")
    desk.until(lambda: [len(game.moves) for game in desk.stored()] == [1])


def test_a_bad_config_is_named_and_the_kiosk_starts(desk, visitor, virtual_sound):
    desk.env |= virtual_sound.env  # or there would be a notice anyway
    desk.config.write_text('[strip]\ndriver = "none"\nlesd = 30\n')
    desk.start(*NEW_GAME)
    assert shows_notice(desk)
    cause, cure = desk.output.splitlines()
    assert f"{desk.config}, line 3: there is no key 'lesd'" in cause
    assert "'leds'" in cure
    desk.type("c3")
    visitor.sees("c3")


def test_play_goes_on_while_the_card_stalls_and_shutting_down_catches_up(desk, visitor):
    shim, stalls = slow_card(desk.folder, 2000), desk.folder / "stalls"
    desk.env |= {"LD_PRELOAD": str(shim), "SLOW_CARD": str(stalls)}
    desk.start(*NEW_GAME)
    desk.until(desk.current)

    stalls.touch()
    desk.type(keys_of(GAME.moves[:1]))
    desk.until(lambda: "Saving: SLOW" in desk.log)
    desk.type(keys_of(GAME.moves[1:20]))
    visitor.sees_game(GAME.before(20))
    assert stalls.stat().st_size < 20, "the screen waited for the card"

    desk.type(keys_of(GAME.moves[20:22]))
    visitor.sees_game(GAME.before(22))
    assert desk.stop() == 0
    assert desk.current().moves == GAME.moves[:22]


@pytest.fixture
def systemd():
    with (
        tempfile.TemporaryDirectory() as folder,  # short, for the socket's sake
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        listener.settimeout(PATIENCE)
        yield listener


def test_as_a_service_it_feeds_the_watchdog_and_ignores_ctrl_q(desk, visitor, systemd):
    desk.env |= {"NOTIFY_SOCKET": systemd.getsockname(), "WATCHDOG_USEC": "2000000"}
    # The service may switch the machine off, so it must not find the real systemctl.
    desk.command = ("env", f"PATH={desk.folder}", *desk.command)
    desk.launch(*NEW_GAME)
    assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
    desk.press("ctrl+q")
    desk.type("c3")
    visitor.sees("c3")
    systemd.setblocking(False)
    with suppress(BlockingIOError):
        while True:
            assert systemd.recv(99) == b"WATCHDOG=1"
    assert desk.stop() == 0
    while (word := systemd.recv(99)) != b"STOPPING=1":
        assert word == b"WATCHDOG=1"


def test_random_kills_come_back_to_a_state_that_existed(desk):
    """`kills` checks each restart. What is lost at this pace depends on the machine's disk."""
    done = list(islice(kills(desk, Random(3)), 4))
    assert sum(max(kill.moves_lost, 0) for kill in done) < len(desk.stored()[0].moves)


def test_a_short_monkey(desk):
    done = romp(desk, 1000, Random(0), *NEW_GAME)
    assert done.taps.total() == 1000
    assert done.hits > 200
    assert len(done.taps) > 3
    assert desk.run("export").returncode == 0

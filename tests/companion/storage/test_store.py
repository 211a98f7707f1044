import datetime
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

from companion.record import read_games
from companion.rules.pieces import UNKNOWN, Tile
from companion.rules.totals import scores, winners
from companion.storage.database import empty
from companion.storage.errors import UnreadableGame
from companion.storage.schema import VERSION
from tests.companion.storage.folders import Kiosk, game, named, stored
from tests.strategies import storable_games

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def store():
    with closing(empty()) as store:
        yield store


def listed(store):
    return [entry.id for entry in store.page(0, 100)]


@given(storable_games())
def test_any_game_comes_back_equal_and_is_listed_truly(played):
    played = replace(played, id="x")
    with closing(empty()) as store:
        store.save(played)
        assert store.load("x") == played
        (entry,) = store.page(0, 5)
    assert (entry.date, entry.setup, entry.moves) == (played.date, played.setup, len(played.moves))
    assert entry.finished == played.finished
    assert entry.scores == (scores(played) if played.finished else {})
    assert list(entry.winners) == winners(played)


def test_games_are_listed_by_arrival_whatever_their_dates_and_saves(store):
    for number in range(5):
        store.save(replace(game(number, 3), date=datetime.date(2030 - number, 1, 1)))
    store.save(game(1))
    assert store.count() == 5
    assert [entry.id for entry in store.page(1, 3)] == ["game-3", "game-2", "game-1"]
    assert store.page(5, 3) == []


@pytest.mark.parametrize(("length", "current"), [(20, False), (20, True), (36, True)])
def test_a_listing_keeps_the_secret(store, length, current):
    one = game(1, length)
    other = one.with_moves(
        replace(move, piece=Tile(-move.piece.value)) if isinstance(move.piece, Tile) else move
        for move in one.moves
    )
    assert scores(one) != scores(other)
    seen = []
    for played in (one, other):
        store.save(played, current=current)
        seen.append((store.page(0, 5), store.statistics()))
    assert seen[0] == seen[1]
    assert seen[0][0][0].current == current


def test_a_full_board_with_an_unknown_tile_has_no_result(store):
    moves = game(1).moves
    store.save(game(1).with_moves([replace(moves[0], piece=UNKNOWN), *moves[1:]]))
    assert not store.page(0, 1)[0].finished


def test_the_pointer_is_cleared_only_by_its_own_game(store):
    store.save(game(1, 4), current=True)
    store.save(game(2))
    assert store.delete("game-2")
    assert store.current() == game(1, 4)
    store.save(game(1))
    assert store.current() is None
    store.save(game(1), current=True)
    assert store.delete("game-1")
    assert store.current_id() is None
    assert not store.delete("game-1")


def test_a_corrected_date_takes_the_time_of_the_end_along(store):
    ended = datetime.datetime(1970, 1, 1, 19, 30, tzinfo=datetime.UTC)
    store.save(replace(game(1), date=ended.date(), ended=ended), current=True)
    assert store.set_date("game-1", datetime.date(2026, 12, 26))
    assert store.current().ended == ended.replace(2026, 12, 26)
    assert store.page(0, 1)[0].date == datetime.date(2026, 12, 26)
    assert not store.set_date("game-2", datetime.date(2026, 12, 26))


@pytest.mark.parametrize("name", ["Ann", "Zoë", "%", "'; --", 'a"b\\', ","])
def test_renaming_changes_that_name_alone_in_every_game(store, name):
    store.save(game(1, setup=named(name, "Anna")))
    store.save(game(2, setup=named("Anna", "Ben")))
    store.save(game(3, 5, setup=named("Ben", name)), current=True)
    assert store.rename(name, " Jo\n") == 2
    assert store.load("game-1") == game(1, setup=named("Jo", "Anna"))
    assert store.current() == game(3, 5, setup=named("Ben", "Jo"))
    assert store.names() == ["Ben", "Jo", "Anna"]
    assert listed(store) == ["game-3", "game-2", "game-1"]


def test_players_without_a_name_are_not_renamed(store):
    store.save(game(1, setup=named("Anna", "")))
    assert store.rename("", "Ben") == 0
    assert store.names() == ["Anna"]


def test_garbled_rows_hide_no_others(store):
    for number in range(3):
        store.save(game(number, setup=named("Anna", "Ben")))
    store.connection.execute("UPDATE games SET record = x'ff00' WHERE id = 'game-0'")
    store.connection.execute("UPDATE games SET setup = '[', names = '7' WHERE id = 'game-1'")
    store.connection.execute("INSERT INTO settings VALUES ('pace', '{'), ('volume', '3')")
    with pytest.raises(UnreadableGame, match="game-0"):
        store.load("game-0")
    assert listed(store) == ["game-2", "game-0"]
    assert store.names() == ["Anna", "Ben"]
    assert store.settings() == {"volume": 3}
    assert store.rename("Anna", "Jo") == 1


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_database_of_each_version_is_read_and_written(tmp_path, version):
    shutil.copyfile(SAMPLES / f"version-{version}.sqlite3", tmp_path / "history.sqlite3")
    games = read_games((SAMPLES / f"version-{version}.txt").read_bytes())
    with Kiosk(tmp_path) as kiosk:
        assert (kiosk.resumed, kiosk.news) == (games[-1], ())
        assert kiosk.settings == {"language": "nl", "volume": 0.5}
        entries = kiosk.answer(lambda store: store.page(0, 10))[::-1]
        kiosk.save(game(1), current=False)
    assert [entry.setup for entry in entries] == [each.setup for each in games]
    assert entries[0].scores == {"green": 3, "yellow": -1}
    assert stored(tmp_path) == [*games, game(1)]

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.record import identified, parse_game, read_games, write_game
from companion.rules.pieces import Colour, Tile
from companion.rules.slips import slips
from tests.companion.record.records import BOARD, PLAYERS, RECORD, game_of
from tests.strategies import annotated_games, finished_games, legal_games, storable_games

stored_games = storable_games() | annotated_games()


def test_a_clean_record_is_written_as_it_was_typed():
    assert write_game(game_of(RECORD)) == RECORD


def test_a_board_is_written_in_columns():
    assert write_game(game_of(BOARD)).splitlines()[3:5] == [
        "green   +2      -1      yellow  ?       .",
        ".       .       .       .       .       .",
    ]


@settings(max_examples=200)
@given(stored_games)
def test_whatever_the_kiosk_stores_reads_back_equal(game):
    record = write_game(game)
    assert read_games(record.encode()) == [game]
    assert parse_game(record) == game
    assert ("irregular: yes" in record.splitlines()) == bool(slips(game))


@settings(max_examples=30)
@given(st.lists(stored_games | legal_games(), min_size=2, max_size=3))
def test_records_can_be_joined(games):
    assert read_games("".join(map(write_game, games))) == games


@settings(max_examples=5)
@given(finished_games())
def test_a_full_board_has_no_turn_and_no_tile_in_hand(game):
    assert game_of(write_game(replace(game, turn=Colour.RED, in_hand=Tile(1)))) == game


def test_the_same_game_twice_gets_two_ids_and_the_same_two_again():
    ids = [game.id for game in identified(read_games(RECORD + BOARD + RECORD))]
    assert len(set(ids)) == 3
    retyped = (RECORD + RECORD).replace(" stone", "").replace("\n", "\r\n")
    assert [game.id for game in identified(read_games(retyped))] == [ids[0], ids[2]]


def test_an_id_that_is_given_stays():
    assert identified(read_games(PLAYERS + "id: abc"))[0].id == "abc"


def test_ids_never_change():
    """Or a file that was imported with an earlier version would be added again."""
    assert [game.id for game in identified(read_games(RECORD + BOARD))] == [
        "4073fbf9e46ece43410f20e00c4872c8",
        "cb06635eb186055542595c7b9126c4e8",
    ]


def test_a_name_that_is_nearly_a_move_keeps_the_id_that_it_had():
    [game] = identified(read_games(PLAYERS + "green: F-16\nid:"))
    assert game.id == "5466edb0c18dab9464d9819f9d032b90"

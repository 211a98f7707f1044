from hypothesis import given, settings

from companion.record import read_games, write_game
from tests.strategies import storable_games


@settings(max_examples=300)
@given(storable_games())
def test_whatever_the_kiosk_stores_reads_back_equal(game):
    assert read_games(write_game(game).encode()) == [game]

from dataclasses import replace

from hypothesis import given

from companion.rules.pieces import Tile
from companion.rules.setup import Tiles
from companion.rules.slips import Breach, Slip, slips
from tests.companion.rules.games import played
from tests.strategies import legal_games


def unordered(game):
    return replace(game, ordered=False).with_moves(game.moves)


@given(legal_games())
def test_a_legal_game_has_no_slips_with_its_moves_or_without(game):
    assert slips(game) == slips(unordered(game)) == []


def test_one_move_out_of_turn_is_one_slip():
    assert slips(played("g g y g")) == [Slip(Breach.OUT_OF_TURN, 1)]


def test_a_stone_too_many():
    assert slips(played("g y? " * 8 + "g")) == [Slip(Breach.STONE_TOO_MANY, 16)]


def test_a_value_too_many_is_the_later_one():
    assert slips(played("g+3 y+3 g-3 y+3")) == [Slip(Breach.VALUE_TOO_MANY, 3)]


def test_the_tile_in_hand_counts():
    assert slips(replace(played("g+4"), in_hand=Tile(4))) == [Slip(Breach.VALUE_TOO_MANY, 1)]


def test_a_tile_too_many_for_the_heap():
    assert slips(played("g? y? " * 11 + "g?")) == [Slip(Breach.TILE_TOO_MANY, 22)]


def test_a_tile_too_many_for_a_stack_shows_only_in_the_moves():
    game = played("g? y b? v " * 5 + "g?", players=4, tiles=Tiles.DEALT)
    assert slips(game) == [Slip(Breach.TILE_TOO_MANY, 20)]
    assert slips(unordered(game)) == []


def test_a_bare_board_holds_no_more_tiles_than_were_dealt():
    game = unordered(played("g? " * 21, players=4, tiles=Tiles.DEALT))
    assert slips(game) == [Slip(Breach.TILE_TOO_MANY, 20)]

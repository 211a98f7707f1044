from dataclasses import replace

import pytest

from companion.rules.game import Game, Move
from companion.rules.pieces import STONE, TILES_IN_BOX, Tile
from companion.rules.setup import Player, Setup, Tiles
from companion.rules.squares import SQUARES
from tests.companion.rules.games import BLACK, GREEN, YELLOW, played, setup_for


def test_the_box():
    assert TILES_IN_BOX == {-4: 1, -3: 2, -2: 6, -1: 2, 1: 2, 2: 6, 3: 2, 4: 1}
    with pytest.raises(ValueError, match="no tile"):
        Tile(0)


@pytest.mark.parametrize(("players", "stones", "stack"), [(2, 8, 11), (3, 6, 7), (4, 5, 5)])
def test_what_each_player_gets(players, stones, stack):
    assert setup_for(players).stones_each == stones
    assert setup_for(players).tiles_in_reach == 22
    assert setup_for(players, Tiles.DEALT).tiles_in_reach == stack


def test_a_game_has_two_to_four_different_colours():
    for players in (1, 5):
        with pytest.raises(ValueError, match="two to four"):
            setup_for(players)
    with pytest.raises(ValueError, match="twice"):
        Setup((Player(GREEN), Player(GREEN, "Al")))


def test_another_player_starts_and_the_circle_stays():
    assert setup_for(3).started_by(1).colours == (YELLOW, BLACK, GREEN)


def test_a_square_holds_one_piece():
    with pytest.raises(ValueError, match="one piece"):
        played("g").after(Move(YELLOW, Tile(1), SQUARES[0]))


def test_a_move_empties_the_hand_and_ends_a_word_on_the_turn():
    game = replace(played("g"), in_hand=Tile(2), turn=GREEN)
    assert game.after(Move(GREEN, Tile(2), SQUARES[1])) == played("g g+2")
    assert game.before(0) == played("")


def test_an_unordered_game_is_the_same_however_it_was_entered():
    moves = Move(YELLOW, Tile(2), SQUARES[1]), Move(YELLOW, STONE, SQUARES[0])
    assert Game(setup_for(), ordered=False).with_moves(moves).moves == played("y g+2").moves

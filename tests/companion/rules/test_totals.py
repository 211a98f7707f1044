from dataclasses import replace

from hypothesis import given

from companion.rules.squares import Square
from companion.rules.totals import scores, winners
from tests.companion.rules.games import GREEN, YELLOW, played
from tests.strategies import legal_games


def test_a_stone_scores_its_four_neighbours_and_no_diagonal():
    game = played("""
        y+4 y+1 y-4 . . .
        y+2 g   y+3 . . .
        y-3 y-2 y-3 . . .
    """)
    assert scores(game) == {GREEN: 4, YELLOW: 0}


def test_a_tile_counts_for_every_stone_that_touches_it_and_stones_for_nothing():
    game = played("""
        g y-3 g . . .
        y y   . . . .
    """)
    assert scores(game) == {GREEN: -6, YELLOW: -3}


def test_nobody_wins_until_the_board_is_full_and_every_value_known():
    rest = "g+1 " * 33
    assert winners(played("g y+2 " + rest)) == []
    assert winners(played("g y+2 g+1 " + rest)) == [GREEN]
    assert winners(played("g y? g+1 " + rest)) == []
    assert scores(played("g y? g+1 " + rest))[GREEN] == 1


def test_the_highest_total_wins_even_below_zero_and_equals_share():
    assert winners(played("g g-1 g-1 g-1 g-2 y " + "g-1 " * 30)) == [GREEN]
    assert winners(played("g g-1 g-1 g-1 g-1 y " + "g-1 " * 30)) == [GREEN, YELLOW]


@given(legal_games())
def test_turning_the_board_changes_no_total(game):
    turned = (replace(m, square=Square(m.square.column, 5 - m.square.row)) for m in game.moves)
    assert scores(game.with_moves(turned)) == scores(game)

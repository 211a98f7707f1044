from collections import Counter
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from companion.rules.game import Game, Move
from companion.rules.pieces import STONE, TILES_IN_BOX, Tile
from companion.rules.setup import Tiles
from companion.rules.slips import slips
from companion.rules.squares import SQUARES
from companion.rules.turns import tally, to_move, undrawn
from tests.companion.rules.games import BLACK, GREEN, YELLOW, played
from tests.strategies import setups


def test_turns_go_round_from_whoever_is_listed_first():
    turns = [to_move(played(moves, players=3)) for moves in ("", "g", "g y+1", "g y+1 b")]
    assert turns == [GREEN, YELLOW, BLACK, GREEN]


def test_after_a_move_out_of_turn_play_goes_on_from_that_player():
    assert to_move(played("y", players=3)) is BLACK


def test_a_word_on_the_turn_overrules_the_order():
    assert to_move(replace(played("g"), turn=GREEN)) is GREEN


def test_a_player_without_stones_is_skipped_only_once_the_heap_is_empty():
    out_of_stones = "g y? " * 8
    assert to_move(played(out_of_stones)) is GREEN
    count = tally(played(out_of_stones + "g? y? " * 7))
    assert (count.to_move, count.skipped) == (YELLOW, (GREEN,))


def test_the_heap_is_shared_and_a_stack_is_not():
    pool, dealt = (tally(played("g+1 y g+2", tiles=tiles)) for tiles in Tiles)
    assert (pool.tiles_left(GREEN), pool.tiles_left(YELLOW)) == (20, 20)
    assert (dealt.tiles_left(GREEN), dealt.tiles_left(YELLOW)) == (9, 11)
    assert (pool.stones_left(GREEN), pool.stones_left(YELLOW)) == (8, 7)


def test_undrawn_leaves_out_what_is_laid_or_in_hand():
    game = replace(played("g+4 y+4 g? y-2"), in_hand=Tile(-2))
    assert Counter(undrawn(game)) == Counter(TILES_IN_BOX) - Counter([4, -2, -2])


@given(
    setups(), st.randoms(use_true_random=False), st.lists(st.booleans(), min_size=36, max_size=36)
)
def test_any_legal_game_fills_the_board(setup, rng, wishes_for_a_stone):
    game = Game(setup)
    for square, wish in zip(rng.sample(SQUARES, 36), wishes_for_a_stone, strict=True):
        count, colour = tally(game), to_move(game)
        stones, tiles = count.stones_left(colour), count.tiles_left(colour)
        assert stones > 0 or tiles > 0
        assert setup.tiles is Tiles.POOL or not count.skipped
        piece = STONE if stones and (wish or not tiles) else Tile(rng.choice(undrawn(game)))
        game = game.after(Move(colour, piece, square))
    assert game.finished
    assert to_move(game) is None
    assert slips(game) == []

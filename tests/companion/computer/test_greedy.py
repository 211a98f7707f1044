from fractions import Fraction
from statistics import mean

from hypothesis import given

from companion.computer.greedy import greedy
from companion.computer.position import Position
from companion.rules.game import Move
from companion.rules.pieces import STONE, Tile
from companion.rules.totals import scores
from companion.rules.turns import tally, undrawn
from tests.companion.computer.boards import at, game_of
from tests.strategies import legal_games


def gain(game, piece, square):
    """What the move adds to the mover's lead, by the rules' own scoring."""
    mover = tally(game).to_move
    before, after = scores(game), scores(game.after(Move(mover, piece, square)))
    gains = {colour: Fraction(after[colour] - before[colour]) for colour in before}
    return gains.pop(mover) - mean(gains.values())


@given(legal_games(min_moves=24, max_moves=35))
def test_it_takes_the_best_stone_unless_the_mean_draw_is_better(game):
    position, count = Position.of(game), tally(game)
    stones = {square: gain(game, STONE, square) for square in position.free}
    tiles = {
        value: {square: gain(game, Tile(value), square) for square in position.free}
        for value in set(undrawn(game))
    }
    draws = count.tiles_left(count.to_move) and (
        not count.stones_left(count.to_move)
        or mean(max(tiles[value].values()) for value in undrawn(game)) > max(stones.values())
    )
    assert greedy(position, None, position.free) == (None if draws else max(stones, key=stones.get))
    for value, gains in tiles.items():
        assert greedy(position, Tile(value), position.free) == max(gains, key=gains.get)


def test_it_chooses_among_the_squares_that_it_noticed():
    position = Position.of(game_of("+4 a1, +2 f6"))
    assert greedy(position, None, [at("c3"), at("f5"), at("a2")]) == at("a2")
    assert greedy(position, None, [at("c3"), at("f5")]) == at("f5")

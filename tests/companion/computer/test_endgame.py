from dataclasses import replace
from fractions import Fraction

import pytest

from companion.computer.choice import choose
from companion.computer.endgame import Endgame
from companion.computer.greedy import greedy
from companion.computer.outlook import WIN, to_win
from companion.computer.placement import Placement
from companion.computer.position import Position
from companion.rules.pieces import STONE
from companion.rules.setup import Level
from tests.companion.computer.boards import game_by_chance
from tests.companion.computer.exhaustive import ratings


def endgames(seeds, free):
    """Each at the start of a turn and, where there is a tile to draw, with one in hand."""
    for seed in seeds:
        game = game_by_chance(seed, 36 - free)
        yield game
        if draws := list(Position.of(game).draws):
            yield replace(game, in_hand=draws[seed % len(draws)])


@pytest.mark.parametrize(("seeds", "free"), [(range(30), 2), (range(24), 3), ((0, 6, 12), 4)])
def test_hard_picks_a_move_that_exhaustive_search_rates_best(seeds, free):
    greedy_misses = 0
    for game in endgames(seeds, free):
        rated = ratings(game)
        assert rated[choose(game, Level.HARD, seed=1)] == max(rated.values())
        position = Position.of(game)
        greedy_misses += rated[greedy(position, game.in_hand, position.free)] < max(rated.values())
    assert greedy_misses, "these endgames are too easy to tell searching from not searching"


def test_the_chances_are_those_of_exhaustive_search():
    for game in endgames(range(12), free=3):
        position = Position.of(game)
        endgame = Endgame(position, to_win)
        for square, rating in ratings(game).items():
            if square:
                outlook = endgame.outlook(Placement(game.in_hand or STONE, square))
                chance = Fraction(outlook.wins, outlook.endings * WIN)
                lead = Fraction(outlook.lead, outlook.endings * (position.seats - 1))
                assert (chance, lead) == rating

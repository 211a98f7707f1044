import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from companion.computer import playouts
from companion.computer.dice import Dice
from companion.computer.greedy import greedy
from companion.computer.outlook import WIN
from companion.computer.placement import Placement
from companion.computer.position import Position
from companion.rules.game import Move
from companion.rules.pieces import STONE, Tile
from companion.rules.totals import scores, winners
from companion.rules.turns import tally
from tests.companion.computer.boards import at, game_by_chance, game_of


def played_out(game, opening, liked, heap):
    """One move at a time, by the rules. Also says whether anybody was skipped."""
    game = game.after(Move(tally(game).to_move, *opening))
    heap, skips = iter(heap), False
    while not game.full:
        position, count = Position.of(game), tally(game)
        noticed = [square for square in liked if square in position.free]
        tile = None if greedy(position, None, noticed) else Tile(next(heap))
        skips |= bool(count.skipped)
        game = game.after(Move(count.to_move, tile or STONE, greedy(position, tile, noticed)))
    return game, skips


def test_a_batch_ends_as_its_games_do_when_played_one_by_one():
    games_with_skips = 0
    for seed in range(42):
        rng = random.Random(seed)
        game = game_by_chance(seed, rng.randrange(34))
        position = Position.of(game)
        openings = [Placement(piece, rng.choice(position.free)) for piece in position.pieces[:3]]
        likings = [rng.sample(position.free, len(position.free)) for _ in openings]
        heaps = [rng.sample(position.unseen, len(position.unseen)) for _ in openings]
        for (piece, _), heap in zip(openings, heaps, strict=True):
            if piece != STONE:
                heap.remove(piece.value)

        batch = playouts.Playouts(
            position,
            np.int8([[99 - liked.index(square) for liked in likings] for square in position.free]),
            np.int8([heap + [0] * (23 - len(heap)) for heap in heaps]),
        )
        batch.open_with(openings)

        seats = game.setup.started_by(game.setup.colours.index(tally(game).to_move)).colours
        for totals, *plan in zip(batch.finish().T, openings, likings, heaps, strict=True):
            end, skips = played_out(game, *plan)
            assert dict(zip(seats, totals.tolist(), strict=True)) == scores(end)
            games_with_skips += skips
    assert games_with_skips


def test_a_shared_win_counts_in_part():
    shares = Counter()
    for seed in range(120):
        game = game_by_chance(seed)
        last, won = game.moves[-1], winners(game)
        placement = Placement(last.piece, last.square)
        found = playouts.outlooks(Position.of(game.before(35)), [placement], 5, Dice(""))
        assert found[placement].wins == 5 * WIN * (last.colour in won) / len(won)
        shares[found[placement].wins / (5 * WIN)] += 1
    assert {0, 0.5, 1} <= set(shares)


@pytest.mark.parametrize("batch", [1, 3_000])
def test_a_placement_gets_the_same_draws_whatever_is_tried_beside_it(batch, monkeypatch):
    position = Position.of(game_of("c3, +3 a1"))
    tried = [Placement(piece, at("b1")) for piece in position.pieces]
    together = playouts.outlooks(position, tried, 20, Dice("same"))
    monkeypatch.setattr(playouts, "BATCH", batch)
    assert playouts.outlooks(position, tried[::-1], 20, Dice("same")) == together
    assert playouts.outlooks(position, tried, 20, Dice("other")) != together


def test_every_unseen_tile_is_as_likely_to_come_but_the_one_just_laid():
    position = replace(
        Position.of(game_by_chance(0, 34)),
        free=(at("a1"), at("f6")),
        stones_beside=((0, 0), (0, 1)),
        totals=(0, 0),
        stones_left=(0, 0),
        draws_left=(4, 4),
        heap=4,
        unseen=(-4, 1, 1, 4),
    )
    laid = Placement(Tile(-4), at("a1"))
    outlook = playouts.outlooks(position, [laid], 3000, Dice(""))[laid]
    assert outlook.totals[1] / 3000 == pytest.approx((1 + 1 + 4) / 3, abs=0.1)

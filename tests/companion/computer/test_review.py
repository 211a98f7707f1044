from dataclasses import replace
from functools import cache

import pytest

from companion.computer import judge as judging
from companion.computer.choice import choose
from companion.computer.dice import Dice
from companion.computer.judge import judge
from companion.computer.placement import Placement
from companion.computer.review import NOISE, Judgement, reviewable, summed_up
from companion.rules.game import Move
from companion.rules.pieces import STONE, UNKNOWN, Colour, Tile
from companion.rules.setup import Level
from companion.rules.totals import scores
from companion.rules.turns import to_move, undrawn
from tests.companion.computer.boards import at, game_by_chance, game_of

BLUNDER = "b3, f5, d3, e6, c2, a6, c4, f1, +4 f6"
"""Green has ringed c3 with stones, draws the +4, and lays it between two of yellow's."""


def judged_last(moves):
    game = game_of(moves)
    return judge(game.before(len(game.moves) - 1), game.moves[-1])


@cache
def after_the_blunder(seed):
    """The game played on sensibly, and each move's judgement."""
    game = game_of(BLUNDER)
    heap = Dice(str(seed)).shuffled(undrawn(game))
    while not game.full:
        while (square := choose(game, Level.MEDIUM, seed)) is None:
            game = replace(game, in_hand=Tile(heap.pop()))
        game = game.after(Move(to_move(game), game.in_hand or STONE, square))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(judging, "EFFORT", 1000)
        return game, [judge(game.before(index), move) for index, move in enumerate(game.moves)]


def test_it_finds_a_planted_blunder():
    game, judgements = after_the_blunder(1)
    worst = summed_up(game, judgements).moments[0]
    assert (worst.index, worst.colour) == (8, Colour.GREEN)
    assert (worst.piece, worst.square) == (Tile(4), at("f6"))
    assert worst.better == Placement(Tile(4), at("c3"))
    assert worst.cost > 16
    assert worst.luck > 0
    assert len(worst.board) == 8
    assert worst.board[at("f5")] == (Colour.YELLOW, STONE)


def test_the_chart_drops_at_the_blunder_and_ends_on_the_real_totals():
    game, judgements = after_the_blunder(1)
    expected = summed_up(game, judgements).expected
    assert [len(points) for points in expected.values()] == [37, 37]
    assert {colour: points[-1] for colour, points in expected.items()} == scores(game)
    assert expected[Colour.YELLOW][9] > expected[Colour.YELLOW][8] + 4


def test_what_was_shown_later_changes_no_earlier_verdict():
    one, other = (summed_up(*after_the_blunder(seed)) for seed in (1, 2))
    assert one.moments[0] == other.moments[0]
    for colour, points in one.expected.items():
        assert points[:10] == other.expected[colour][:10]
        assert points[10:] != other.expected[colour][10:]


def test_bad_luck_is_not_a_bad_choice():
    ringed = "b3, f5, d3, f1, c2, a6, c4, a1"
    lucky, unlucky = judged_last(f"{ringed}, +4 c3"), judged_last(f"{ringed}, -1 f6")
    assert lucky.luck > 3 > 0 > unlucky.luck
    assert lucky.cost < NOISE
    assert unlucky.cost < NOISE


def test_a_draw_is_faulted_when_a_stone_promised_more():
    judgement = judged_last("+4 b3, +3 d3, +3 c2, +2 c4, -1 f6")
    assert judgement.better == Placement(STONE, at("c3"))
    assert judgement.cost > 10


def test_a_stone_is_faulted_when_a_draw_promised_more():
    judgement = judged_last("b3, e4, d3, e6, c2, d5, c4, f5, a1")
    assert judgement.better is None
    assert judgement.cost > 2
    assert judgement.luck == 0


def test_points_given_up_for_a_better_chance_to_win_are_no_mistake(monkeypatch):
    game = game_by_chance(22, 33)
    move = Move(to_move(game), STONE, choose(game, Level.HARD, seed=0))
    assert judge(game, move).cost == 0
    monkeypatch.setattr(judging, "BETTER_CHANCE", 1)
    assert judge(game, move).cost > 0


def test_the_three_costliest_moves_are_kept_and_noise_is_not():
    game = game_by_chance(0)
    totals = scores(game)

    def review(costs):
        return summed_up(
            game, [Judgement(totals, totals, None, costs.get(i, 0), i) for i in range(36)]
        )

    assert [moment.index for moment in review({3: 2, 9: 5, 20: 3, 30: 4}).moments] == [9, 30, 20]
    assert [moment.index for moment in review({3: 0.9, 9: 1.1}).moments] == [9]
    greens = [index for index, move in enumerate(game.moves) if move.colour is Colour.GREEN]
    assert review({}).luck[Colour.GREEN] == sum(greens)


def test_only_a_finished_regular_list_of_moves_is_reviewable():
    game = game_by_chance(0)
    first, second, *rest = game.moves
    unknown = [move if move.piece == STONE else replace(move, piece=UNKNOWN) for move in game.moves]
    assert reviewable(game)
    assert not reviewable(game.before(35))
    assert not reviewable(replace(game, ordered=False))
    assert not reviewable(game.with_moves([second, first, *rest]))
    assert not reviewable(game.with_moves(unknown))

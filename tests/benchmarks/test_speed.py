from benchmarks.speed.games import random_game, taps_of, targets
from benchmarks.speed.report import Comparison, in_turns, percentile
from companion.rules.slips import slips


def test_a_percentile_is_a_sample_that_was_seen():
    assert percentile(95)(range(100, 0, -1)) == 95
    assert percentile(99)([3, 1, 2]) == 3


def test_the_sides_take_turns():
    order = []
    in_turns(2, lambda n: order.append(f"kiosk {n}"), lambda n: order.append(f"bare {n}"))
    assert order == ["kiosk 0", "bare 0", "kiosk 1", "bare 1"]


def test_a_figure_gives_the_ratio_its_spread_and_a_miss_as_a_miss():
    rounds = [([0.01], [0.01]), ([0.03], [0.01])]
    assert str(Comparison("tap", rounds, "ms", 1.2)) == (
        "| tap | 20.0 ms | 10.0 ms | 2.00 | 1.00 to 3.00 | 1.2 | **no** |"
    )
    assert str(Comparison("tap", rounds, "ms", 2)).endswith("| 2 | yes |")


def test_the_made_up_games_keep_to_the_rules_and_can_be_tapped():
    for game in map(random_game, range(9)):
        assert game.finished
        assert not slips(game)
        assert set(taps_of(game.moves)) <= targets(game.before(0)).keys()

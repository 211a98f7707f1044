from benchmarks.careless import SLIPS, evenings


def test_careless_players_reach_the_real_result_at_a_few_taps_a_slip():
    wrong, slips, taps = evenings(range(8))
    assert (wrong, set(slips)) == ([], set(SLIPS))
    assert (taps["slow second tap"], taps["square before value"]) == (
        0,
        slips["square before value"],
    )
    assert taps["palm"] <= slips["palm"]

"""Whatever comes in is read or plainly refused. scripts/fuzz_records.py searches harder."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.record import RecordError, read_games, write_game
from tests.companion.record.records import PLAYERS, refusal

WORDS = (
    *("green", "yellow", "green:", "stone", "c3", "d3", "+4", "?", ".", "1", "2", "3", "1."),
    *("turn:", "date:", "confirmed:", "irregular: yes", ". . . . . .", '"', ",", "#", "Al"),
)


@pytest.mark.parametrize(
    "found",
    [
        pytest.param("ppgayers\n" + "_" * 96 + "?", id="a long rule that ends in another sign"),
    ],
)
def test_what_the_fuzzer_found(found):
    refusal(found)


@settings(max_examples=300)
@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join), max_size=7))
def test_a_jumble_of_words_is_refused_or_survives_being_written(lines):
    source = PLAYERS + "\n".join(lines)
    try:
        games = read_games(source)
    except RecordError:
        assert ", line " in refusal(source)
    else:
        assert read_games("".join(map(write_game, games))) == games

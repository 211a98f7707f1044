import subprocess
import sys
from pathlib import Path

import pytest

from companion.record import RecordError, parse_game
from companion.rules.pieces import Colour
from companion.rules.totals import scores
from tests.companion.record.records import PLAYERS, game_of

CASES = Path(__file__).parents[2] / "cases"


def test_a_stored_name_needs_no_id():
    assert parse_game(PLAYERS + "green: F-16\n").setup.players[0].name == "F-16"


@pytest.mark.parametrize(
    "rest", ["c3", "groen steen c3", "green 2 c3", "date: 26 Dec 2026", "Title", "seen: ja"]
)
def test_what_the_writer_never_writes_is_refused(rest):
    with pytest.raises(RecordError, match="line 2"):
        parse_game(PLAYERS + rest)


@pytest.mark.parametrize("name", ["bullets.txt", "decimal-values.csv", "dutch-headers.txt"])
def test_typed_copies_of_one_game(name):
    assert scores(game_of((CASES / name).read_bytes())) == {Colour.GREEN: 3, Colour.YELLOW: -1}


def test_a_game_left_at_the_scorings_question():
    game = game_of((CASES / "mistapped.txt").read_bytes())
    assert (game.finished, game.scored) == (True, False)


def test_stored_games_are_read_and_written_without_the_code_for_typed_files():
    script = (
        "import sys, kiosk.config, companion.record as record\n"
        f"record.write_game(record.parse_game({PLAYERS + 'green: Al'!r}))\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "companion.record.parse" in loaded
    assert {"companion.record.tidy", "charset_normalizer"}.isdisjoint(loaded)

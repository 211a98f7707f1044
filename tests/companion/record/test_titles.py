"""What stands above a `players:` line: a title, or something that must not be lost."""

from pathlib import Path

import pytest

from companion.record import read_games
from companion.rules.pieces import Tile
from tests.companion.record.records import PLAYERS, game_of, refusal

FINISHED = (Path(__file__).parents[2] / "games" / "two-players.txt").read_text(encoding="utf-8")
UNFINISHED = PLAYERS + "c3\n"


@pytest.mark.parametrize("above", ["", UNFINISHED, FINISHED], ids=len)
@pytest.mark.parametrize(
    "title",
    [
        *("Black Friday", "Green's revenge", "Green's 2nd try", "Green wins", "Stone age"),
        *("Title: Boxing day", "Title: Game 2", "Played: at home", "Board: Goldsieber edition"),
        *("Players, scores and dates", "Date night", "Board 2", "Game2", "Round 3", "2.", "12"),
        *("26 12 2026", "1 2 2026", "2026-12-26", "26-Dec-26", "Saturday 19:30", "Game 2 of 3"),
        *("Series: 2", "Series: Christmas cup", "Spelers: Anna en Bo", "First game: at home"),
        *("No 2", "Green 2 - Yellow 1"),
    ],
)
def test_an_ordinary_title(above, title):
    assert read_games(f"{above}{title}\n{UNFINISHED}") == read_games(above + UNFINISHED)


@pytest.mark.parametrize("next_title", ["", "Game 2\n"])
@pytest.mark.parametrize(
    "last",
    [
        *("d6-3", "c 4", "c4!", "2. c4?", "(c4)", "c-4", "4c", "cc4", "yellowc4", "3d6"),
        *("yellow", "yellow stone", "stone", "+ 2", "- 2", "-2!", "2"),
        "yellow -33",
    ],
)
def test_a_mistyped_last_move_is_no_title(last, next_title):
    assert "line 3" in refusal(f"{UNFINISHED}{last}\n{next_title}{PLAYERS}")


@pytest.mark.parametrize(("last", "meant"), [("-3d6", "-3 d6"), ("+2c4", "+2 c4")])
def test_a_signed_value_may_touch_its_square(last, meant):
    assert read_games(f"{UNFINISHED}{last}\n{PLAYERS}")[0] == game_of(UNFINISHED + meant)


@pytest.mark.parametrize(
    "last", ["+2", "yellow 2", "2. 2", "tile +2", "yellow tile 2", "yellow plus 2"]
)
def test_a_tile_in_hand_above_another_game(last):
    assert read_games(f"{UNFINISHED}{last}\n{PLAYERS}")[0].in_hand == Tile(2)


@pytest.mark.parametrize("title", ["2", "Table B2"])
def test_what_could_be_a_move_is_a_title_only_below_a_full_board(title):
    assert len(read_games(f"1\n{FINISHED}\n{title}\n{UNFINISHED}")) == 2
    message = refusal(f"1\n{UNFINISHED}\n{title}\n{UNFINISHED}")
    assert f"line 5: it is unclear whether '{title}' is a move or the title" in message


def test_a_move_too_many_is_no_title():
    assert "already taken" in refusal(f"{FINISHED}c3\n{PLAYERS}")


@pytest.mark.parametrize("above", ["", UNFINISHED, FINISHED], ids=len)
@pytest.mark.parametrize(
    "header",
    [
        *("tile: dealt", "dat: 2026-12-26", "Dattum: 26.12.2026", "tiles dealt", "tile,dealt"),
        *("stacks: dealt", "gren: Anna", "board: scren", "Green: the rematch", "green: Anna"),
    ],
)
def test_what_may_be_meant_as_a_header_never_vanishes(above, header):
    line = above.count("\n") + 1
    assert f"line {line}: " in refusal(f"{above}{header}\n{UNFINISHED}")


def test_the_cause_is_named():
    assert "Write 'date:'" in refusal("dat: 2026-12-26\n" + PLAYERS)
    for above in "", UNFINISHED:
        assert "is a name or a title" in refusal(f"{above}Green: the rematch\n{PLAYERS}")


@pytest.mark.parametrize("players", ["- players: red, blue", "Spelers: rood en blauw"])
def test_a_game_without_moves_is_no_title(players):
    assert len(read_games(f"{PLAYERS}{players}\n{PLAYERS}")) == 3

from pathlib import Path

import pytest

from kiosk.commands import main

FINISHED = (Path(__file__).parents[2] / "games" / "two-players.txt").read_text(encoding="utf-8")
PLAYERS = "players: green, yellow\n"


@pytest.fixture
def suggest(tmp_path, capsys):
    def run(record, *options):
        (tmp_path / "game.txt").write_text(record, encoding="utf-8")
        status = main(["suggest", str(tmp_path / "game.txt"), *options])
        return status, *capsys.readouterr()

    return run


def test_one_line_a_game(suggest):
    stone = PLAYERS + "+4 b3\n+3 d3\n+3 c2\n+2 c4\n"
    tile = PLAYERS + "b3\nf6\nd3\nf1\nc2\na6\n+3\n"
    draw = PLAYERS + "".join(f"{column}{row}\n" for column in "abcd" for row in "1234")
    assert suggest(stone + tile + draw + FINISHED) == (0, "stone c3\n+3 c3\ndraw\nover\n", "")


def test_an_unknown_tile_is_laid_too(suggest):
    assert suggest(PLAYERS + "c3\n?\n")[1].startswith("? ")


def test_the_level_and_the_seed_decide(suggest):
    game = PLAYERS + "c3\nd5\n+2\n"
    assert suggest(game) == suggest(game, "--level", "hard", "--seed", "0")
    assert len({suggest(game, "--level", "easy", "--seed", str(n)) for n in range(-5, 5)}) > 4


def test_a_bad_game_prints_only_the_error(suggest):
    status, output, errors = suggest(FINISHED + PLAYERS + "c3\nc3\n")
    assert (status, output) == (1, "")
    assert "game.txt" in errors


@pytest.mark.parametrize("option", ["--level", "--seed"])
def test_a_wrong_option_is_a_wrong_call(suggest, option, capsys):
    with pytest.raises(SystemExit, match="2"):
        suggest(PLAYERS, option, "expert")
    assert option in capsys.readouterr().err

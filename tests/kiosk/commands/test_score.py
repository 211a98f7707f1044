import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from kiosk.commands import main

GAMES = Path(__file__).parents[2] / "games"
RESULTS = json.loads((GAMES / "results.json").read_text())
BEGUN = "players: green, yellow\ngreen: 李 Zoë\nc3\n+2 d3\n? a1\n"


def score(*words, given=b"", python=(), **environment):
    return subprocess.run(
        [sys.executable, *python, "-m", "kiosk", "score", *map(str, words)],
        input=given,
        capture_output=True,
        env=os.environ | environment,
        timeout=60,
    )


@pytest.fixture
def record(tmp_path):
    def saved(text):
        path = tmp_path / "game.txt"
        path.write_text(text, encoding="utf-8")
        return str(path)

    return saved


def test_every_sample_game_scores_as_it_should_and_without_kivy():
    assert set(RESULTS) == {path.name for path in GAMES.glob("*.txt")}
    done = score(*(GAMES / name for name in RESULTS), "--json", python=("-X", "importtime"))
    assert done.returncode == 0
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"finished": True, **result} for result in RESULTS.values()
    ]
    assert b"companion.record" in done.stderr
    assert b"kivy" not in done.stderr


def test_standard_input_in_any_encoding():
    done = score("-", "--json", given=BEGUN.encode("utf-16"))
    assert done.stdout.decode().splitlines() == [
        '{"finished": false, "to_move": "yellow", "scores": {"green": 2, "yellow": 0},'
        ' "winners": []}'
    ]
    assert (done.returncode, done.stderr) == (0, b"")


def test_one_bad_game_prints_only_the_error():
    done = score(
        GAMES / "dealt.txt", "-", given=(BEGUN + BEGUN + "李").encode(), PYTHONIOENCODING="ascii"
    )
    assert (done.returncode, done.stdout) == (1, b"")
    cause, _cure = done.stderr.decode().splitlines()
    assert cause.startswith("isis-osiris: standard input, line 11: ")


def test_a_terminal_that_lacks_a_letter_still_gets_the_result():
    done = score("-", given=BEGUN.encode(), PYTHONIOENCODING="cp1252")
    assert "2  ? Zoë (green)" in done.stdout.decode("cp1252")


def test_a_call_without_a_file_is_wrong():
    assert score().returncode == 2


def test_the_readable_result(record, capsys):
    path = record((GAMES / "shared-win.txt").read_text() + BEGUN)
    assert main(["score", path]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"{path}, game 1: yellow and violet share the win",
        *("    6  yellow", "    6  violet", "    3  green", "    2  black", ""),
        f"{path}, game 2: not finished, 3 of 36 squares taken, yellow to move, no value for a1",
        *("    2  李 Zoë (green)", "    0  yellow"),
    ]


def test_a_full_board_with_an_unknown_tile_has_no_winner_and_nobody_to_move(record, capsys):
    main(["score", "--json", record((GAMES / "dealt.txt").read_text().replace("+4", "?"))])
    facts = json.loads(capsys.readouterr().out)
    assert (facts["finished"], facts["to_move"], facts["winners"]) == (False, None, [])


def test_stars_are_given_to_those_who_guessed(record, capsys):
    guesses = "guesses-green: d3 +2, e3 -4, a1 +1, c3 +1, f6 +1\n"
    main(["score", "--json", record(BEGUN + "-1 e3\n" + guesses)])
    assert json.loads(capsys.readouterr().out)["stars"] == {"green": 3}

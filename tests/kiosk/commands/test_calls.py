"""Options as people type them, and output that cannot be written."""

import argparse
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from kiosk.commands import main, play

GAME = str(Path(__file__).parents[2] / "games" / "two-players.txt")
MAIN = "import sys; from kiosk.commands import main; sys.exit(main())"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("words", [["score", GAME], ["suggest", GAME], ["stats"]])
def test_a_full_disk_under_the_output(words, tmp_path):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-c", MAIN, *words, "--data", tmp_path]
        ended = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    [line] = ended.stderr.splitlines()
    assert line.startswith("isis-osiris: the output is incomplete")
    assert ended.returncode == 1


def test_an_option_may_stand_between_files(capsys):
    assert main(["score", GAME, "--json", GAME, "--data", "unused"]) == 0
    assert capsys.readouterr().out.count('{"finished": true') == 2


def test_a_file_may_begin_with_a_hyphen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("-a.txt").write_text("players: green, yellow")
    assert main(["score", "--", "-a.txt"]) == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--data", "here", "stats"], "a command goes before its options"),
        (["stats", "--jsno"], "unrecognized arguments: --jsno"),
    ],
)
def test_a_word_in_the_wrong_place_is_named(words, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert cause in capsys.readouterr().err


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"isis-osiris {version('isis-osiris')}\n"


def test_levels_and_colours_are_read_as_in_a_record(capsys):
    assert main(["suggest", GAME, "--level", "HARD"]) == 0
    parser = argparse.ArgumentParser()
    play.configure(parser)
    players = parser.parse_args(["--players", "purple,Groen"]).players
    assert [player.colour for player in players] == ["violet", "green"]


def test_play_refuses_a_file_for_its_data_but_not_a_folder_that_cannot_be_made(monkeypatch, capsys):
    monkeypatch.setattr(play, "launch", lambda *_, **__: 0)
    assert main(["play", "--data", GAME]) == 1
    assert f"{GAME}: this is not a folder" in capsys.readouterr().err
    assert main(["play", "--data", f"{GAME}/below"]) == 0

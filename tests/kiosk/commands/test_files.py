from pathlib import Path

import pytest

from companion.record import SIZE_LIMIT
from kiosk.commands.errors import CommandError
from kiosk.commands.files import games_by_file, games_in


def refusal(path):
    with pytest.raises(CommandError) as caught:
        games_in(str(path))
    assert len(str(caught.value).splitlines()) == 2
    return str(caught.value)


def test_a_missing_file(tmp_path):
    assert "no?where.txt: " in refusal(tmp_path / "no\nwhere.txt")
    assert "there is no such file" in refusal(tmp_path / "nowhere.txt")


def test_a_folder(tmp_path):
    assert refusal(tmp_path).startswith(f"{tmp_path}: this is a folder")


def test_a_file_that_may_not_be_read(tmp_path, monkeypatch):
    def forbidden(*_):  # Root may read anything, whatever its mode.
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "open", forbidden)
    assert "cannot be read (Permission denied)" in refusal(tmp_path / "game.txt")


@pytest.mark.parametrize(("size", "cause"), [(0, "no game"), (SIZE_LIMIT + 9, "larger than")])
def test_an_empty_file_and_a_huge_one(tmp_path, size, cause):
    path = tmp_path / "game.txt"
    with path.open("wb") as file:
        file.truncate(size)
    assert cause in refusal(path)


def test_standard_input_that_is_closed(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert refusal("-").startswith("standard input: there is no game")


def test_the_limit_on_games_holds_for_all_files_together(tmp_path):
    files = [tmp_path / "first.txt", tmp_path / "second.txt"]
    for file in files:
        file.write_text("spelers: groen, geel\n" * 50_001)
    with pytest.raises(CommandError, match=r"second\.txt: .* past 100,000"):
        games_by_file(map(str, files))

import itertools
import shutil
import signal
import subprocess
import sys

import pytest

from companion.storage.worker import AlreadyRunning
from tests.companion.storage.folders import ROOT, Kiosk, game, posix_only, stored, unplugged

pytestmark = posix_only


def scene(*words):
    return [sys.executable, "-m", "tests.companion.storage.scenes", *map(str, words)]


def run(command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("moves", [1, 36, 130])
def test_a_kill_frees_the_lock_and_loses_no_saved_move(tmp_path, moves):
    command = scene("play_for_ever", tmp_path)
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as child:
        try:
            *_, saved = itertools.islice(child.stdout, moves)
            with pytest.raises(AlreadyRunning):
                Kiosk(tmp_path)
            assert stored(tmp_path)
        finally:
            child.kill()
        saved = int([saved, *child.stdout][-1])
    with Kiosk(tmp_path) as kiosk:
        assert kiosk.news == ()
        *earlier, last = stored(tmp_path)
    assert earlier == [game(number) for number in range(len(earlier))]
    assert last == kiosk.resumed == game(len(earlier), len(last.moves))
    assert 36 * len(earlier) + len(last.moves) in (saved, saved + 1)


@pytest.mark.parametrize("rename", [1, 2, 3, 4, 5])
def test_a_kill_during_a_rescue_loses_nothing(tmp_path, rename):
    games = [game(number) for number in range(12)]
    unplugged(tmp_path, games[:-1], games[-1])
    database, wal = tmp_path / "history.sqlite3", tmp_path / "history.sqlite3-wal"
    database.write_bytes(bytes(100) + database.read_bytes()[100:])
    damaged = {database.read_bytes(), wal.read_bytes()}
    assert run(scene("die_in_rescue", tmp_path, rename)).returncode == -signal.SIGKILL
    with Kiosk(tmp_path) as kiosk:
        assert kiosk.resumed == games[-1]
    assert stored(tmp_path) == games
    assert damaged <= {file.read_bytes() for file in tmp_path.glob("damaged-*/*")}
    assert [file for file in tmp_path.iterdir() if file.is_file()] == [database]


def test_saving_catches_up_after_write_errors(tmp_path):
    done = run(scene("outgrow_the_size_limit", tmp_path))
    assert done.returncode == 0, done.stderr


def test_saving_catches_up_after_a_full_disk(tmp_path):
    mounted = 'mount -t tmpfs -o size=1m small "$0" && exec "$@"'
    small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", mounted, tmp_path]
    if not shutil.which("unshare") or run([*small_disk, "true"]).returncode:
        pytest.skip("cannot mount a small file system")
    done = run([*small_disk, *scene("fill_the_disk", tmp_path)])
    assert done.returncode == 0, done.stderr

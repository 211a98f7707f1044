"""Faults that need a process of their own: `python -m ...scenes SCENE FOLDER [NUMBER]`."""

import errno
import itertools
import os
import resource
import signal
import sys
from pathlib import Path

from companion.storage import worker
from companion.storage.faults import News, StorageFault
from tests.companion.storage.folders import Kiosk, game, stored, unplugged


def play_for_ever(folder):
    """Prints how many moves are known to be saved."""
    kiosk = Kiosk(folder)
    for count in itertools.count():
        kiosk.save(game(count // 36, count % 36 + 1), current=True)
        kiosk.wait()
        print(count + 1, flush=True)


def die_in_rescue(folder, at_rename):
    renames = itertools.count(1)

    def watch(event, _):
        if event == "os.rename" and next(renames) == int(at_rename):
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)
    Kiosk(folder).close()


def outgrow_the_size_limit(folder):
    with Kiosk(folder) as kiosk:
        kiosk.wait()
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1, usual[1]))
        _play_on(
            kiosk, StorageFault.FAILING, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        )
    assert stored(folder) == [game(2), game(3), game(4)]


def fill_the_disk(disk):
    """`disk` is a small file system of its own."""
    for moment in ("running", "first start", "start", "damaged start"):
        folder = disk / moment
        folder.mkdir()
        if moment != "first start":
            unplugged(folder, [game(1)], game(2, 5))
            (folder / "history.sqlite3-shm").unlink()
        if moment == "damaged start":
            (folder / "history.sqlite3").write_bytes(b"")
        if moment == "running":
            kiosk = Kiosk(folder)
            kiosk.wait()
        _use_up(disk / "ballast")
        if moment != "running":
            kiosk = Kiosk(folder)
        with kiosk:
            assert kiosk.resumed == (None if moment == "first start" else game(2, 5)), moment
            _play_on(kiosk, StorageFault.FULL, (disk / "ballast").unlink)
            assert kiosk.news == ((News.DAMAGED,) if moment == "damaged start" else ()), moment
        assert stored(folder) == [game(1), game(2), game(3), game(4)][moment == "first start" :]


def _use_up(file):
    try:
        file.write_bytes(bytes(4_000_000))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise


def _play_on(kiosk, trouble, relieve):
    for number in (2, 3, 4):
        kiosk.save(game(number), current=True)
    assert kiosk.next_report() is trouble
    relieve()
    while (report := kiosk.next_report()) is not None:
        assert report is trouble
    kiosk.wait()


if __name__ == "__main__":
    worker.RETRY, worker.STALL = 0.02, 600
    scene, folder, *numbers = sys.argv[1:]
    globals()[scene](Path(folder), *numbers)

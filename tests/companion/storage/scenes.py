"""Faults that need a process of their own: `python -m ...scenes SCENE FOLDER [NUMBER]`."""

import errno
import itertools
import os
import resource
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from companion.storage import worker
from companion.storage.connection import Database
from companion.storage.errors import StorageFault
from companion.storage.store import Store
from tests.companion.storage.folders import AwaitedWorker, game, garble_version, stored, unplugged


def play_for_ever(folder):
    """Prints how many moves are known to be saved."""
    kiosk = AwaitedWorker(folder)
    for count in itertools.count():
        kiosk.save(game(count // 36, count % 36 + 1), current=True)
        kiosk.wait()
        print(count + 1, flush=True)


def die_at_every_step(folder):
    """Opens copies of `folder / "0"`, each killed one step later, until one gets to the end.

    A step is three pages of a backup, the closing of a connection, or a change to the folder.
    """
    for number in itertools.count(1):
        shutil.copytree(folder / "0", folder / str(number))
        if not os.fork():
            _die_at_step(number)
            with closing(Database(folder / str(number))) as database:
                database.do(Store.count)
            os._exit(0)
        if (status := os.waitstatus_to_exitcode(os.wait()[1])) != -signal.SIGKILL:
            sys.exit(status)


def _die_at_step(number):
    steps = itertools.count(1)

    def step(*_):
        if next(steps) == number:
            os.kill(os.getpid(), signal.SIGKILL)

    class Watched(sqlite3.Connection):
        def backup(self, target):
            super().backup(target, pages=3, progress=step)

        def close(self):
            step()
            super().close()

    sqlite3.connect = partial(sqlite3.connect, factory=Watched)
    sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove", "os.mkdir") and step())


def outgrow_the_size_limit(folder):
    with AwaitedWorker(folder) as kiosk:
        kiosk.settle()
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
            garble_version(folder)
        if moment == "running":
            kiosk = AwaitedWorker(folder)
            kiosk.settle()
        _use_up(disk / "ballast")
        if moment != "running":
            kiosk = AwaitedWorker(folder)
        with kiosk:
            assert kiosk.resumed == (None if moment == "first start" else game(2, 5)), moment
            _play_on(kiosk, StorageFault.FULL, (disk / "ballast").unlink)
            assert kiosk.recoveries == (moment == "damaged start"), moment
        assert stored(folder) == [game(1), game(2), game(3), game(4)][moment == "first start" :]


def _use_up(file):
    try:
        file.write_bytes(bytes(4_000_000))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise


def _play_on(kiosk, fault, relieve):
    for number in (2, 3, 4):
        kiosk.save(game(number), current=True)
    assert kiosk.next_report() is fault
    relieve()
    while (report := kiosk.next_report()) is not None:
        assert report is fault
    kiosk.wait()


if __name__ == "__main__":
    worker.RETRY, worker.STALL = 0.02, 600
    scene, folder, *numbers = sys.argv[1:]
    globals()[scene](Path(folder), *numbers)

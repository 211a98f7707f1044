import random
import shutil
from contextlib import closing

import pytest

from companion.storage.database import salvaged
from companion.storage.faults import News
from companion.storage.store import Store
from tests.companion.storage.folders import (
    PATIENCE,
    Kiosk,
    files_in,
    fill,
    game,
    named,
    posix_only,
    stored,
    unplugged,
)

PAGE = 4096
DATABASE, WAL = "history.sqlite3", "history.sqlite3-wal"
EARLIER = [game(number) for number in range(40)]
LATEST = game(40, 7)
ROUNDS = 40


def overwrite(file, offset, content):
    with file.open("r+b") as damaged:
        damaged.seek(offset)
        damaged.write(content)


def cut(file, size):
    file.write_bytes(file.read_bytes()[:size])


def page_of(file, played):
    return file.read_bytes().index(f"id: {played.id}\n".encode()) // PAGE * PAGE


# Each with the fewest earlier games that must survive it. A page holds about six.
DAMAGE = {
    "header": (lambda file: overwrite(file, 0, b"x" * 100), 40),
    "version": (lambda file: overwrite(file, 60, b"x" * 8), 40),
    "schema": (lambda file: overwrite(file, PAGE - 400, b"\xff" * 300), 40),
    "all roots": (lambda file: overwrite(file, 0, bytes(7 * PAGE)), 40),
    "one page": (lambda file: overwrite(file, page_of(file, EARLIER[9]), bytes(PAGE)), 33),
    "cut short": (lambda file: cut(file, 10 * PAGE + 99), 15),
    "emptied": (lambda file: cut(file, 0), 0),
    "noise": (lambda file: file.write_bytes(random.Random(1).randbytes(20 * PAGE)), 0),
}


@pytest.mark.parametrize("live_wal", [False, True])
@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_moved_aside_unchanged_and_the_rest_is_kept(tmp_path, kind, live_wal):
    damage, survivors = DAMAGE[kind]
    unplugged(tmp_path, EARLIER, LATEST) if live_wal else fill(tmp_path, EARLIER)
    damage(tmp_path / DATABASE)
    before = files_in(tmp_path)
    with Kiosk(tmp_path) as kiosk:
        assert kiosk.news == (News.DAMAGED,)
        if live_wal:
            assert (kiosk.resumed, kiosk.settings) == (LATEST, {"language": "nl"})
        kiosk.save(game(99), current=True)
    aside = files_in(tmp_path / "damaged-1")
    assert aside.keys() == before.keys()
    assert (aside[DATABASE], aside.get(WAL)) == (before[DATABASE], before.get(WAL))
    kept = stored(tmp_path)
    assert kept == [each for each in [*EARLIER, LATEST, game(99)] if each in kept]
    assert len(kept) >= survivors + live_wal + 1
    with Kiosk(tmp_path) as kiosk:
        assert (kiosk.news, kiosk.resumed) == ((), game(99))


@pytest.mark.parametrize("kind", ["database gone", "wal overwritten"])
def test_a_wal_that_sqlite_would_drop_is_read(tmp_path, kind):
    unplugged(tmp_path, EARLIER, LATEST)
    if kind == "database gone":
        (tmp_path / DATABASE).unlink()
    else:
        overwrite(tmp_path / WAL, 0, b"x" * 32)
    wal = (tmp_path / WAL).read_bytes()
    with Kiosk(tmp_path) as kiosk:
        assert (kiosk.news, kiosk.resumed) == ((News.DAMAGED,), LATEST)
    assert (tmp_path / "damaged-1" / WAL).read_bytes() == wal


def test_a_write_that_was_cut_off_is_no_damage(tmp_path):
    unplugged(tmp_path, EARLIER, LATEST)
    cut(tmp_path / WAL, -100)
    with Kiosk(tmp_path) as kiosk:
        assert (kiosk.news, kiosk.resumed) == ((), None)
    assert stored(tmp_path) == EARLIER


def test_a_second_rescue_leaves_the_first_one_s_files(tmp_path):
    for content in (b"first", b"second"):
        (tmp_path / DATABASE).write_bytes(content)
        assert Kiosk(tmp_path).close(PATIENCE)
    assert files_in(tmp_path / "damaged-1") == {DATABASE: b"first"}
    assert files_in(tmp_path / "damaged-2") == {DATABASE: b"second"}


def test_salvage_finds_the_longest_names_and_no_deleted_or_outdated_game(tmp_path):
    longest = game(50, setup=named(*(sign * 60 for sign in "🐈🐊🐍🐪")))
    fill(tmp_path, [*EARLIER, longest])
    with Kiosk(tmp_path) as kiosk:
        for length in range(1, 37):
            for number in (60, 61, 62):
                kiosk.save(game(number, length), current=True)
                kiosk.wait()
        for each in EARLIER[5:]:
            kiosk.forget(each.id)
        kiosk.wait()
        with closing(salvaged(tmp_path)) as store:
            found = [store.load(id) for id in store.ids()]
            assert store.current() == game(62)
    assert found == [*EARLIER[:5], longest, game(60), game(61), game(62)]


@posix_only
@pytest.mark.parametrize("found_by", ["question", "write"])
def test_damage_while_running_is_rescued_with_the_game_in_play(tmp_path, found_by):
    unplugged(tmp_path, EARLIER, LATEST)
    Kiosk(tmp_path).close(PATIENCE)
    file = tmp_path / DATABASE
    with Kiosk(tmp_path) as kiosk:
        kiosk.remember("pace", 2)
        kiosk.answer(lambda store: store.connection.execute("PRAGMA shrink_memory"))
        overwrite(file, page_of(file, LATEST), b"x" * PAGE)
        kiosk.answer(lambda store: store.connection.execute("PRAGMA shrink_memory"))
        before = files_in(tmp_path)
        if found_by == "write":
            kiosk.save(game(41), current=False)
        assert len(kiosk.answer(lambda store: store.page(0, 99))) >= 34
        assert kiosk.answer(Store.current) == LATEST
        assert kiosk.answer(Store.settings) == {"language": "nl", "pace": 2}
        assert kiosk.news == (News.DAMAGED,)
    assert (game(41) in stored(tmp_path)) == (found_by == "write")
    aside = files_in(tmp_path / "damaged-1")
    assert (aside[DATABASE], aside[WAL]) == (before[DATABASE], before[WAL])


@posix_only
def test_a_folder_deleted_while_running_is_made_again_with_the_game_in_play(tmp_path):
    with Kiosk(tmp_path / "games") as kiosk:
        kiosk.save(LATEST, current=True)
        kiosk.wait()
        shutil.rmtree(tmp_path / "games")
        kiosk.remember("pace", 2)
    with Kiosk(tmp_path / "games") as kiosk:
        assert (kiosk.resumed, kiosk.settings) == (LATEST, {"pace": 2})


def test_after_any_damage_the_kiosk_starts_and_saves(tmp_path):
    unplugged(tmp_path / "sound", EARLIER[:12], LATEST)
    for seed in range(ROUNDS):
        rng, folder = random.Random(seed), tmp_path / "damaged"
        shutil.copytree(tmp_path / "sound", folder)
        for _ in range(rng.randint(1, 4)):
            file = folder / rng.choice([DATABASE, DATABASE, WAL])
            page = rng.randrange(file.stat().st_size // PAGE) * PAGE
            offset = page + rng.choice([rng.randrange(120), rng.randrange(PAGE)])
            overwrite(file, offset, rng.randbytes(rng.choice([1, 1, 8, 500, PAGE])))
        with Kiosk(folder) as kiosk:
            kiosk.save(game(99), current=True)
            assert kiosk.answer(lambda store: (store.page(0, 99), store.names())), seed
            assert kiosk.reports.empty(), seed
        with Kiosk(folder) as kiosk:
            assert kiosk.resumed == game(99), seed
        shutil.rmtree(folder)

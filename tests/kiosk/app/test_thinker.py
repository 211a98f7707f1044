import os
import subprocess
import sys
import threading
from queue import SimpleQueue

import pytest

from companion.computer import child
from companion.computer.child import Child, ChildError
from companion.computer.choice import choose
from companion.computer.thinker import Thinker
from companion.rules.setup import Level
from companion.rules.totals import scores
from tests.companion.computer.boards import game_by_chance, game_of

LONG = 120
"""Seconds. Only a test that fails waits so long."""
GAME = game_of("c3, -2 c4, +3 e2, e3, +1")
FINISHED = game_by_chance(0)


@pytest.fixture
def children(monkeypatch):
    """Every process that gets started."""
    started, start = [], child._start

    def recorded():
        started.append(start())
        return started[-1]

    monkeypatch.setattr(child, "_start", recorded)
    return started


@pytest.fixture
def thinker(children):
    thinker = Thinker()
    yield thinker
    thinker.close()


def thought(thinker, level=Level.MEDIUM, seed=0):
    replies = SimpleQueue()
    thinker.think(GAME, level, seed, replies.put)
    return replies.get(timeout=LONG)


def test_one_child_started_on_first_use_replies_as_choose_does(thinker, children):
    assert children == []
    for level in Level:
        assert thought(thinker, level, seed=7) == choose(GAME, level, seed=7)
    assert len(children) == 1


def test_the_caller_does_not_wait_for_the_child_to_start(thinker, monkeypatch):
    start, returned, replies = child._start, threading.Event(), SimpleQueue()
    monkeypatch.setattr(child, "_start", lambda: returned.wait(LONG) and start())
    thinker.think(GAME, Level.EASY, 0, lambda _: replies.put(threading.current_thread()))
    assert replies.empty()
    returned.set()
    assert replies.get(timeout=LONG) is not threading.current_thread()


def test_a_review_reports_its_progress_and_survives_the_death_of_the_child(thinker, children):
    steps, replies = [], SimpleQueue()

    def progress(done):
        steps.append(done)
        if len(steps) == 30:
            children[0].kill()

    thinker.review(FINISHED, progress, replies.put)
    review = replies.get(timeout=LONG)
    assert steps == [moves / 36 for moves in range(1, 37)]
    assert {colour: points[-1] for colour, points in review.expected.items()} == scores(FINISHED)
    assert len(children) == 2


def test_an_unfinished_game_gets_no_review(thinker):
    news = SimpleQueue()
    thinker.review(GAME, news.put, news.put)
    assert news.get(timeout=LONG) is None


def test_a_move_cancelled_while_the_child_is_at_it_gets_no_reply(thinker, monkeypatch):
    call, cancelled, replies = Child.call, threading.Event(), []

    def cancelled_meanwhile(*arguments):
        answer = call(*arguments)
        if not cancelled.is_set():
            thinker.cancel()
            cancelled.set()
        return answer

    monkeypatch.setattr(Child, "call", cancelled_meanwhile)
    thinker.think(GAME, Level.EASY, 0, replies.append)
    assert cancelled.wait(LONG)
    thought(thinker)
    assert replies == []


def test_a_new_request_does_not_wait_for_the_rest_of_a_review(thinker, monkeypatch):
    call, calls, news = Child.call, [], SimpleQueue()
    monkeypatch.setattr(Child, "call", lambda *words: calls.append(words) or call(*words))
    thinker.review(FINISHED, lambda _: thinker.think(GAME, Level.EASY, 0, news.put), news.put)
    assert news.get(timeout=LONG) == choose(GAME, Level.EASY, 0)
    assert len(calls) == 2


def test_a_callback_that_fails_does_not_stop_the_thinker(thinker, caplog):
    failed = threading.Event()
    thinker.think(GAME, Level.EASY, 0, lambda _: failed.set() or 1 / 0)
    assert failed.wait(LONG)
    assert thought(thinker) == choose(GAME, Level.MEDIUM, 0)
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("broken", ["python", "numpy"])
def test_without_a_working_child_there_is_a_move_but_no_review(
    broken, thinker, monkeypatch, tmp_path
):
    if broken == "python":
        monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    else:
        (tmp_path / "numpy.py").write_text("raise ImportError('damaged')")
        monkeypatch.syspath_prepend(tmp_path)
    assert thought(thinker, Level.HARD) == choose(GAME, Level.MEDIUM, 0)
    news = SimpleQueue()
    thinker.review(FINISHED, news.put, news.put)
    assert news.get(timeout=LONG) is None


def test_a_child_that_hangs_is_given_up(children, monkeypatch):
    monkeypatch.setattr(child, "PATIENCE", 0.05)
    with pytest.raises(ChildError):
        Child().call("time:sleep", LONG)
    assert children[0].returncode


def test_closing_ends_the_child(thinker, children):
    thought(thinker)
    thinker.close()
    thinker.close()
    assert children[0].wait(LONG)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes")
def test_the_child_gives_way_to_its_parent():
    other = Child()
    assert other.call("os:nice", 0) == min(19, os.nice(0) + child.NICENESS)
    other.close()


PARENT = """
import queue, sys
from companion.computer.thinker import Thinker
from companion.record import read_games
from companion.rules.setup import Level

print("main module", file=sys.stderr)
(game,), replies = read_games(b"players: green, yellow\\nc3", "test"), queue.SimpleQueue()
thinker = Thinker()
thinker.think(game, Level.HARD, 0, replies.put)
replies.get()
print("numpy" in sys.modules, flush=True)
thinker.think(game, Level.HARD, 1, replies.put)
sys.stdin.read()
"""


def test_the_parent_is_spared_numpy_runs_once_and_takes_the_child_along_when_killed(tmp_path):
    (tmp_path / "parent.py").write_text(PARENT)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, tmp_path / "parent.py"], text=True, **pipes) as parent:
        imported_numpy = parent.stdout.readline()
        parent.kill()
        # The child shares this pipe, which therefore ends only when the child has ended.
        _, errors = parent.communicate(timeout=LONG)
    assert imported_numpy == "False\n"
    assert errors == "main module\n"

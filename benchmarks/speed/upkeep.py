"""What the kiosk costs while it runs: CPU time and memory."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from benchmarks.speed.bench import SETTLING, App, Bench
from benchmarks.speed.figures import Aside, Figure, Line, Samples, in_turns, percentile
from benchmarks.speed.frames import frames_after
from benchmarks.speed.games import random_game, taps_of, targets
from benchmarks.speed.process import Process
from companion.rules.pieces import STONE
from companion.table.intents import Press
from companion.table.reckoning import COUNTDOWN

_WATCHED = 3.0  # seconds
_STEP = 0.7  # seconds for each step of the scoring
_HALF = 18  # moves


def scoring_frame(bench: Bench) -> Iterator[Line]:
    file = bench.folder / "frames.json"

    def kiosk(seed: int) -> Samples:
        game = random_game(seed)
        start, step_on = targets(game)["Start the scoring"], targets(game, Press.STEP_ON)["Next"]
        stones = sum(move.piece == STONE for move in game.moves)
        with bench.kiosk(bench.data(game, pace="slow"), "frames", file):
            began = time.monotonic() + COUNTDOWN - _STEP
            bench.screen.tap(start)
            time.sleep(COUNTDOWN)
            for _ in range(stones + len(game.setup.players)):
                time.sleep(_STEP)
                bench.screen.tap(step_on)
        return frames_after(began, file)

    def bare(_round: int) -> Samples:
        with bench.bare("move", file):
            time.sleep(0.5)
            began = time.monotonic()
            time.sleep(2 * _WATCHED)
        return frames_after(began, file)

    rounds = in_turns(bench.rounds, kiosk, bare)
    yield Figure("CPU time of a scoring frame, 99th percentile", rounds, "ms", 1.5, percentile(99))
    yield Figure("– median", rounds, "ms", None)


def waiting(bench: Bench) -> Iterator[Line]:
    data = bench.data(random_game(0).before(_HALF))
    yield from _cpu(bench, "CPU while waiting for a move", 1.1, lambda: bench.kiosk(data))


def dimmed(bench: Bench) -> Iterator[Line]:
    data = bench.data(random_game(0).before(_HALF))
    yield from _cpu(bench, "CPU while dimmed", 0.3, lambda: bench.kiosk(data, "dim"))


def _cpu(
    bench: Bench, what: str, limit: float, start: Callable[[], AbstractContextManager[App]]
) -> Iterator[Line]:
    children = defaultdict(list)

    def kiosk(_round: int) -> Samples:
        with start() as app:
            time.sleep(SETTLING)
            shares = _shares_of_a_core({"kiosk": app.process, **app.process.children})
        for job in sorted(shares.keys() - {"kiosk"}):
            children[job].append(shares[job])
        return [shares["kiosk"]]

    def bare(_round: int) -> Samples:
        with bench.bare() as app:
            time.sleep(0.5)
            return [_shares_of_a_core({"bare": app.process})["bare"]]

    yield Figure(f"{what}, of one core", in_turns(bench.rounds, kiosk, bare), "%", limit)
    for job, shares in children.items():
        yield Aside(f"– beside it, the {job} child", shares, "%")


def _shares_of_a_core(processes: dict[str, Process]) -> dict[str, float]:
    before = {name: process.cpu_seconds for name, process in processes.items()}
    time.sleep(_WATCHED)
    return {name: (it.cpu_seconds - before[name]) / _WATCHED for name, it in processes.items()}


def memory(bench: Bench) -> Iterator[Line]:
    children = defaultdict(list)

    def kiosk(seed: int) -> Samples:
        game = random_game(seed)
        where = targets(game.before(0))
        with bench.kiosk(bench.data(game.before(0))) as app:
            time.sleep(SETTLING)
            for name in taps_of(game.moves[:_HALF]):
                bench.screen.tap(where[name])
            for job, child in sorted(app.process.children.items()):
                children[job].append(child.resident_bytes)
            return [app.process.resident_bytes]

    def bare(_round: int) -> Samples:
        with bench.bare() as app:
            time.sleep(0.5)
            return [app.process.resident_bytes]

    yield Figure("resident memory, in mid-game", in_turns(bench.rounds, kiosk, bare), "MiB", 1.25)
    for job, sizes in children.items():
        yield Aside(f"– beside it, the {job} child", sizes, "MiB")

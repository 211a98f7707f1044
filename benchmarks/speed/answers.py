"""How long a player waits: for the board, for a tap to show, and for a value to be spoken."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.speed.bench import BARE_BUTTONS, SETTLING, Bench
from benchmarks.speed.ear import Ear, listening
from benchmarks.speed.figures import Figure, Line, Rounds, Samples, in_turns, percentile
from benchmarks.speed.games import random_game, taps_of, targets
from benchmarks.speed.screen import Point
from benchmarks.speed.watch import Unmeasured
from companion.rules.setup import Level
from kiosk.language import Language
from kiosk.voice.packs import Pack

STARTS_A_ROUND = 3
_VALUES_A_ROUND = 5
_chance = Random(0)


def start(bench: Bench) -> Iterator[Line]:
    def bare(_round: int) -> Iterator[float]:
        for _ in range(STARTS_A_ROUND):
            with bench.bare() as app:
                bench.screen.tap(BARE_BUTTONS[0])
                yield time.monotonic() - app.started

    rounds = in_turns(bench.rounds, lambda _: starts(bench), lambda number: [*bare(number)])
    yield Figure("start to the first tap answered, with a game to resume", rounds, "ms", 1.3)


def starts(bench: Bench, history: Path | None = None) -> Samples:
    whole = replace(random_game(0), id="resumed")
    game, seconds = whole.before(18), []
    free_square = targets(game)[str(whole.moves[18].square)]
    for _ in range(STARTS_A_ROUND):
        with bench.kiosk(bench.data(game, history)) as app:
            bench.screen.tap(free_square)
            seconds.append(time.monotonic() - app.started)
    return seconds


def tap(bench: Bench) -> Iterator[Line]:
    rounds = _taps_in_turns(bench, thinking=False)
    yield Figure("tap to pixels under load, 95th percentile", rounds, "ms", 1.2, percentile(95))
    yield Figure("– median", rounds, "ms", None)


def tap_while_thinking(bench: Bench) -> Iterator[Line]:
    rounds = _taps_in_turns(bench, thinking=True)
    yield Figure("the same while the computer thinks", rounds, "ms", 1.5, percentile(95))
    yield Figure("– median", rounds, "ms", None)


def _taps_in_turns(bench: Bench, *, thinking: bool) -> Rounds:
    """The bare app is spared the load."""

    def bare(_round: int) -> Samples:
        with bench.bare():
            time.sleep(0.5)
            return [_tap_soon(bench, point) for point in BARE_BUTTONS]

    with listening(bench.env) as ear:
        return in_turns(bench.rounds, lambda seed: _game_tapped(bench, ear, seed, thinking), bare)


def _game_tapped(bench: Bench, ear: Ear, seed: int, thinking: bool) -> Samples:
    """Only those taps count at which the load is seen to be there."""
    game = random_game(seed)
    where = targets(game.before(0))
    if thinking:  # In every seat, so that each tap sets it thinking again.
        players = tuple(replace(player, computer=Level.HARD) for player in game.setup.players)
        game = replace(game, setup=replace(game.setup, players=players))
    syncs, seconds = bench.folder / "syncs", []
    with bench.kiosk(bench.data(game.before(0)), env=bench.slow_card(syncs)) as app:
        time.sleep(SETTLING)
        syncs.write_bytes(b"")
        sent = bench.sent_to_the_strip
        computer = app.process.children.get("computer")
        for name in taps_of(game.moves):
            _pause()
            loaded = ear.hears_speech and (not thinking or (computer and computer.is_busy))
            answer = bench.screen.tap(where[name])
            if loaded:
                seconds.append(answer)
        if not (seconds and syncs.read_bytes() and bench.sent_to_the_strip > sent):
            raise Unmeasured("the voice, the computer, the slow card or the strip was not at work")
    return seconds


def first_sound(bench: Bench) -> Iterator[Line]:
    game = random_game(0).before(0)

    def kiosk(_round: int) -> Samples:
        with bench.kiosk(bench.data(game)):
            time.sleep(SETTLING)
            return _sounds(bench, ear, targets(game)["+3"])

    def bare(_round: int) -> Samples:
        with bench.bare("speak", Pack(Language.ENGLISH).files("plus-3")[0]):
            time.sleep(SETTLING)
            return _sounds(bench, ear, BARE_BUTTONS[0])

    with listening(bench.env) as ear:
        rounds = in_turns(bench.rounds, kiosk, bare)
    yield Figure("value tapped to its first sound, median", rounds, "ms", 0.5)


def _sounds(bench: Bench, ear: Ear, point: Point) -> Samples:
    seconds = []
    for _ in range(_VALUES_A_ROUND):
        ear.wait_for_silence()
        _pause()
        with bench.screen.finger_on(point) as touched:
            seconds.append(ear.first_sound_after(touched) - touched)
    return seconds


def _tap_soon(bench: Bench, point: Point) -> float:
    _pause()
    return bench.screen.tap(point)


def _pause() -> None:
    """Uneven, so that taps fall anywhere within a frame, and some within an animation."""
    time.sleep(_chance.uniform(0.08, 0.2))

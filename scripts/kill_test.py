"""Kills the real kiosk at random moments of games, and counts the moves that it loses.

    .venv/bin/python -m scripts.kill_test [--kills 200] [--seed 0]

Each restart is held against the last picture before the kill. The exit status is 1 if more than
one move was lost, or a state came back that never existed. It needs Xvfb and xdotool.
"""

import argparse
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from companion.rules.game import Game, Move
from companion.rules.pieces import STONE, Colour, Tile
from companion.rules.setup import Player, Setup, Tiles
from companion.rules.squares import SQUARES
from companion.rules.turns import tally, undrawn
from companion.table.playback import moments
from tests.window.desktop import Desktop
from tests.window.pointer_user import PointerUser, shown_board

SHARE_IN_THE_START = 0.1
TAPS_A_BURST = 10
SECONDS_A_TAP = 0.045


class Kill(NamedTuple):
    during: str
    moves_lost: int
    """Below zero, moves came back that had not been shown yet."""
    draw_lost: bool


def random_game(chance: Random) -> Game:
    colours = chance.sample(list(Colour), chance.randint(2, 4))
    game = Game(Setup(tuple(map(Player, colours)), chance.choice(list(Tiles))))
    for square in chance.sample(SQUARES, len(SQUARES)):
        count = tally(game)
        colour = count.to_move
        tiles, stones = count.tiles_left(colour), count.stones_left(colour)
        draws = chance.randrange(tiles + stones) < tiles
        piece = Tile(chance.choice(undrawn(game))) if draws else STONE
        game = game.after(Move(colour, piece, square))
    return game


def kills(
    desktop: Desktop, chance: Random, *, opening: int = 0, taps_a_burst: int = TAPS_A_BURST
) -> Iterator[Kill]:
    """Yields kills without end. The restart after one kill is the start before the next.

    No kill comes before the first `opening` moves of a game have been stored.
    """
    user = PointerUser(desktop)
    while True:
        states = moments(random_game(chance))
        setup, earlier = states[0].setup, desktop.stored()
        began = time.monotonic()
        desktop.start(
            "--language", "en", "--players", ",".join(setup.colours), "--tiles", setup.tiles
        )
        start_takes = time.monotonic() - began
        desktop.until(lambda: len(desktop.stored()) > len(earlier))  # noqa: B023
        at = next(at for at, state in enumerate(states) if len(state.moves) == opening)
        desktop.type(_keys(states[1 : at + 1]))
        desktop.until(lambda: len(desktop.stored()[-1].moves) == opening)
        user.sees_game(states[at])  # On a busy machine the store can be ahead of the screen.
        while not states[at].full:
            if chance.random() < SHARE_IN_THE_START:
                during, shown = "start", states[at]
                desktop.stop()
                desktop.launch()
                time.sleep(chance.uniform(0, start_takes))
                desktop.kill()
            else:
                burst = states[at : at + 1 + taps_a_burst]
                during, shown = "play", _kill_in_play(desktop, user, burst, chance)
            desktop.start()
            *others, back = desktop.stored()
            assert others == earlier, "an earlier game has changed"
            back = replace(back, id="", date=None, ended=None)
            assert back in states[at:], f"a state came back that did not exist: {back}"
            user.sees_game(back)
            at = states.index(back)
            lost = len(shown.moves) - len(back.moves)
            yield Kill(during, lost, bool(shown.in_hand) and at < states.index(shown))
        desktop.press("Return")
        desktop.until(lambda: desktop.current() is None)
        desktop.stop()


def _kill_in_play(desktop: Desktop, user: PointerUser, states: list[Game], chance: Random) -> Game:
    """Types from the first state towards the last. Gives the one that showed at the kill."""
    typing = threading.Thread(target=desktop.type, args=[_keys(states[1:])])
    typing.start()
    time.sleep(chance.uniform(0, SECONDS_A_TAP * (len(states) + 1)))
    # A killed process takes its window along, so it is frozen first and never runs again.
    with desktop.frozen():
        desktop.picture()  # The X server first draws whatever it has been sent.
        board = user.read_board()
        desktop.kill()
    typing.join()
    shown = [state for state in states if shown_board(state) == board]
    assert shown, f"the screen showed a state that did not exist: {board}"
    return shown[0]


def _keys(states: list[Game]) -> str:
    return "".join(str(state.in_hand or state.moves[-1].square) for state in states)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as desktop:
        endless = kills(desktop, Random(arguments.seed))
        done = [next(endless) for _ in range(arguments.kills)]
        games, errors = desktop.stored(), desktop.errors
    moves = sum(len(game.moves) for game in games)
    seconds = time.monotonic() - began
    print(f"{len(done)} kills in {len(games)} games of {moves} moves in all, in {seconds:.0f} s")
    for (during, lost), count in sorted(Counter(kill[:2] for kill in done).items()):
        outcome = f"{lost} moves lost" if lost >= 0 else f"{-lost} moves ahead of the screen"
        print(f"{count:5} in the {during}: {outcome}")
    print(f"{sum(kill.draw_lost for kill in done):5} lost the tile that was shown in hand")
    print(f"{len(errors):5} lines of traceback", *errors, sep="\n")
    return int(bool(errors) or any(kill.moves_lost > 1 for kill in done))


if __name__ == "__main__":
    sys.exit(main())

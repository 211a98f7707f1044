"""Fuzzes the readers of records and of config.toml. It needs atheris, which runs on Linux.

    uv run --with atheris scripts/fuzz_records.py -max_total_time=180

Options go to libFuzzer. An input that fails is saved as crash-* in the current folder.
"""

import sys
import tempfile
from pathlib import Path

import atheris  # type: ignore[import-untyped]

with atheris.instrument_imports(include=["companion", "kiosk.config"]):
    from companion.record import RecordError, read_games, write_game
    from kiosk.config import parse_config

GAMES = Path(__file__).parents[1] / "tests" / "games"
PLAYERS = "players: green, yellow\n"
SEEDS = (
    PLAYERS + 'green: "c3"\n"yellow:";"Zoë ""Z"""\ndate: 26 Dec 2026\n1. c3\n2) d3 -3\n+4',
    PLAYERS + "ended: 2026-12-26T19:30:00+01:00\nid: a1\ncomputer: yellow hard\nboard: screen",
    PLAYERS + "irregular: yes\nconfirmed: a1\nyellow +4 a1\nyellow +4 a2\nturn: yellow\n?",
    PLAYERS + "green +2 ? . . yellow\n" + ". . . . . .\n" * 5 + "Game 2\n" + PLAYERS,
    PLAYERS + "tiles: dealt\npractice: yes\n1 a1\n2 a2\n3 a3\n4 a4\n5 a5",
    PLAYERS + 'notes,square,piece,colour,no\n"a, b",c3,stone,green,1\n,d3,-3,yellow,2',
    '[strip]\ndriver = "spi"\nleds = 30\npin = 10\norder = "GRB"\nmax_milliamps = 400',
    'strip = {reversed = true}\n[buttons]\nundo = 17\n[display]\nrotation: 90\n[sound]\ndevice="a"',
)


def check(data: bytes) -> None:
    """Every input is read or plainly refused, and what is read survives being written."""
    config = parse_config(data, Path("config.toml"))
    assert not config.strip.mistakes()
    messages = list(config.faults)
    try:
        games = read_games(data)
    except RecordError as error:
        messages.append(str(error))
    else:
        assert read_games("".join(map(write_game, games)).encode()) == games
    for message in messages:
        cause, cure = message.split("\n")
        assert (cause + cure).isprintable()


def main() -> None:
    seeds = [seed.encode() for seed in SEEDS] + [path.read_bytes() for path in GAMES.glob("*.txt")]
    # libFuzzer ends the process itself, so this folder is left to the system to clear.
    corpus = Path(tempfile.mkdtemp(prefix="isis-osiris-fuzz-"))
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    atheris.Setup([sys.argv[0], "-timeout=5", "-max_len=2000", *sys.argv[1:], str(corpus)], check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()

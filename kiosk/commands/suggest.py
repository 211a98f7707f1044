"""`isis-osiris suggest`: the computer's move in each game of a record file."""

import argparse

from companion.computer.choice import choose
from companion.rules.game import Game
from companion.rules.pieces import STONE
from companion.rules.setup import Level
from kiosk.commands.files import accept_data_option, games_in


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record; - is standard input")
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[level.value for level in Level],
        default=Level.HARD,
        help="how well the computer plays (default: %(default)s)",
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=0,
        metavar="N",
        help="the same seed gives the same move (default: %(default)s)",
    )
    accept_data_option(parser)


def run(arguments: argparse.Namespace) -> int:
    for game in games_in(arguments.file):
        print(_suggestion(game, Level(arguments.level), arguments.seed), flush=True)
    return 0


def _suggestion(game: Game, level: Level, seed: int) -> str:
    if game.full:
        return "over"
    square = choose(game, level, seed)
    return "draw" if square is None else f"{game.in_hand or STONE} {square}"

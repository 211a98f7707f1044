"""`isis-osiris play`"""

import argparse

from companion.rules.pieces import Colour
from companion.rules.setup import Player, Setup, Tiles
from kiosk.app.kiosk import Kiosk
from kiosk.commands.errors import WrongCall
from kiosk.commands.launch import launch
from kiosk.commands.options import add_kiosk_options
from kiosk.screens.language import LanguageScreen


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players", type=_players, metavar="green,yellow", help="start a new game at once"
    )
    parser.add_argument(
        "--tiles", type=str.lower, choices=list(map(str, Tiles)), help="with --players"
    )
    add_kiosk_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.tiles and not arguments.players:
        raise WrongCall("--tiles is for a new game.\nAdd --players, as in --players green,yellow.")

    def begin(kiosk: Kiosk) -> None:
        if arguments.players:
            kiosk.games.start(Setup(arguments.players, Tiles(arguments.tiles or Tiles.POOL)))
        else:
            kiosk.come_back()
        if kiosk.settings.language is None:
            kiosk.open(LanguageScreen(kiosk))

    return launch(arguments, begin, stores=True)


def _players(text: str) -> tuple[Player, ...]:
    words = [word.strip().lower() for word in text.split(",")]
    for word in words:
        if word not in list(Colour):
            raise argparse.ArgumentTypeError(f"{word!r} is none of {', '.join(Colour)}")
    try:
        return Setup(tuple(Player(Colour(word)) for word in words)).players
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None

"""`isis-osiris play`"""

import argparse
import os

from companion.record import RecordError
from companion.record.headers import players_in
from companion.record.words import terms_in
from companion.rules.setup import Player, Setup, Tiles
from kiosk.app.kiosk import Kiosk
from kiosk.commands.errors import CommandError, WrongCall
from kiosk.commands.files import name_of
from kiosk.commands.launch import launch
from kiosk.commands.options import add_kiosk_options
from kiosk.folders import data_folder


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
    data = data_folder(arguments.data)
    if arguments.data and os.path.exists(data) and not data.is_dir():  # noqa: PTH110 (can raise)
        raise CommandError(
            f"{name_of(str(data))}: this is not a folder.\n"
            "Give --data the folder that holds the database."
        )

    def begin(kiosk: Kiosk) -> None:
        if arguments.players:
            kiosk.games.start(Setup(arguments.players, Tiles(arguments.tiles or Tiles.POOL)))
        else:
            kiosk.come_back()
        if kiosk.preferences.settings.language is None:
            from kiosk.screens.setup.language import LanguageScreen

            kiosk.frontend.open(LanguageScreen(kiosk.frontend))

    return launch(arguments, begin, stores=True)


def _players(text: str) -> tuple[Player, ...]:
    try:
        return tuple(map(Player, players_in(" ".join(terms_in(text)))))
    except RecordError as error:
        raise argparse.ArgumentTypeError(f"{error.cause}. {error.cure}") from None
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None

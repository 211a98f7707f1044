"""`isis-osiris export`: the stored games as records, or their results as CSV."""

import argparse

from companion.history.tables import results_csv
from companion.record import write_game
from companion.rules.game import Game
from companion.storage.errors import UnreadableGame
from companion.storage.store import Store
from kiosk.commands.stored import finish, read_history, say
from kiosk.folders import add_data_option, data_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--last", action="store_true", help="only the newest game")
    parser.add_argument("--csv", action="store_true", help="a table of results, not records")
    add_data_option(parser)


def run(arguments: argparse.Namespace) -> int:
    folder = data_folder(arguments.data)
    (games, unreadable), damage = read_history(folder, lambda store: _games(store, arguments.last))
    if not (games or unreadable or damage):
        say(folder, "no games are stored here")
    text = results_csv(games) if arguments.csv else "\n".join(map(write_game, games))
    return finish(text, folder, damage + unreadable)


def _games(store: Store, only_last: bool) -> tuple[list[Game], list[str]]:
    """Those that can be read, and a complaint about each of the others."""
    games, complaints = [], []
    for id in store.ids()[-1 if only_last else 0 :]:
        try:
            if game := store.load(id):
                games.append(game)
            else:
                raise UnreadableGame(id)  # Its id is garbled.
        except UnreadableGame as error:
            complaints.append(str(error))
    return games, complaints

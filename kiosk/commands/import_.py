"""`isis-osiris import`: adds the games in record files to the history, all or none."""

import argparse
from contextlib import closing

from companion.record import identified
from companion.rules.game import Game
from companion.storage.errors import FAULTS, UnreadableGame
from companion.storage.store import Store
from companion.storage.writer import Writer
from kiosk.commands.files import games_by_file, name_of
from kiosk.commands.stored import finish, refusal, say
from kiosk.folders import add_data_option, data_folder

DIFFERS = (
    ", but the stored game differs. To replace that, delete it in the kiosk's history and import "
    "again; to keep both, give this one a new 'id:'."
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record; - is standard input")
    add_data_option(parser)


def run(arguments: argparse.Namespace) -> int:
    folder = data_folder(arguments.data)
    files = {file: identified(games) for file, games in games_by_file(arguments.files).items()}
    rescues: list[Store] = []
    try:
        with closing(Writer(folder, rescues.append)) as writer:
            skipped = writer.do(lambda store: _add(files, store))
    except FAULTS as fault:
        raise refusal(fault, folder, "nothing was imported") from None
    if rescues:
        say(folder, "the database was damaged and is moved aside; what could be read is kept")
    added = sum(map(len, files.values())) - len(skipped)
    summary = f"Added {added} {'game' if added == 1 else 'games'}"
    summary += f", skipped {len(skipped)}." if skipped else "."
    return finish("\n".join([*skipped, summary, ""]), folder, [])


def _add(files: dict[str, list[Game]], store: Store) -> list[str]:
    """A line about each game that was skipped."""
    skipped = []
    for file, games in files.items():
        for number, game in enumerate(games, start=1):
            if game.id in store:
                known = f"{name_of(file)}, game {number}: skipped, {game.id} is known"
                skipped.append(known + ("." if _is_stored(game, store) else DIFFERS))
            else:
                store.save(game)
    return skipped


def _is_stored(game: Game, store: Store) -> bool:
    try:
        return store.load(game.id) == game
    except UnreadableGame:
        return False

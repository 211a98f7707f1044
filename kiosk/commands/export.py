"""`isis-osiris export`: the stored games as records, or their results as CSV or a workbook."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from companion.history.tables import csv_lines, write_workbook
from companion.history.transfer import games_with, records
from companion.rules.game import Game
from kiosk.commands.errors import CommandError
from kiosk.commands.files import name_of
from kiosk.commands.stored import finish, history_in, say
from kiosk.folders import add_data_option, data_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--last", action="store_true", help="only the newest game")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="a table of results, not records")
    form.add_argument("--xlsx", type=Path, metavar="FILE", help="write that table as a workbook")
    add_data_option(parser)


def run(arguments: argparse.Namespace) -> int:
    folder = data_folder(arguments.data)
    with history_in(folder) as (store, complaints):
        ids = store.ids()[-1 if arguments.last else 0 :]
        if not (ids or complaints):
            say(folder, "no games are stored here")
        games = games_with(store, ids, complaints)
        if arguments.xlsx:
            _write_workbook(games, arguments.xlsx)
            return finish([], folder, complaints)
        return finish(csv_lines(games) if arguments.csv else records(games), folder, complaints)


def _write_workbook(games: Iterable[Game], path: Path) -> None:
    try:
        with path.open("wb") as file:
            write_workbook(games, file)
    except OSError as error:
        raise CommandError(
            f"{name_of(str(path))}: the workbook cannot be written ({error.strerror}).\n"
            "Close it if it is open, or give --xlsx another file."
        ) from None

"""The `isis-osiris` command.

Each subcommand is a module with `configure(parser)` and `run(arguments) -> int`. Only the one
that is called gets imported, so none pays for another's libraries.
"""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from kiosk.commands.errors import CommandError

COMMANDS = {
    "play": "open the kiosk (the default)",
    "demo": "watch a packaged game",
    "replay": "play a game record on the real screens",
    "score": "score the games in record files",
    "export": "print the stored games",
    "import": "add games to the history",
    "stats": "print each player's statistics",
    "suggest": "print the computer's move",
    "doctor": "check this machine's devices",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\nSee '{self.prog} --help'.\n")


def main(words: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if words is None else words)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "play")
    parser = Parser(prog="isis-osiris", description="A companion for the game Isis & Osiris.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        if name == words[0]:
            module = importlib.import_module(f"{__name__}.{name.replace('import', 'import_')}")
            module.configure(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except CommandError as error:
        print(f"isis-osiris: {error}", file=sys.stderr)
        return error.status
    except BrokenPipeError:
        # The reader left early, as `head` does. Without this, Python complains again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status

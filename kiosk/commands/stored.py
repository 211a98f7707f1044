"""What the commands that use the history have in common."""

import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from companion.storage.database import look_from_outside, salvaged
from companion.storage.errors import FAULTS, AlreadyRunning, is_damage, trouble_from
from companion.storage.faults import StorageFault
from companion.storage.store import Store
from kiosk.commands.errors import CommandError
from kiosk.commands.files import name_of

T = TypeVar("T")

CURES = {
    StorageFault.FULL: "Free some space, and try again.",
    StorageFault.READ_ONLY: "Check its permissions, use sudo, or name another folder with --data.",
    StorageFault.LOCKED: "Close the program that has the database open, and try again.",
    StorageFault.NEWER: "Update isis-osiris.",
    StorageFault.FAILING: "Check the folder and its disk, or name another with --data.",
}


def read_history(folder: Path, job: Callable[[Store], T]) -> tuple[T, list[str]]:
    """The job's answer, and a complaint if it may be incomplete. The folder is left as it is."""
    try:
        try:
            return look_from_outside(folder, job), []
        except FAULTS as fault:
            if not is_damage(fault):
                raise
        with closing(salvaged(folder)) as store:
            return job(store), ["the database is damaged, so games may be missing"]
    except FAULTS as fault:
        raise refusal(fault, folder, "the history cannot be read") from None


def refusal(fault: Exception, folder: Path, outcome: str) -> CommandError:
    cause, cure = getattr(fault, "strerror", None) or fault, CURES[trouble_from(fault, folder)]
    if isinstance(fault, AlreadyRunning):
        cause, cure = "a kiosk or another import is running on it", "Stop that, and try again."
    elif isinstance(fault, FileExistsError | NotADirectoryError):
        cause, cure = "this is not a folder", "Give --data the folder that holds the database."
    return CommandError(f"{name_of(str(folder))}: {outcome} ({cause}).\n{cure}")


def say(folder: Path, remark: str) -> None:
    print(f"isis-osiris: {name_of(str(folder))}: {remark}.", file=sys.stderr)


def finish(text: str, folder: Path, complaints: list[str]) -> int:
    """Print UTF-8 with line feeds, whatever the terminal, and give the exit status."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()
    for complaint in complaints:
        say(folder, complaint)
    return 1 if complaints else 0

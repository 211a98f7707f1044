"""`isis-osiris doctor`: each part of this machine, good or bad, with the cure."""

import argparse
import sys
from contextlib import closing, suppress
from pathlib import Path

from companion.storage import recovery
from companion.storage.errors import ERRORS, NewerDatabase
from kiosk.config import load_config
from kiosk.doctor import Finding, examine
from kiosk.folders import add_data_option, data_folder
from kiosk.overrides import Overrides


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="how this box is wired")
    add_data_option(parser)


def run(arguments: argparse.Namespace) -> int:
    data, settings = data_folder(arguments.data), {}
    # The check of the storage reports these errors.
    with suppress(NewerDatabase, *ERRORS), closing(recovery.examine(data).store) as store:
        settings = store.settings()
    findings = examine(Overrides(load_config(arguments.config), settings), data)
    # A device or a folder may have letters that the terminal's encoding lacks.
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(map(_lines, findings)).encode(encoding, "replace").decode(encoding))
    return 0 if all(finding.good for finding in findings) else 1


def _lines(finding: Finding) -> str:
    label = f"{'good' if finding.good else 'BAD':5}{finding.part:9}"
    cure = f"\n{' ' * len(label)}{finding.cure}" if finding.cure else ""
    return label + finding.text + cure

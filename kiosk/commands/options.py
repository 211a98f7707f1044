"""The options of the commands that open the kiosk."""

import argparse
import re
from pathlib import Path

from kiosk.folders import add_data_option
from kiosk.language import Language

_SIDES = range(200, 4097)


def add_kiosk_options(parser: argparse.ArgumentParser) -> None:
    add_data_option(parser)
    parser.add_argument("--config", type=Path, metavar="FILE", help="how this box is wired")
    parser.add_argument(
        "--language", type=str.lower, choices=list(map(str, Language)), help="for this run"
    )
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument(
        "--window", type=_size, metavar="800x480", help="a window of this size, at the top left"
    )


def add_screenshots_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--screenshots", type=Path, metavar="DIR", help="write pictures there; needs no display"
    )


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.lower())
    if not found or not all(int(side) in _SIDES for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size like 800x480, with sides of {_SIDES[0]} to {_SIDES[-1]}"
        )
    return int(found[1]), int(found[2])

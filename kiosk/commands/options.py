"""The options of the commands that open the kiosk."""

import argparse
import re
from pathlib import Path

from kiosk.app.phone_switch import Address
from kiosk.folders import add_data_option
from kiosk.language import Language

_SIDES = range(200, 4097)
_HIGHEST_PORT = 65535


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


def add_phones_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--phones",
        type=_address,
        nargs="?",
        const=True,
        metavar="HOST:PORT",
        help="let phones join for this run, and print the link; port 0 picks a free one",
    )


def _address(text: str) -> Address:
    found = re.fullmatch(r"(?:\[([\da-f:]+)\]|([a-z\d.-]+)):([0-9]{1,5})", text.lower())
    if not found or int(found[3]) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address like 192.168.1.20:8436, with a port up to {_HIGHEST_PORT}"
        )
    return Address(found[1] or found[2], int(found[3]))


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.lower())
    if not found or not all(int(side) in _SIDES for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size like 800x480, with sides of {_SIDES[0]} to {_SIDES[-1]}"
        )
    return int(found[1]), int(found[2])

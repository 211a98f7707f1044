"""`isis-osiris see`: what the camera's code makes of a series of pictures."""

import argparse
import json
import math
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from companion.rules.squares import SQUARES
from hardware.camera.devices import has_opencv
from hardware.camera.sight import Point, Sight, is_board
from kiosk.commands.errors import CommandError, WrongCall
from kiosk.commands.files import accept_data_option

if TYPE_CHECKING:
    from hardware.camera.grid import Image

SMALLEST_SIDE = 48  # pixels along the board


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pictures", nargs="+", metavar="PICTURE", help="the empty board first")
    parser.add_argument(
        "--corners",
        required=True,
        type=_corners,
        metavar="X,Y,X,Y,X,Y,X,Y",
        help="of the 6 x 6 squares, in pixels: a1's, f1's, f6's, a6's",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a picture")
    accept_data_option(parser)


def run(arguments: argparse.Namespace) -> int:
    if not has_opencv():
        raise CommandError("see needs the camera extra: pip install 'isis-osiris[camera]'.")
    for name, sight in zip(
        arguments.pictures, sights(arguments.pictures, arguments.corners), strict=True
    ):
        taken, unsure = _names(sight.taken), _names(sight.unsure)
        if arguments.json:
            print(json.dumps({"taken": taken, "unsure": unsure, "blocked": sight.blocked}))
            continue
        parts = [f"taken {' '.join(taken)}" if taken else "nothing taken"]
        parts += [f"unsure {' '.join(unsure)}"] * bool(unsure)
        parts += ["something is in the way"] * sight.blocked
        print(f"{name.encode(errors='replace').decode()}: {'; '.join(parts)}")
    return 0


def sights(files: list[str], corners: list[Point]) -> list[Sight]:
    import cv2

    from hardware.camera.grid import Grid
    from hardware.camera.watcher import BoardWatcher

    cv2.setNumThreads(1)
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    empty = _picture(files[0])
    height, width = empty.shape[:2]
    if not all(-0.1 <= x / width <= 1.1 and -0.1 <= y / height <= 1.1 for x, y in corners):
        raise WrongCall(f"a corner lies outside {files[0]}, which has {width} x {height} pixels.")
    watcher = BoardWatcher(empty, Grid.through(corners))
    seen = [watcher.sight]
    for file in files[1:]:
        if (picture := _picture(file)).shape != empty.shape:
            raise CommandError(f"{file} must have {width} x {height} pixels, as the first has.")
        seen.append(watcher.look(picture))
    return seen


def _picture(file: str) -> "Image":
    import cv2
    import numpy as np

    try:
        picture = cv2.imdecode(np.frombuffer(Path(file).read_bytes(), np.uint8), cv2.IMREAD_COLOR)
    except OSError as error:
        raise CommandError(f"{file} cannot be read ({error.strerror}).") from error
    except cv2.error:  # it is empty, or claims to be huge
        picture = None
    if picture is None:
        raise CommandError(f"{file} is not a picture. Give a JPEG or a PNG.")
    return picture


def _corners(text: str) -> list[Point]:
    try:
        numbers = [float(word) for word in text.replace(",", " ").split()]
    except ValueError:
        numbers = []
    if len(numbers) != 8 or not all(map(math.isfinite, numbers)):
        raise argparse.ArgumentTypeError("give eight numbers, with commas between them")
    corners = list(zip(numbers[::2], numbers[1::2], strict=True))
    if not is_board(corners):
        raise argparse.ArgumentTypeError("they must go round the board: a1, f1, f6, a6")
    if min(math.dist(corners[i], corners[i - 1]) for i in range(4)) < SMALLEST_SIDE:
        raise argparse.ArgumentTypeError(f"each side needs at least {SMALLEST_SIDE} pixels")
    return corners


def _names(squares: Iterable[int]) -> list[str]:
    return [str(SQUARES[square]) for square in sorted(squares)]

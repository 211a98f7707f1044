"""Sets type and takes pictures with the real painter, in a child: Kivy stays out of pytest."""

import pickle
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFont

from kiosk.drawing.box import Box
from kiosk.drawing.shapes import Target

_ALIGNED = {"left": 0, "centre": 0.5, "right": 1}
_NO_LETTER = "\U0010fffd"


class Typeset(NamedTuple):
    """A Text as it comes out. Sizes are in units."""

    size: float
    whole: bool
    ink: tuple[Box, ...]
    """One for each line."""
    longest_side: int
    """Of its textures, in pixels."""
    missing: str
    """The letters that its font lacks."""


def typeset(texts):
    """From (window size, Text) pairs to how each is set."""
    texts = list(dict.fromkeys(texts))
    return dict(zip(texts, map(Typeset._make, _in_a_child("_set", texts)), strict=True))


def photographs(size, *pictures):
    jobs = [(size, [s for s in shapes if not isinstance(s, Target)]) for shapes in pictures]
    return [
        Image.frombytes("RGBA", size, pixels).transpose(Image.FLIP_TOP_BOTTOM).convert("RGB")
        for pixels in _in_a_child("_photograph", jobs)
    ]


def _in_a_child(work, jobs):
    with tempfile.TemporaryDirectory() as folder:
        exchange = Path(folder) / "exchange"
        exchange.write_bytes(pickle.dumps(jobs))
        command = [sys.executable, "-m", "tests.kiosk.rendering", work, exchange]
        done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        return pickle.loads(exchange.read_bytes())


@cache
def _offscreen(size):
    from kiosk.window.offscreen import Offscreen

    return Offscreen(size)


def _photograph(size, shapes):
    _offscreen(size).painter.paint(shapes)
    return _offscreen(size).pixels()


def _set(size, text):
    painter = _offscreen(size).painter
    fitted, scale, box = painter.fitted(text), size[0] / painter.window.width, text.box
    leading = fitted.line_height / scale
    top = box.y + (0 if text.from_top else (box.height - len(fitted.lines) * leading) / 2)
    ink, longest, missing = [], 0, ""
    for number, line in enumerate(fitted.lines):
        if line.strip():
            width, height, above, below, lacking = _line(line, fitted.size, text.bold)
            wide = width * text.squeeze / scale
            x = box.x + (box.width - wide) * _ALIGNED[text.align]
            y = top + (number + 0.5) * leading + (above - height / 2) / scale
            ink.append(Box(x, y, wide, (below - above) / scale))
            longest, missing = max(longest, width, height), missing + lacking
    return fitted.size / scale, fitted.whole, tuple(ink), longest, missing


@cache
def _line(line, size, bold):
    """SDL gives the texture's size. Pillow, in the same font file, gives where the ink is."""
    from kiosk.window.text import _label

    label = _label(line, size, bold)
    file = label.options["font_name_r"]
    _left, above, _right, below = _font(file, size).getbbox(line)
    lacking = "".join(c for c in line if _glyph(file, c) == _glyph(file, _NO_LETTER) and c.strip())
    return *label.get_extents(line), above, below, lacking


@cache
def _font(file, size):
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyph(file, letter):
    return bytes(_font(file, 24).getmask(letter))


if __name__ == "__main__":
    from kiosk.window.display import prepare_unseen

    work, exchange = globals()[sys.argv[1]], Path(sys.argv[2])
    prepare_unseen()
    exchange.write_bytes(pickle.dumps([work(*job) for job in pickle.loads(exchange.read_bytes())]))

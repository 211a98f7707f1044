"""Small charts."""

import math
from collections.abc import Mapping, Sequence

from companion.rules.pieces import Colour
from kiosk import theme
from kiosk.drawing.box import REST, Box, around
from kiosk.drawing.shapes import Shapes, Slab, Stroke, Text, disc
from kiosk.theme import Paint
from kiosk.widgets.pieces import token
from kiosk.words import signed

_TOKEN = 26


def lines(box: Box, series: Mapping[Colour, Sequence[float]], marks: Sequence[int]) -> Shapes:
    """One line a player, ending in their stone. Marks are numbered places along the lines."""
    yield Slab(box, theme.IVORY)
    axis, field, ends = box.inset(8, 0).columns(30, REST, _TOKEN * 1.6, gap=4)
    _above, field, below = field.rows(52, REST, 24, gap=0)
    values = [0, *(value for line in series.values() for value in line)]
    step = 5 * math.ceil((max(values) - min(values) + 1) / 30)
    low = step * math.floor(min(values) / step)
    high = max(step * math.ceil(max(values) / step), low + step)
    length = len(next(iter(series.values()))) - 1

    def at(index: float, value: float) -> tuple[float, float]:
        return (
            field.x + field.width * index / length,
            field.bottom - field.height * (value - low) / (high - low),
        )

    for value in range(low, high + 1, step):
        y = at(0, value)[1]
        rule = theme.SAND_EDGE if value else theme.SAND_INK
        yield Slab(Box(field.x, y, field.width, 1), rule, 0)
        label = Box(axis.x, y - 9, axis.width, 18)
        yield Text(label, signed(value), theme.SMALL, theme.SAND_INK, align="right")
    for index in range(6, length + 1, 6):
        label = around(at(index, 0)[0], below.centre[1], 24, 18)
        yield Text(label, str(index), theme.SMALL, theme.SAND_INK)
    for number, index in enumerate(marks, start=1):
        # Marks on neighbouring moves stand at different heights.
        x, y = at(index, 0)[0], box.y + 15 + sorted(marks).index(index) % 2 * 21
        yield Slab(Box(x - 1, y + 10, 2, field.bottom - y - 10), theme.SAND_EDGE, 0)
        yield disc(around(x, y, 20), theme.INK)
        yield Text(around(x, y, 10, 20), str(number), theme.SMALL, theme.GOLD, bold=True)
    for colour, line in series.items():
        points = tuple(at(index, value) for index, value in enumerate(line))
        yield Stroke(points, theme.INK, 5)
        yield Stroke(points, theme.LIVERIES[colour].paint, 4)
    for seat, (colour, line) in enumerate(series.items()):
        x = ends.x + _TOKEN / 2 + seat % 2 * _TOKEN * 0.6
        end = around(x, at(length, line[-1])[1], _TOKEN)
        yield disc(end.inset(-1), theme.INK)
        yield from token(end, colour)


def bars(box: Box, values: Sequence[tuple[int, Paint]], slots: int) -> Shapes:
    """Up from zero or down, each with its number."""
    high = max(0, *(value for value, _ in values))
    low = min(0, *(value for value, _ in values))
    field = box.rows(18, REST, 18 if low else 2, gap=0)[1]
    scale = field.height / max(high - low, 1)
    zero = field.y + high * scale if high or low else field.bottom
    yield Slab(Box(box.x, zero, box.width, 1), theme.DUSK, 0)
    for cell, (value, paint) in zip(field.grid(slots, gap=4), values, strict=False):
        bar = Box(cell.x, zero - max(value, 0) * scale, cell.width, max(abs(value) * scale, 2))
        label = Box(cell.x - 2, bar.y - 18 if value >= 0 else bar.bottom, cell.width + 4, 18)
        yield Slab(bar, paint, 3)
        yield Text(label, signed(value), theme.SMALL, paint, bold=True)


def shares(box: Box, parts: Sequence[tuple[int, Paint]]) -> Shapes:
    """One bar, divided in proportion. Each part is wide enough for its number."""
    parts = [part for part in parts if part[0]]
    least = 34
    spare = box.width - (least + 2) * len(parts) + 2
    whole = sum(count for count, _ in parts)
    cells = box.columns(*(least + spare * count / whole for count, _ in parts), gap=2)
    for cell, (count, paint) in zip(cells, parts, strict=True):
        yield Slab(cell, paint, 4)
        yield Text(cell, str(count), theme.SMALL, theme.INK, bold=True)


def legend(box: Box, paints: Mapping[str, Paint]) -> Shapes:
    for cell, (label, paint) in zip(box.grid(len(paints)), paints.items(), strict=True):
        patch, words = cell.columns(14, REST)
        yield Slab(patch.square(), paint, 3)
        yield Text(words, label, 16, theme.MIST, align="left")

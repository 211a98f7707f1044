"""The winners' moment: their colours, a crown that drops onto each emblem, and falling stars."""

import math
from collections.abc import Mapping

from companion.rules.pieces import Colour
from kiosk import theme
from kiosk.drawing.box import REST, Box, around
from kiosk.drawing.shapes import Art, Shapes, Slab, Text
from kiosk.widgets.names import folded
from kiosk.widgets.pieces import token

_STARS = 12
_ENTRANCE = 0.9  # seconds; then the emblem stands still, and is not drawn again
_GOLDEN = 0.618  # Its multiples scatter evenly, so that no chance is needed.
_SETTLED = 9.0  # seconds: the picture of reduced motion


def celebration(box: Box, winners: Mapping[Colour, str], seconds: float | None) -> Shapes:
    """One banner for each winner, by name."""
    seconds = _SETTLED if seconds is None else seconds
    across = min(len(winners), 2) if len(winners) != 3 else 3
    banners = box.grid(across, -(-len(winners) // across), gap=4)
    for banner, (colour, name) in zip(banners, winners.items(), strict=True):
        livery = theme.LIVERIES[colour]
        picture, plate = banner.inset(8).rows(REST, min(64, banner.height / 4))
        glitter = theme.GOLD if colour is Colour.BLACK else livery.ink
        yield Slab(banner, livery.paint, 12)
        yield from _stars(picture, glitter, seconds - _ENTRANCE * 0.8, _STARS // len(winners))
        yield from _crowned(picture.square(), colour, glitter, min(seconds, _ENTRANCE))
        yield Slab(plate, theme.NIGHT)
        yield Text(plate.inset(6, 2), folded(name, plate), theme.HUGE, theme.GOLD, bold=True)


def _crowned(box: Box, colour: Colour, paint: theme.Paint, seconds: float) -> Shapes:
    side, (x, y) = box.width, box.centre
    growing = min(seconds / (_ENTRANCE / 2), 1)
    swell = 1 - (1 - growing) ** 2 * math.cos(4 * growing)
    yield from token(around(x, y + side * 0.14, side * 0.56 * max(swell, 0.1)), colour)
    if (falling := seconds / (_ENTRANCE / 2) - 1) > 0:
        bounce = abs(math.cos(1.5 * math.pi * falling)) * (1 - falling)
        yield Art(around(x, y - side * (0.27 + 0.08 * bounce), side * 0.3), "crown", paint)


def _stars(box: Box, paint: theme.Paint, seconds: float, count: int) -> Shapes:
    area = box.inset(14)
    for index in range(count):
        across, speed = index * _GOLDEN % 1, 0.4 + index * _GOLDEN**2 % 1 * 0.3
        if (fallen := seconds * speed - index / count * 0.6) > 0:
            down = fallen % 1
            size = (18 + index % 3 * 8) * min(down * 8, (1 - down) * 8, 1)
            x = area.x + area.width * across + 5 * math.sin(4 * seconds + index)
            yield Art(around(x, area.y + area.height * down, max(size, 1)), "star", paint)

"""The strip on the screen: the very frame that the real one is sent."""

from functools import lru_cache

from hardware.strip import Frame
from kiosk import theme
from kiosk.drawing.box import Box
from kiosk.drawing.shapes import Shape, disc
from kiosk.theme import Paint

_LARGEST = 9


@lru_cache(maxsize=8)
def strip_dots(box: Box, frame: Frame) -> tuple[Shape, ...]:
    dots = {light: _dots(box, len(frame), light) for light in set(frame)}
    return tuple(dots[light][led] for led, light in enumerate(frame))


@lru_cache(maxsize=32)
def _dots(box: Box, count: int, light: tuple[int, int, int]) -> list[Shape]:
    paint = Paint(*light) if any(light) else theme.PANEL
    return [
        disc(cell.middle(min(cell.width * 0.8, _LARGEST)), paint) for cell in box.grid(count, gap=0)
    ]

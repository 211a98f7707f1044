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
    paints = {light: Paint(*light) if any(light) else theme.PANEL for light in set(frame)}
    places = _places(box, len(frame))
    return tuple(disc(place, paints[light]) for place, light in zip(places, frame, strict=True))


@lru_cache(maxsize=2)
def _places(box: Box, count: int) -> list[Box]:
    return [cell.middle(min(cell.width * 0.8, _LARGEST)) for cell in box.grid(count, gap=0)]

"""The strip on the screen: the very frame that the real one is sent."""

from functools import lru_cache

from hardware.strip import Frame
from kiosk import theme
from kiosk.theme import Paint
from kiosk.widgets.box import Box
from kiosk.widgets.shapes import Shape, disc

_LARGEST = 9


@lru_cache(maxsize=8)
def lamps(box: Box, frame: Frame) -> tuple[Shape, ...]:
    return tuple(
        disc(
            cell.middle(min(cell.width * 0.8, _LARGEST)),
            Paint(*light) if any(light) else theme.PANEL,
        )
        for cell, light in zip(box.grid(len(frame), gap=0), frame, strict=True)
    )

"""All that the window can draw. A picture is a list of these, back to front."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from kiosk.drawing.box import Box
from kiosk.theme import BODY, IVORY, RADIUS, WHITE, Paint

Action = Callable[[], object]


class Slab(NamedTuple):
    """A rounded rectangle; with an `edge`, only its outline."""

    box: Box
    paint: Paint
    radius: float = RADIUS
    edge: float = 0
    news: bool = False
    """A screen reader says the words on it whenever they change."""
    marks: Literal["ring", "pointer"] | None = None
    """And that the square under it is marked."""


class Art(NamedTuple):
    """A picture from assets/art. The white ones take the tint."""

    box: Box
    name: str
    tint: Paint = WHITE


class Text(NamedTuple):
    """Plain text, never markup. It wraps and then shrinks to fit its box."""

    box: Box
    text: str
    size: float = BODY
    paint: Paint = IVORY
    bold: bool = False
    align: Literal["left", "centre", "right"] = "centre"
    from_top: bool = False
    squeeze: float = 1.0
    """Narrows the letters, as on a tile that is being turned."""
    said: str | None = None
    """What a screen reader says instead, where the text means nothing without its place."""


class Stroke(NamedTuple):
    points: tuple[tuple[float, float], ...]
    paint: Paint
    width: float


class Code(NamedTuple):
    """Black and white modules, each a whole number of pixels."""

    box: Box
    rows: tuple[bytes, ...]


class Photo(NamedTuple):
    """The camera's live picture. Only the box's own window is ever given one."""

    box: Box
    size: tuple[int, int]
    pixels: bytes
    """Red, green, blue and opacity, from the top left."""


class Target(NamedTuple):
    """Not drawn: where a tap does something."""

    box: Box
    name: str
    action: Action
    lights_up: bool = True
    chosen: bool | None = None
    idle: bool = False
    """These two say to a screen reader what the look says to the eye."""


Drawable = Slab | Art | Text | Stroke | Code | Photo
Shape = Drawable | Target
Shapes = Iterator[Shape]


def disc(box: Box, paint: Paint, edge: float = 0) -> Slab:
    return Slab(box, paint, min(box.width, box.height) / 2, edge)


def said_as(words: str, shapes: Iterable[Shape]) -> Shapes:
    """The first text says these words for all of them."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape._replace(said=words)
            words = ""
        else:
            yield shape

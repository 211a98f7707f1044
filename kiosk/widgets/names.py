"""Players' names, in boxes that may be narrow."""

from kiosk.drawing.box import Box

_LETTER_WIDTH = 8.5  # in the smallest type that still looks right for a name


def folded(name: str, box: Box) -> str:
    """Text wraps only at spaces, so a long double name is broken at its hyphen."""
    too_long = len(name) * _LETTER_WIDTH > box.width and " " not in name
    return name.replace("-", "-\n", 1) if too_long else name

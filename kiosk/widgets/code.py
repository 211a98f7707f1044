"""QR codes."""

from functools import lru_cache

from kiosk.drawing.box import Box
from kiosk.drawing.shapes import Code


@lru_cache(maxsize=1)
def qr_code(box: Box, link: str) -> Code:
    import segno  # Here, to keep it out of the start.

    return Code(box, tuple(bytes(row) for row in segno.make_qr(link).matrix_iter(border=4)))

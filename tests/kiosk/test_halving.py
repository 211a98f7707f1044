from random import Random

from PIL import Image

from kiosk.drawing.halving import halved


def test_each_pixel_is_the_mean_of_four():
    rgba = Random(0).randbytes(4 * 12 * 6)
    # As CMYK, Pillow treats all four channels alike.
    expected = Image.frombytes("CMYK", (12, 6), rgba).reduce(2).tobytes()
    assert {a - b for a, b in zip(halved(rgba, 12), expected, strict=True)} <= {0, 1}


def test_an_even_colour_stays_as_it_is():
    assert halved(b"\xff\x00\x01\x80" * 8, 4) == b"\xff\x00\x01\x80" * 2

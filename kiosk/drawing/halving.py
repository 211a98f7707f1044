"""Halving a picture, as OpenGL does for a mipmap, with no library to load."""


def halved(rgba: bytes, width: int) -> bytes:
    """Each block of 2 by 2 pixels becomes its mean. Width and height must be even."""
    pixels = memoryview(rgba).cast("I")
    narrow = _mean(pixels[::2].tobytes(), pixels[1::2].tobytes())
    rows = [narrow[at : at + 2 * width] for at in range(0, len(narrow), 2 * width)]
    return _mean(b"".join(rows[::2]), b"".join(rows[1::2]))


def _mean(first: bytes, second: bytes) -> bytes:
    """The mean of each pair of bytes, rounded up. As two large integers, all are done at once."""
    a, b = int.from_bytes(first), int.from_bytes(second)
    upper_bits = int.from_bytes(b"\xfe" * len(first))  # So no bit shifts into the next byte.
    return ((a | b) - (((a ^ b) & upper_bits) >> 1)).to_bytes(len(first))

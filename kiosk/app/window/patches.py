"""Which parts of a picture have to be drawn again. Sizes here are in pixels."""

from collections.abc import Iterable
from typing import NamedTuple

_NEAR = 8  # Patches with less between them are joined, as are the lamps of the strip.


class Patch(NamedTuple):
    left: int
    bottom: int
    right: int
    top: int

    def grown(self, by: int) -> "Patch":
        return Patch(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def meets(self, other: "Patch") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.bottom < other.top
            and other.bottom < self.top
        )


def patch_at(x: int, y: int, width: int, height: int) -> Patch:
    return Patch(x, y, x + width, y + height)


def spanning(patches: Iterable[Patch]) -> Patch:
    lefts, bottoms, rights, tops = zip(*patches, strict=True)
    return Patch(min(lefts), min(bottoms), max(rights), max(tops))


def joined(patches: Iterable[Patch]) -> list[Patch]:
    """Fewer and larger ones, which cover all of these and do not overlap."""
    apart: list[Patch] = []
    for patch in sorted(set(patches)):
        while near := [*filter(patch.grown(_NEAR).meets, apart)]:
            apart = [other for other in apart if other not in near]
            patch = spanning([patch, *near])
        apart.append(patch)
    return apart

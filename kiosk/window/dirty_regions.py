"""Which parts of a picture have to be drawn again. Sizes here are in pixels."""

from collections.abc import Iterable
from typing import NamedTuple

_COST_OF_A_PATCH = 3000  # It takes about as long to begin one as to fill this many pixels.


class Patch(NamedTuple):
    left: int
    bottom: int
    right: int
    top: int

    @property
    def cost(self) -> int:
        return _COST_OF_A_PATCH + (self.right - self.left) * (self.top - self.bottom)


def patch_at(x: int, y: int, width: int, height: int) -> Patch:
    return Patch(x, y, x + width, y + height)


def spanning(*patches: Patch) -> Patch:
    lefts, bottoms, rights, tops = zip(*patches, strict=True)
    return Patch(min(lefts), min(bottoms), max(rights), max(tops))


def joined(patches: Iterable[Patch]) -> list[Patch]:
    """Patches that cover all of these. Two become one wherever that is cheaper to draw."""
    kept: list[Patch] = []
    for patch in sorted(set(patches), key=lambda patch: (-patch.cost, patch)):
        for other in kept[::-1]:
            if (both := spanning(patch, other)).cost <= patch.cost + other.cost:
                kept.remove(other)
                patch = both
                break
        kept.append(patch)
    if kept and (whole := spanning(*kept)).cost <= sum(patch.cost for patch in kept):
        return [whole]
    return kept

"""The picture is kept from frame to frame, and drawn again only where it has changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from kivy.graphics import (
    ClearBuffers,
    ClearColor,
    Color,
    Fbo,
    InstructionGroup,
    Rectangle,
    ScissorPop,
    ScissorPush,
)

from kiosk.window.dirty_regions import Patch, joined, patch_at
from kiosk.window.display import Size

Figure = tuple[Any, ...]


@dataclass(frozen=True, eq=False, slots=True)
class Mark:
    """A shape as Kivy draws it. Marks may share their colour and their figure."""

    colour: Any
    figure: Figure
    patch: Patch
    """It draws nothing outside this."""


def figure(*instructions: Any) -> Figure:
    """Each behind the binding of its texture, which Kivy hands out only to a group."""
    group = InstructionGroup()
    for instruction in instructions:
        group.add(instruction)
    bound = tuple(group.children)
    group.clear()  # Its cycles would keep dead textures until the next full garbage collection.
    return bound


class Framebuffer:
    def __init__(self, canvas: Any, size: Size, ground: Sequence[float]) -> None:
        self._canvas, self._view = canvas, Rectangle()
        self._strokes = InstructionGroup(nocompiler=True)
        self._wipe = (ClearColor(*ground), ClearBuffers())
        canvas.add(Color(1, 1, 1))
        canvas.add(self._view)
        self.resize(size)

    def resize(self, size: Size) -> None:
        self._whole = patch_at(0, 0, *size)
        self._picture = Fbo(size=size)
        self._picture.add(self._strokes)
        self._picture.texture.min_filter = self._picture.texture.mag_filter = "nearest"
        self._view.texture, self._view.size = self._picture.texture, size
        self._marks: Sequence[Mark] = ()
        self._draw([self._whole])

    def show(self, marks: Sequence[Mark]) -> None:
        """Back to front."""
        before, self._marks = self._marks, marks
        changed = {*before} ^ {*marks}
        if [m for m in before if m not in changed] != [m for m in marks if m not in changed]:
            self._draw([self._whole])  # Some have changed places.
        elif changed:
            self._draw(joined(mark.patch for mark in changed))

    def _draw(self, patches: Sequence[Patch]) -> None:
        # Not by `add`, which would let a figure stand in the list only once.
        self._strokes.children = [stroke for patch in patches for stroke in self._within(patch)]
        self._picture.ask_update()
        self._picture.draw()
        self._canvas.ask_update()

    def _within(self, patch: Patch) -> Iterator[Any]:
        left, bottom, right, top = patch
        yield ScissorPush(x=left, y=bottom, width=right - left, height=top - bottom)
        yield from self._wipe
        for mark in self._marks:
            at = mark.patch
            if at.left < right and left < at.right and at.bottom < top and bottom < at.top:
                yield mark.colour
                yield from mark.figure
        yield ScissorPop()

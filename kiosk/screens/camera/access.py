"""What the camera's screen may ask of the app."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import Protocol

from companion.camera.kinds import Kind

Point = tuple[float, float]
"""As shares of the picture's width and height."""


class Stage(Enum):
    STARTING = auto()
    NO_PICTURE = auto()
    CORNERS = auto()
    FIRST_LOOK = auto()
    LOST = auto()
    PIECES = auto()
    TOO_FAINT = auto()
    READY = auto()


class TeachingAccess(Protocol):
    @property
    def stage(self) -> Stage: ...
    @property
    def preview(self) -> tuple[int, int, bytes] | None: ...
    @property
    def corners(self) -> Sequence[Point]: ...
    @property
    def refused(self) -> bool:
        """The last four taps were not the corners of a board."""

    @property
    def pieces(self) -> Sequence[tuple[int, int]]:
        """The row and the column of each piece that it sees."""

    @property
    def asked(self) -> Kind | None: ...
    @property
    def tried(self) -> Collection[Kind]: ...
    @property
    def known(self) -> Collection[Kind]:
        """The kinds that it can tell from the board and from each other."""

    def tap_corner(self, point: Point) -> None: ...
    def new_corners(self) -> None: ...
    def forget(self) -> None: ...
    def ask_for(self, kind: Kind) -> None: ...
    def skip(self) -> None: ...


class CameraAccess(Protocol):
    @property
    def follows(self) -> bool:
        """Whether it is set up, and looking at a game."""

    def begin_setup(self) -> TeachingAccess: ...
    def end_setup(self) -> None: ...

"""What screens may ask of the devices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from hardware.strip import Frame, Wiring

if TYPE_CHECKING:
    from kiosk.doctor.finding import Finding  # Its package imports every check.


class DevicesAccess(Protocol):
    """The box itself."""

    @property
    def wiring(self) -> Wiring: ...
    @property
    def buttons(self) -> Sequence[str]: ...
    @property
    def is_appliance(self) -> bool: ...
    def examine(self, reply: Callable[[Sequence[Finding]], None]) -> None: ...
    def test_sound(self) -> None: ...
    def test_strip(self, frame: Frame | None) -> None: ...
    def test_buttons(self, pressed: Callable[[str], None] | None) -> None: ...
    def switch_off(self) -> None: ...

"""The box itself: its devices, their tests, and switching off."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from hardware.backlight import Backlight
from hardware.speaker import Speaker
from hardware.strip import Frame, Strip, Wiring
from kiosk.app.inbox import Inbox
from kiosk.config import Config
from kiosk.settings import NOTCHES, Settings
from kiosk.voice.announcer import Announcer

if TYPE_CHECKING:
    from kiosk.doctor.finding import Finding  # Its package imports every check.

_DEEPEST_VEIL = 0.55


@dataclass(frozen=True)
class Hardware:
    strip: Strip
    speaker: Speaker
    backlight: Backlight | None
    power_off: Callable[[], None] | None
    """Only the appliance has one."""


class Devices:
    def __init__(
        self, hardware: Hardware, config: Config, data: Path, inbox: Inbox, announcer: Announcer
    ) -> None:
        self._hardware, self._config, self._data, self._inbox = hardware, config, data, inbox
        self._screen_level: float | None = None
        self.test_sound = announcer.test
        self.test_frame: Frame | None = None
        self.button_test: Callable[[str], None] | None = None
        self.veil = 0.0
        """How much the picture must be darkened, where no backlight can do it."""
        self.finished = False

    @property
    def wiring(self) -> Wiring:
        return self._config.strip

    @property
    def buttons(self) -> Sequence[str]:
        return list(self._config.buttons)

    @property
    def is_appliance(self) -> bool:
        return self._hardware.power_off is not None

    def shine(self, frame: Frame, settings: Settings, rest: float) -> None:
        strip_level = 1 if self.test_frame else settings.strip_brightness / NOTCHES
        self._hardware.strip.show(frame, strip_level * rest)
        level = settings.screen_brightness / NOTCHES * rest
        if level != self._screen_level:
            self._screen_level, backlight = level, self._hardware.backlight
            if backlight:
                backlight.set(level)
            veiled = not (backlight and backlight.present)
            self.veil = 1 if not level else (1 - level) * _DEEPEST_VEIL * veiled

    def set_volume(self, volume: int) -> None:
        self._hardware.speaker.set_volume(volume / NOTCHES)

    def examine(self, reply: Callable[[Sequence["Finding"]], None]) -> None:
        def examine() -> None:
            from kiosk.doctor import examine  # Here, to keep it out of the start.

            self._inbox.relayed(reply)(examine(self._config, self._data))

        threading.Thread(target=examine, name="doctor", daemon=True).start()

    def test_strip(self, frame: Frame | None) -> None:
        self.test_frame = frame

    def test_buttons(self, pressed: Callable[[str], None] | None) -> None:
        self.button_test = pressed

    def switch_off(self) -> None:
        if self._hardware.power_off:
            self._hardware.power_off()
        else:
            self.finished = True

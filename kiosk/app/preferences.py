"""The settings in force, and the parts that follow them."""

from dataclasses import replace
from typing import Any

from kiosk import language
from kiosk.app.devices import Devices
from kiosk.app.history import StoredGames
from kiosk.language import Language
from kiosk.settings import Settings, restored
from kiosk.voice.announcer import Announcer
from kiosk.voice.recorder import Recorder


class Preferences:
    def __init__(
        self, history: StoredGames, announcer: Announcer, devices: Devices, voices: Recorder
    ) -> None:
        self._history, self._announcer, self._devices = history, announcer, devices
        self.voices = voices
        self._spoken: Language | None = None
        self.use(restored(history.remembered))

    def change(self, **settings: Any) -> None:
        for name, value in settings.items():
            self._history.remember(name, value)
        self.use(replace(self.settings, **settings))

    def use(self, settings: Settings) -> None:
        """For this run, whatever is stored."""
        self.settings = settings
        spoken = settings.language or Language.ENGLISH
        if spoken is not self._spoken:
            self._spoken = spoken
            self._announcer.use(self.voices.pack_for(spoken))
        language.use(spoken)
        self._announcer.talk = settings.talk
        self._devices.set_volume(settings.volume)

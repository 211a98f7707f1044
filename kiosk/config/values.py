"""The good values in one config.toml, and what was wrong with the others."""

from collections.abc import Iterable, Mapping
from typing import Any

from companion.record.errors import quoted
from hardware.buttons import clashes
from hardware.strip.wiring import Wiring
from kiosk.config.entries import ConfigFault, ConfigSetting, Heading
from kiosk.config.keys import KEYS, BadValue, unknown_key, unknown_section


class Values:
    def __init__(self, entries: Iterable[Heading | ConfigSetting | ConfigFault]) -> None:
        self.faults: list[ConfigFault] = []
        self._sections: dict[str, dict[str, Any]] = {section: {} for section in KEYS}
        self._first: dict[str, ConfigSetting] = {}
        self._misspelt: set[str] = set()
        for entry in entries:
            if isinstance(entry, ConfigFault):
                self.faults.append(entry)
            elif self._in_known_section(entry) and isinstance(entry, ConfigSetting):
                self._take(entry)
        while mistakes := self._mistakes():
            self._drop("strip", mistakes)
        self._drop("buttons", clashes(self["buttons"], self.wiring))
        self._check_cap()

    def __getitem__(self, section: str) -> Mapping[str, Any]:
        return self._sections[section]

    @property
    def wiring(self) -> Wiring:
        return Wiring(**self["strip"])

    def _in_known_section(self, entry: Heading | ConfigSetting) -> bool:
        """A misspelt section is one fault, however many keys it has."""
        if entry.section in KEYS or not entry.section:
            return True
        if entry.section not in self._misspelt:
            self._misspelt.add(entry.section)
            self.faults.append(ConfigFault(entry.line, *unknown_section(entry.section)))
        return False

    def _take(self, entry: ConfigSetting) -> None:
        line, section, key, text = entry
        if key not in KEYS.get(section, ()):
            self.faults.append(ConfigFault(line, *unknown_key(section, key)))
            return
        first = self._first.setdefault(key, entry)
        if first is not entry:
            if first.value.casefold() != text.casefold():
                self._sections[section].pop(key, None)
                cause = f"line {first.line} already gives '{key}', and differently"
                self.faults.append(ConfigFault(line, cause, "Remove one of the two"))
            return
        try:
            self._sections[section][key] = KEYS[section][key](text)
        except BadValue as cure:
            self._refuse(entry, str(cure))

    def _mistakes(self) -> dict[str, str]:
        """A cap never gives way to the default, which the owner's supply might not bear."""
        mistakes = self.wiring.mistakes()
        if self.wiring.max_milliamps > 0:
            mistakes.pop("max_milliamps", None)
        return mistakes

    def _check_cap(self) -> None:
        wiring = self.wiring
        cap, needed = wiring.max_milliamps, wiring.clear_milliamps
        if wiring.driver == "none" or cap >= needed:
            return
        cause = f"{cap} mA is too little to tell the colours apart on {wiring.leds} LEDs"
        if cap < wiring.least_milliamps:
            cause = f"{cap} mA cannot light {wiring.leds} LEDs, so the strip is not used"
            self._sections["strip"]["driver"] = "none"
        entry = self._first["max_milliamps" if "max_milliamps" in self["strip"] else "leds"]
        cure = f"Give the strip a separate supply, and set max_milliamps to {needed} or more"
        self.faults.append(ConfigFault(entry.line, cause, cure))

    def _drop(self, section: str, reasons: Mapping[str, str]) -> None:
        for key, reason in reasons.items():
            del self._sections[section][key]
            self._refuse(self._first[key], reason.removesuffix("."))

    def _refuse(self, entry: ConfigSetting, cure: str) -> None:
        wrong = f"cannot be {quoted(entry.value)}" if entry.value else "has no value"
        self.faults.append(ConfigFault(entry.line, f"'{entry.key}' {wrong}", cure))

"""The keys of config.toml, and how the value of each is read."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from companion.record.errors import quoted
from companion.record.words import nearest

ROTATIONS = (0, 90, 180, 270)
NOT_A_NAME = re.compile(r"[-0-9.]{0,3}|true|false|\[.*|.*[\0-\x1f].*", re.IGNORECASE)
TRUE_OR_FALSE = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class BadValue(ValueError):
    """Says what to write instead."""


def _whole_number(text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text):
        raise BadValue("Write a whole number, in digits alone")
    return int(text)


def _gpio(text: str) -> int:
    return _whole_number(re.sub(r"(?i)^(gpio|bcm) ?", "", text))


def _true_or_false(text: str) -> bool:
    if text.lower() not in TRUE_OR_FALSE:
        raise BadValue("Write true or false")
    return TRUE_OR_FALSE[text.lower()]


def _rotation(text: str) -> int:
    if text not in map(str, ROTATIONS):
        raise BadValue("Write 0, 90, 180 or 270")
    return int(text)


def _device(text: str) -> str:
    if NOT_A_NAME.fullmatch(text):
        raise BadValue('Write "auto", or part of the name (not the number) of a sound card')
    return "auto" if text.lower() == "auto" else text


def _source(text: str) -> str:
    if NOT_A_NAME.fullmatch(text):
        raise BadValue('Write "none", "auto", "ribbon", or the path of a device or a video')
    return text.lower() if text.lower() in ("none", "auto", "ribbon") else text


def _port(text: str) -> int:
    if not 0 <= (port := _whole_number(text)) <= 65535:
        raise BadValue("Write a port from 1024 to 65535, or 0 for any that is free")
    return port


# What the wiring allows is for the devices to say.
KEYS: dict[str, dict[str, Callable[[str], int | str]]] = {
    "strip": {
        "driver": str.lower,
        "leds": _whole_number,
        "pin": _gpio,
        "order": str.upper,
        "reversed": _true_or_false,
        "max_milliamps": _whole_number,
    },
    "buttons": {"undo": _gpio, "repeat": _gpio, "power": _gpio},
    "display": {"rotation": _rotation},
    "sound": {"device": _device},
    "camera": {"source": _source},
    "phones": {"port": _port},
}
SECTION_OF = {key: section for section, keys in KEYS.items() for key in keys}
SET_ON_SCREEN = ("language", "volume", "brightness", "pace")
ALSO_CALLED = {
    "leds": "count number length pixels led_count num_leds num_pixels",
    "pin": "gpio data data_pin led_pin",
    "order": "colours colors colour_order color_order pixel_order",
    "reversed": "invert inverted flip direction",
    "max_milliamps": "current max_current milliamps ma max_ma limit",
    "power": "shutdown off",
    "rotation": "angle orientation",
    "device": "card output speaker",
}


def unknown_section(section: str) -> tuple[str, str]:
    """The cause and the cure."""
    [meant] = get_close_matches(section, KEYS, n=1, cutoff=0)
    return f"there is no section {quoted(section)}", f"The nearest known one is [{meant}]"


def unknown_key(section: str, key: str) -> tuple[str, str]:
    """The cause and the cure."""
    if key in SECTION_OF:
        return f"'{key}' is not in its section", f"Move it below [{SECTION_OF[key]}]"
    if key in SET_ON_SCREEN:
        return f"there is no key '{key}'", "Remove it, and use the settings on the screen"
    cause = f"there is no key {quoted(key)}"
    if meant := _meant(section, key):
        return cause, f"The nearest known one is '{meant}', below [{SECTION_OF[meant]}]"
    return cause, f"The known ones are {', '.join(KEYS.get(section, SECTION_OF))}"


def _meant(section: str, key: str) -> str | None:
    for known, others in ALSO_CALLED.items():
        if key in others.split() and section in ("", SECTION_OF[known]):
            return known
    return nearest(key, KEYS.get(section, ()), cutoff=0.55) or nearest(key, SECTION_OF, cutoff=0.7)

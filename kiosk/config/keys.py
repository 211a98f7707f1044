"""The keys of config.toml, and how the value of each is read."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from companion.record.errors import quoted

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
}
SECTION_OF = {key: section for section, keys in KEYS.items() for key in keys}
SET_ON_SCREEN = ("language", "volume", "brightness", "pace")


def unknown_section(section: str) -> tuple[str, str]:
    """The cause and the cure."""
    [nearest] = get_close_matches(section, KEYS, n=1, cutoff=0)
    return f"there is no section {quoted(section)}", f"The nearest known one is [{nearest}]"


def unknown_key(section: str, key: str) -> tuple[str, str]:
    """The cause and the cure."""
    if key in SECTION_OF:
        return f"'{key}' is not in its section", f"Move it below [{SECTION_OF[key]}]"
    if key in SET_ON_SCREEN:
        return f"there is no key '{key}'", "Remove it, and use the settings on the screen"
    nearest, *_ = (
        get_close_matches(key, KEYS.get(section, ()), cutoff=0.5)
        or get_close_matches(key, SECTION_OF)
        or get_close_matches(key, KEYS.get(section, SECTION_OF), cutoff=0)
    )
    return (
        f"there is no key {quoted(key)}",
        f"The nearest known one is '{nearest}', below [{SECTION_OF[nearest]}]",
    )

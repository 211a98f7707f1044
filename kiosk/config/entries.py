"""Reads config.toml a line at a time, so that one bad line costs that line alone."""

import csv
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from companion.record.errors import quoted
from companion.record.names import FIRST_CELL
from companion.record.text import LINE_LIMIT, TOO_LONG
from companion.record.words import DASHES, QUOTES
from kiosk.config.keys import KEYS, SECTION_OF

HEADING = re.compile(r"\[([^\[\]#]*)\][\s,;]*(?:#.*)?")
LOOSE_ENTRY = re.compile(r"([\w.-]+(?: [\w-]+)?) *[=:,;\t][\s=,;]*(.*)")
IN_QUOTES = re.compile(rf"[{QUOTES}](.*?)[{QUOTES}][\s,;]*(?:#.*)?")


class ConfigFault(NamedTuple):
    line: int
    cause: str
    cure: str


class Heading(NamedTuple):
    line: int
    section: str


class ConfigSetting(NamedTuple):
    line: int
    section: str
    key: str
    value: str


def entries(lines: Iterable[tuple[int, str]]) -> Iterator[Heading | ConfigSetting | ConfigFault]:
    section = ""
    for number, untrimmed in lines:
        text = untrimmed.strip()
        if len(text) > LINE_LIMIT:
            yield ConfigFault(number, *TOO_LONG)
            continue
        pairs = _strict(text)
        if pairs is None:
            text = _plain(text)
            if not text or text.startswith(("#", "```", "sep=")):
                continue
            if heading := HEADING.fullmatch(text):
                section = _name(heading[1])
                yield Heading(number, section)
                continue
            if text.startswith("[") or _name(text.rstrip("]:")) in KEYS:
                section = _name(text.partition("#")[0].strip("[]: "))
                cure = f"Write [{section if section in KEYS else 'strip'}] on a line of its own"
                yield ConfigFault(number, f"{quoted(text)} is not a section heading", cure)
                continue
            if not section and _is_title(text):
                continue
            pairs = _loose(text)
        if pairs is None:
            cure = "Write it as 'leds = 30' or 'driver = \"spi\"', or put # before it"
            yield ConfigFault(number, f"{quoted(text)} is not a setting", cure)
        for dotted, value in pairs or ():
            path = f"{section}.{dotted}" if section else dotted
            within, _, key = _name(path).rpartition(".")
            value = unicodedata.normalize("NFKC", value)
            yield ConfigSetting(number, within, key, " ".join(value.split()))


def _strict(text: str) -> list[tuple[str, str]] | None:
    """A line of real TOML may use dotted keys and inline tables, and so give several keys."""
    if text.startswith("["):
        return None
    try:
        return list(_flattened(tomllib.loads(text)))
    except (ValueError, RecursionError):
        return None


def _flattened(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, str(value)


def _loose(text: str) -> list[tuple[str, str]] | None:
    """What is not TOML and yet is clear: `driver = spi`, `Reversed: True`, curly quotes."""
    if not (entry := LOOSE_ENTRY.fullmatch(text)):
        return None
    if inside := IN_QUOTES.fullmatch(entry[2]):
        return [(entry[1], inside[1])]
    value = entry[2].partition("#")[0].rstrip(" \t,;")
    return None if value.startswith(tuple(QUOTES)) else [(entry[1], value)]


def _plain(text: str) -> str:
    """Without what a word processor or a spreadsheet has added."""
    text = unicodedata.normalize("NFKC", text).strip(" \t,;")
    if text.startswith('"') or '"""' in text:
        first = FIRST_CELL.match(text)
        cells = next(csv.reader([text], delimiter=first[1] if first else "\t"))
        text = "\t".join(cells).strip()
    return text


def _name(text: str) -> str:
    return re.sub(f"[-{DASHES} ]", "_", text.strip(QUOTES + " \t").casefold())


def _is_title(text: str) -> bool:
    """Asked only above the first section. `Strip wiring` is one; `leds 30` is not."""
    first, *rest = re.split(r"[\s:,;]+", text.partition("#")[0].strip())
    return "=" not in text and not (_name(first).rpartition(".")[2] in SECTION_OF and len(rest) < 2)

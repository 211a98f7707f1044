"""One line of a record: its words, and the header that it gives, if any."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from companion.record.columns import HEADINGS, columns_under
from companion.record.errors import RecordError
from companion.record.text import LINE_LIMIT, TOO_LONG
from companion.record.words import COLOUR_NAMED, QUOTES, nearest, words_in
from companion.rules.pieces import Colour
from companion.rules.setup import Level, Tiles
from companion.rules.squares import COLUMNS

KEYS = (
    *("players", "tiles", "date", "turn", "irregular"),
    *("id", "ended", "practice", "computer", "board", "confirmed"),
    *("scored", "seen", "series", "first-to", "turned"),
    *(f"{key}-{colour}" for key in ("guesses", "name") for colour in Colour),
)
HEADER_VALUES = (*COLOUR_NAMED, *Tiles, *Level, "yes", "no", "screen", "table")

KEYED = re.compile(
    rf"[\s,;|{QUOTES}]*((?:guesses-|name-|first-)?[^\W\d_]+)[ {QUOTES}]*([:=,;\t])(.*)"
)
NUMBER_AND_COLON = re.compile(rf"[\s,;|{QUOTES}]*[0-9]+ *:(?![0-9])")
VALUE_ON_SQUARE = re.compile(r"(?<![^ .)])([+-][0-9])(?=[a-z][0-9])")
RULED = re.compile(r"[-=_*~ ]{3,}|```\w*")


class Line(NamedTuple):
    number: int
    text: str
    words: tuple[str, ...]
    key: str
    """What stands before a colon, if anything."""
    value: str
    cells: int
    """As a spreadsheet would count them, the empty ones too."""


def lines_in(numbered: Iterable[tuple[int, str]]) -> Iterator[Line]:
    """Those that say something. A row of headings holds until the next game."""
    columns = None
    for number, text in numbered:
        if len(text.strip()) > LINE_LIMIT:
            raise RecordError(*TOO_LONG, number)
        if not (parts := _parts(text)):
            columns = columns_under(text) or columns
            continue
        line = Line(number, *parts)
        if line.key == "players":
            columns = None
        elif columns and not line.key and (parts := _parts(columns.as_a_move(text))):
            line = Line(number, *parts)
        yield line


def is_prose(value: str) -> bool:
    """Several words, of which none could be a header's value, even mistyped."""
    words = words_in(value)
    return len(words) > 1 and not any(
        re.search("[0-9]", word) or nearest(word, HEADER_VALUES) for word in words
    )


@lru_cache(maxsize=4096)  # A long file is the same few thousand lines again and again.
def _parts(untrimmed: str) -> tuple[str, tuple[str, ...], str, str, int] | None:
    text = untrimmed.strip()
    plain = unicodedata.normalize("NFKC", text)
    spaced = " ".join(words_in(text))
    words = VALUE_ON_SQUARE.sub(r"\1 ", spaced).split()
    if HEADINGS.issuperset(words) or words == list(COLUMNS) or RULED.fullmatch(spaced):
        return None
    if NUMBER_AND_COLON.match(plain):
        words[0] += ":"
    return text, tuple(words), *_key_and_value(plain), 1 + max(map(untrimmed.count, ",;\t|"))


def _key_and_value(text: str) -> tuple[str, str]:
    if keyed := KEYED.match(text):
        key, separator, value = "".join(words_in(keyed[1])), keyed[2], keyed[3]
        # `Players, scores and dates` is a phrase, not a spreadsheet's cells.
        phrase = separator in ",;" and value.startswith(" ") and is_prose(value)
        if separator == ":" or (key in KEYS and not phrase):
            return key, value
    return "", ""

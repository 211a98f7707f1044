"""Players' names. A name is text, whatever it looks like."""

import csv
import re
import unicodedata

from companion.record.errors import RecordError
from companion.record.words import (
    COLOUR_NAMED,
    MOVE_WORDS,
    PIECE_NAMED,
    ROUGHLY_A_SQUARE,
    SIGNED_VALUE,
    sounds_like_a_move,
    words_in,
)

NAME_LIMIT = 20
"""Characters that the kiosk's keyboard takes."""
RECORD_NAME_LIMIT = 60

JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling in Persian and in emoji.
PADDING = " ,;"
FIRST_CELL = re.compile(r'(?:"(?:[^"]|"")*"|[^,;\t"]*) *([,;\t])')


def clean_name(text: str) -> str:
    """The name as a record keeps it: single spaces, nothing invisible, 60 characters at most."""
    return _tidy(text)[:RECORD_NAME_LIMIT].rstrip()


def written_name(name: str) -> str:
    return f'"{name}"' if _needs_quotes(name) else name


def name_on(line: str) -> str | None:
    """The name on a line such as `green: Anna`; None where that is a move, as `green: c3` is."""
    name = _tidy(_after_colon(line)).strip(PADDING)
    if _is_quoted(name):
        name = name[1:-1]
    elif sounds_like_a_move(words_in(name)):
        return None
    if len(name) > RECORD_NAME_LIMIT:
        raise RecordError(f"the name is longer than {RECORD_NAME_LIMIT} characters", "Shorten it")
    return name


def meant_as_a_move(name: str) -> bool:
    """`+2c3`, `tile +2` and `stone on c3` are; `Team A1`, `R2-D2` and `"c3"` are not."""
    if name.startswith('"') or _needs_quotes(name):  # It was in quotes, then.
        return False
    text = " ".join(words_in(name))
    words = re.findall(r"[^\W\d_]+", text)
    square, value = ROUGHLY_A_SQUARE.search(text), SIGNED_VALUE.search(text)
    piece = value or any(word in PIECE_NAMED or word == "tile" for word in words)
    nothing_else = all(word in (*MOVE_WORDS, *COLOUR_NAMED, *"abcdefgh") for word in words)
    if square:
        return bool(piece or nothing_else)
    return bool(piece and nothing_else and re.search("[0-9?]", text))


def _tidy(text: str) -> str:
    visible = (
        c
        for c in text
        if c.isspace() or c in JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    spaced = " ".join("".join(visible).split())
    return unicodedata.normalize("NFC", spaced)


def _needs_quotes(name: str) -> bool:
    """Whether it would be taken for a move, for empty cells, or for another name in quotes."""
    return name != name.strip(PADDING) or sounds_like_a_move(words_in(name)) or _is_quoted(name)


def _is_quoted(text: str) -> bool:
    """Quotes that nothing calls for, as in `"Al"`, are part of the name."""
    inside = text[1:-1]
    could_be_a_name = 0 < len(inside) <= RECORD_NAME_LIMIT and inside == inside.strip()
    return could_be_a_name and text[0] == text[-1] == '"' and _needs_quotes(inside)


def _after_colon(line: str) -> str:
    line = line.lstrip(PADDING + "\t")
    if line.startswith('"') or re.match(r"[^:]*:[,;\t]", line):
        first = FIRST_CELL.match(line)
        cells = csv.reader([line], delimiter=first[1] if first else " ", skipinitialspace=True)
        line = " ".join(next(cells))
    return re.split("[:\uff1a]", line, maxsplit=1)[-1]

"""Sorts the lines of a file into games, and those of a game into headers and moves."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from companion.record.errors import RecordError, on_line, quoted
from companion.record.names import name_on
from companion.record.text import LINE_LIMIT, TOO_LONG
from companion.record.words import (
    COLOUR_NAMED,
    FREE,
    LIKE_A_SQUARE,
    PIECE_NAMED,
    QUOTES,
    sounds_like_a_move,
    words_in,
)
from companion.rules.squares import COLUMNS, SIDE

KEYS = (
    *("players", "tiles", "date", "turn", "irregular"),
    *("id", "ended", "practice", "computer", "board", "confirmed"),
)
LINES_A_GAME = 200

KEYED = re.compile(rf"[\s,;|{QUOTES}]*([^\W\d_]+)[ {QUOTES}]*([:=,;\t])(.*)")
RULED = re.compile(r"[-=_*~ ]{3,}|```\w*")
COLUMN_HEADINGS = {
    *("no", "nr", "number", "move", "moves", "player", "colour", "color"),
    *("piece", "value", "tile", "square"),
}


class Line(NamedTuple):
    number: int
    text: str
    words: tuple[str, ...]
    key: str
    """What stands before a colon, if anything."""
    value: str


@dataclass
class Sheet:
    """The lines of one game."""

    headers: list[Line] = field(default_factory=list)
    names: list[tuple[Line, str]] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)


def sheets(numbered: Iterable[tuple[int, str]]) -> Iterator[Sheet]:
    lines: list[Line] = []
    begun = False
    alone = True
    for number, text in numbered:
        if len(text) > LINE_LIMIT:
            raise RecordError(*TOO_LONG, number)
        if not (parts := _parts(text)):
            continue
        line = Line(number, text, *parts)
        if line.key == "players":
            if begun:
                alone = False
                while _is_title(lines[-1]):
                    lines.pop()
                yield _sorted(lines, alone)
                lines = []
            else:
                lines = _without_titles(lines)
            begun = True
        lines.append(line)
        if len(lines) > LINES_A_GAME:
            if not begun:
                break
            raise RecordError(
                f"this game has more than {LINES_A_GAME} lines",
                "Begin each game with its own 'players:' line",
                number,
            )
    if not begun:
        raise _no_players(lines[0]) if lines else _no_game()
    yield _sorted(lines, alone)


@lru_cache(maxsize=4096)  # A long file is the same few thousand lines again and again.
def _parts(text: str) -> tuple[tuple[str, ...], str, str] | None:
    words = words_in(text)
    if (
        COLUMN_HEADINGS.issuperset(words)
        or words == tuple(COLUMNS)
        or RULED.fullmatch(" ".join(words))
    ):
        return None
    if keyed := KEYED.match(unicodedata.normalize("NFKC", text)):
        key = "".join(words_in(keyed[1]))
        if keyed[2] == ":" or key in KEYS:
            return words, key, keyed[3]
    return words, "", ""


def _sorted(lines: list[Line], alone: bool) -> Sheet:
    """Where a game is `alone` in its file, a header can belong to no other and may be anywhere."""
    sheet = Sheet()
    begun = False
    for line in lines:
        begun = begun or line.key == "players"
        if line.key in KEYS:
            if not alone and (not begun or (sheet.body and line.key != "turn")):
                raise _stray(line)
            sheet.headers.append(line)
        elif line.key and line.key not in COLOUR_NAMED and line.key not in PIECE_NAMED:
            raise _unknown_key(line)
        elif not sheet.body and (name := _name(line)) is not None:
            if not alone and not begun:
                raise _stray(line)
            sheet.names.append((line, name))
        else:
            sheet.body.append(line)
    return sheet


def _name(line: Line) -> str | None:
    with on_line(line.number):
        return name_on(line.text) if line.key in COLOUR_NAMED else None


def _without_titles(lines: list[Line]) -> list[Line]:
    """Above the first game anything is a title, except a header and what is plainly a move."""
    for line in lines:
        words = [word for word in line.words if word not in COLOUR_NAMED]
        placed = any(map(LIKE_A_SQUARE.fullmatch, words)) and sounds_like_a_move(words)
        if placed or _is_row(line):
            raise _no_players(line)
    return [line for line in lines if line.key in KEYS or line.key in COLOUR_NAMED]


def _is_title(line: Line) -> bool:
    """Between two games a title must not look like the last line of the first, even mistyped."""
    words = [word for word in line.words if word not in COLOUR_NAMED]
    return not (
        (line.key and get_close_matches(line.key, (*KEYS, *COLOUR_NAMED), cutoff=0.75))
        or (line.words[0] in COLOUR_NAMED and len(words) == len(line.words) - 1 <= 2)
        or any(re.fullmatch(r"[a-z][0-9]+|[0-9][a-z]|[+-][0-9]|stone", word) for word in words)
        or sounds_like_a_move([word.rstrip(".)") for word in words])
        or _is_row(line)
    )


def _is_row(line: Line) -> bool:
    cells = sum(word in COLOUR_NAMED or word in PIECE_NAMED or word == FREE for word in line.words)
    return cells >= SIDE - 1 and len(line.words) <= SIDE + 1


def _stray(line: Line) -> RecordError:
    return RecordError(
        f"it is unclear which game {quoted(line.text)} belongs to",
        "Put it right below the 'players:' line of its game",
        line.number,
    )


def _unknown_key(line: Line) -> RecordError:
    nearest = get_close_matches(line.key, (*KEYS, *COLOUR_NAMED), n=1)
    return RecordError(
        f"{quoted(line.key + ':')} is not a header or a colour",
        f"Write '{nearest[0]}:' if that is meant" if nearest else "Put # before a remark",
        line.number,
    )


def _no_players(line: Line) -> RecordError:
    return RecordError(
        "a game must begin with its players",
        "Put a line such as 'players: green, yellow' at the top",
        line.number,
    )


def _no_game() -> RecordError:
    return RecordError(
        "there is no game in it", "A game begins with a line such as 'players: green, yellow'"
    )

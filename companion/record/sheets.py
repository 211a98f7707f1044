"""Sorts the lines of a file into games, and those of a game into headers and moves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from companion.record.errors import RecordError, on_line, quoted
from companion.record.lines import KEYS, Line
from companion.record.names import meant_as_a_move, name_on
from companion.record.titles import could_be_a_move, is_header, is_placement, is_title
from companion.record.words import COLOUR_NAMED, PIECE_NAMED, nearest

LINES_A_GAME = 200


@dataclass
class Sheet:
    """The lines of one game."""

    headers: list[Line] = field(default_factory=list)
    names: list[tuple[Line, str]] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
    doubtful: Line | None = None
    """The title of the next game if this one's board is full, and otherwise perhaps a move."""


def sheets(every_line: Iterable[Line]) -> Iterator[Sheet]:
    lines: list[Line] = []
    begun = False
    alone = True
    for line in every_line:
        if line.key == "players":
            if begun:
                alone = False
                yield _above_another(lines)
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
                line.number,
            )
    if not begun:
        raise _no_players(lines[0]) if lines else _no_game()
    yield _sorted(lines, alone)


def _without_titles(lines: list[Line]) -> list[Line]:
    """Above the first game anything is a title, except a header and what is plainly a move."""
    if placement := next(filter(is_placement, lines), None):
        raise _no_players(placement)
    headers = list(filter(is_header, lines))
    for line in headers:
        if line.key not in KEYS:
            raise _name_or_title(line) if line.key in COLOUR_NAMED else _unknown_key(line)
    return headers


def _above_another(lines: list[Line]) -> Sheet:
    titles = list(takewhile(is_title, reversed(lines)))[::-1]
    sheet = _sorted(lines[: len(lines) - len(titles)], alone=False)
    sheet.doubtful = next(filter(could_be_a_move, titles), None)
    return sheet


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
        elif (name := _name(line)) is None:
            sheet.body.append(line)
        elif sheet.body:
            if not (could_be_a_move(line) or meant_as_a_move(name)):
                raise _name_or_title(line)
            sheet.body.append(line)
        elif meant_as_a_move(name) and not _above_the_id(line, lines):
            sheet.body.append(line)
        else:
            sheet.names.append((line, name))
    return sheet


def _name(line: Line) -> str | None:
    if line.key not in COLOUR_NAMED:
        return None
    with on_line(line.number):
        return name_on(line.text)


def _above_the_id(line: Line, lines: list[Line]) -> bool:
    """There a stored game has its names, and a player may well be called `+2c3`."""
    head = takewhile(lambda each: each.key in KEYS or _name(each) is not None, lines)
    return any(each.key == "id" and each.number > line.number for each in head)


def _name_or_title(line: Line) -> RecordError:
    return RecordError(
        f"it is unclear whether {quoted(line.text)} is a name or a title",
        "Put a name right below the 'players:' line of its game, and # before a title",
        line.number,
    )


def _stray(line: Line) -> RecordError:
    return RecordError(
        f"it is unclear which game {quoted(line.text)} belongs to",
        "Put it right below the 'players:' line of its game, or put # before a title",
        line.number,
    )


def _unknown_key(line: Line) -> RecordError:
    meant = nearest(line.key or line.words[0], (*KEYS, *COLOUR_NAMED), cutoff=0.6)
    return RecordError(
        f"{quoted(line.key + ':' if line.key else line.text)} is not a header or a colour",
        f"Write '{meant}:' if that is meant, or put # before a remark"
        if meant
        else "Put # before a remark",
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

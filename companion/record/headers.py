"""What the headers of a game say."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from companion.record.dates import read_date, read_moment
from companion.record.errors import RecordError, on_line, quoted
from companion.record.lines import Line
from companion.record.sheets import Sheet
from companion.record.words import AND, colours_in, player_named, square_named, words_in
from companion.rules.game import Game
from companion.rules.pieces import Colour
from companion.rules.setup import Level, Player, Setup, Tiles
from companion.rules.squares import Square

T = TypeVar("T")

ID_LIMIT = 64
YES_OR_NO = {"yes": True, "no": False}
ALSO_YES_OR_NO = {"true": "yes", "ja": "yes", "false": "no", "nee": "no", "nein": "no"}
ON_SCREEN = {"screen": True, "table": False}


class Headers:
    def __init__(self, sheet: Sheet) -> None:
        self._names = sheet.names
        self._lines: dict[str, Line] = {}
        for line in sheet.headers:
            first = self._lines.setdefault(line.key, line)
            if first.words != line.words:
                raise _twice(line, first)
        with on_line(self._lines["players"].number):
            self._colours = _players(self._lines["players"].value)

    def line_of(self, key: str) -> int:
        return self._lines[key].number

    def game(self) -> Game:
        """Before its first move."""
        names = self._players_names()
        levels = self._read("computer", self._levels) or {}
        setup = Setup(
            tuple(Player(c, names.get(c, ""), levels.get(c)) for c in self._colours),
            self._choice("tiles", {tiles.value: tiles for tiles in Tiles}) or Tiles.POOL,
            practice=bool(self._choice("practice", YES_OR_NO)),
            on_screen=bool(self._choice("board", ON_SCREEN)),
        )
        return Game(
            setup,
            id=self._read("id", _id) or "",
            date=self._read("date", read_date),
            ended=self._read("ended", read_moment),
        )

    def irregular(self) -> bool:
        return bool(self._choice("irregular", YES_OR_NO))

    def turn(self) -> Colour | None:
        return self._read("turn", lambda text: player_named(_phrase(text), self._colours))

    def confirmed(self) -> set[Square]:
        squares = self._read("confirmed", lambda text: set(map(square_named, words_in(text))))
        return squares or set()

    def _read(self, key: str, read: Callable[[str], T]) -> T | None:
        """A header that is left empty counts as left out."""
        line = self._lines.get(key)
        if not line or not words_in(line.value):
            return None
        with on_line(line.number):
            return read(line.value)

    def _choice(self, key: str, choices: Mapping[str, T]) -> T | None:
        def chosen(text: str) -> T:
            word = _phrase(text)
            if (choice := choices.get(ALSO_YES_OR_NO.get(word, word))) is None:
                options = " or ".join(f"'{key}: {option}'" for option in choices)
                raise RecordError(f"'{key}:' cannot be {quoted(word)}", f"Write {options}")
            return choice

        return self._read(key, chosen)

    def _players_names(self) -> dict[Colour, str]:
        named: dict[Colour, tuple[Line, str]] = {}
        for line, name in self._names:
            with on_line(line.number):
                colour = player_named(line.key, self._colours)
            first, first_name = named.setdefault(colour, (line, name))
            if name != first_name:
                raise _twice(line, first)
        return {colour: name for colour, (_, name) in named.items()}

    def _levels(self, text: str) -> dict[Colour, Level]:
        words = [word for word in words_in(text) if word not in AND]
        colours = [player_named(word, self._colours) for word in words[::2]]
        if len(set(colours)) != len(words[1::2]) or not set(Level).issuperset(words[1::2]):
            raise RecordError(
                "each of the computer's colours needs one level: easy, medium or hard",
                "Write it as 'computer: yellow hard, black easy'",
            )
        return dict(zip(colours, map(Level, words[1::2]), strict=False))


def _phrase(text: str) -> str:
    return " ".join(words_in(text))


def _players(text: str) -> tuple[Colour, ...]:
    colours = colours_in(text)
    try:
        Setup(tuple(map(Player, colours)))
    except ValueError as error:
        raise RecordError(str(error), "List them as in 'players: green, yellow'") from None
    return colours


def _id(text: str) -> str:
    if not re.fullmatch(rf"[\w.-]{{1,{ID_LIMIT}}}", word := _phrase(text)):
        raise RecordError(
            f"{quoted(text)} is not an id",
            f"Use up to {ID_LIMIT} letters, digits and hyphens, or leave the line out",
        )
    return word


def _twice(line: Line, first: Line) -> RecordError:
    return RecordError(
        f"line {first.number} already gives '{line.key}:', and differently",
        "Remove one of the two",
        line.number,
    )

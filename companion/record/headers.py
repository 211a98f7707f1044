"""What the headers of a game say."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from companion.record.dates import read_date, read_moment
from companion.record.errors import RecordError, on_line, quoted
from companion.record.lines import Line
from companion.record.names import clean_name
from companion.record.sheets import Sheet
from companion.record.words import AND, TILE_NAMED, colours_in, player_named, square_named, words_in
from companion.rules.game import Game, Guess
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
            awaits_result=self._choice("scored", YES_OR_NO) is False,
            turned=frozenset(self._read("turned", _squares) or ()),
            seen=bool(self._choice("seen", YES_OR_NO)),
            series=self._read("series", _id) or "",
            first_to=self._choice("first-to", {str(n): n for n in range(1, 10)}) or 0,
            guesses=frozenset(
                Guess(colour, square, value)
                for colour in self._colours
                for square, value in (self._read(f"guesses-{colour}", _guesses) or {}).items()
            ),
        )

    def irregular(self) -> bool:
        return bool(self._choice("irregular", YES_OR_NO))

    def turn(self) -> Colour | None:
        return self._read("turn", lambda text: player_named(_phrase(text), self._colours))

    def confirmed(self) -> set[Square]:
        return self._read("confirmed", _squares) or set()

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
        return {colour: name for colour, (_, name) in named.items()} | {
            colour: clean_name(given.text.partition(":")[2])
            for colour in self._colours
            if (given := self._lines.get(f"name-{colour}"))
        }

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


def _squares(text: str) -> set[Square]:
    return set(map(square_named, words_in(text)))


def _guesses(text: str) -> dict[Square, int]:
    words = words_in(text)
    values = [TILE_NAMED[word].value for word in words[1::2] if word in TILE_NAMED]
    squares = map(square_named, words[::2])
    guesses = {square: value for square, value in zip(squares, values, strict=False) if value}
    if 2 * len(guesses) != len(words):
        raise RecordError("each guess needs a square and a value", "Write them as 'c4 +2, d4 -1'")
    return guesses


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

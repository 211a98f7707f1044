"""The words of a record, in the spellings that people use."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from companion.record.errors import RecordError, quoted
from companion.rules.pieces import STONE, UNKNOWN, VALUES, Colour, Piece, Tile
from companion.rules.squares import SQUARE_NAMED, Square

OTHER_NAMES = {
    Colour.GREEN: "groen grün gruen grun",
    Colour.YELLOW: "geel gelb",
    Colour.BLACK: "zwart schwarz",
    Colour.VIOLET: "purple paars violett lila",
    Colour.RED: "rood rot",
    Colour.BLUE: "blauw blau",
    Colour.WHITE: "wit weiss",
    Colour.ORANGE: "oranje",
}
COLOUR_NAMED = {
    word: colour for colour, others in OTHER_NAMES.items() for word in (colour, *others.split())
}
TILE_NAMED = {"?": UNKNOWN} | {
    word: Tile(value) for value in VALUES for word in (f"{value:+d}", str(value))
}
PIECE_NAMED: dict[str, Piece] = {"stone": STONE, "steen": STONE, "stein": STONE, **TILE_NAMED}
FREE = "."
MOVE_WORDS = (
    *("stone", "steen", "stein", "tile", "tegel", "plus", "minus"),
    *("on", "at", "to", "op", "auf", "plays", "puts", "places", "lays", "draws"),
)
AND = ("and", "en", "und", "&", "vs")

QUOTES = "\"'\u201c\u201d\u201e\u2018\u2019\u201a"
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
PLAIN = str.maketrans(dict.fromkeys(DASHES, "-") | dict.fromkeys(QUOTES + ",;:|", " "))

NUMBER = re.compile(r"[+-]?[0-9]+")
LIKE_A_SQUARE = re.compile(r"[a-h][0-9]")
SIGNED_VALUE = re.compile(r"(?<![\w-])[+-][0-9](?![0-9])|(?<![0-9])\+ ?[0-9]")
ROUGHLY_A_SQUARE = re.compile(
    rf"""(?: (?<![^\W\d_]) | \b(?:{"|".join((*COLOUR_NAMED, *MOVE_WORDS))}) )
            (?: [a-z] | [a-h]{{2}} | [a-h][-\ .]+ ) [0-9]{{1,2}} (?![0-9])  # c4, cc4, c 4, greenc4
        | (?<!\w) [0-9] (?: [a-z] | \ [a-h] ) (?!\w)  # 4c, 4 c""",
    re.VERBOSE,
)


def folded(text: str) -> str:
    """In small letters of ordinary width, and without the comment."""
    return unicodedata.normalize("NFKC", text).casefold().partition("#")[0]


def words_in(text: str) -> tuple[str, ...]:
    """Spaces, separators and quotes all part words. A full stop after a word means nothing."""
    text = re.sub(r"(?<=[a-z])\.|(?<=[a-z][0-9])\.(?![0-9])", " ", folded(text).translate(PLAIN))
    return tuple(text.split())


def nearest(word: str, known: Iterable[str], cutoff: float = 0.75) -> str | None:
    """The known word that this one is, or is a slip of the pen for."""
    return next(iter(get_close_matches(word, known, n=1, cutoff=cutoff)), None)


def sounds_like_a_move(words: Sequence[str]) -> bool:
    """Right or wrong: `+5 c9` does, while `Stone` and `42` could be names."""
    if len(words) == 1 and words[0].isdigit():
        return words[0] in TILE_NAMED
    telling = [word for word in words if PIECE_NAMED.get(word) is not STONE]
    return bool(telling) and all(
        word == "?" or NUMBER.fullmatch(word) or LIKE_A_SQUARE.fullmatch(word) for word in telling
    )


def colour_named(word: str) -> Colour:
    if word not in COLOUR_NAMED:
        raise RecordError(f"{quoted(word)} is not a colour", f"The colours are {', '.join(Colour)}")
    return COLOUR_NAMED[word]


def colours_in(text: str) -> tuple[Colour, ...]:
    return tuple(colour_named(word) for word in words_in(text) if word not in AND)


def player_named(word: str, players: Sequence[Colour]) -> Colour:
    colour = colour_named(word)
    if colour not in players:
        raise not_playing(colour, players)
    return colour


def not_playing(colour: Colour, players: Sequence[Colour]) -> RecordError:
    return RecordError(
        f"{colour} is not in this game", f"Use {' or '.join(players)}, or mend the 'players:' line"
    )


def square_named(word: str) -> Square:
    if word not in SQUARE_NAMED:
        raise RecordError(f"{quoted(word)} is not a square", "Squares run from a1 to f6")
    return SQUARE_NAMED[word]

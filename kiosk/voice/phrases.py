"""Everything that the companion says, as the names of the clips that say it.

The names are the same in every language. Families name their own recordings after them, so a
name never changes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from companion.rules.pieces import VALUES, Colour
from kiosk.language import Language, catalogue


class Name(NamedTuple):
    """A player's name in their own recording, which is the same in every language."""

    text: str
    colour: Colour | None = None
    """What is said if the recording cannot be played."""


Who = Colour | Name
Phrase = tuple[str | Name, ...]

# A full board has 60 borders between squares. At worst each lies between a stone and a 4.
LARGEST_TOTAL = 240
# Up to here a number is one clip with its sign, which sounds better than two in a row.
LARGEST_WHOLE = 30

TAKEN_BACK: Phrase = ("taken-back",)
CORRECTED: Phrase = ("corrected",)
SCORING: Phrase = ("scoring",)
LAST_TILES: Phrase = ("last-tiles",)
WHICH_TILE: Phrase = ("which-tile",)
CHECK_TILE: Phrase = ("check-tile",)
CHECK_STONE: Phrase = ("check-stone",)
MY_STONE: Phrase = ("my-stone",)
DRAW_FOR_ME: Phrase = ("draw-for-me",)
MY_TILE: Phrase = ("my-tile",)
SOUND_TEST: Phrase = ("sound-test",)


def value(value: int | None) -> Phrase:
    return ("unknown-tile",) if value is None else points(value)


def turn(who: Who) -> Phrase:
    return (who,) if isinstance(who, Name) else (who.value,)


def skipped(who: Who) -> Phrase:
    return _about(who, "skipped")


def points(number: int) -> Phrase:
    """Large numbers split after the hundreds only: Dutch and German say "two-and-forty"."""
    if abs(number) > LARGEST_TOTAL:
        raise ValueError(f"no board scores {number:+d}")
    if number == 0:
        return ("zero",)
    sign = "plus" if number > 0 else "minus"
    if abs(number) <= LARGEST_WHOLE:
        return (f"{sign}-{abs(number)}",)
    hundreds, rest = divmod(abs(number), 100)
    start = f"{sign}-{hundreds}00" if hundreds else sign
    return (start, f"number-{rest}") if rest else (start,)


def total(who: Who, number: int) -> Phrase:
    return (*_about(who, "has"), *points(number))


def winners(players: Sequence[Who]) -> Phrase:
    """A name is recorded by itself, and so falls like the end of a sentence. It is said last."""
    *others, last = players
    if any(isinstance(who, Name) for who in players):
        if not others:
            return ("winner-is", last)
        return ("winners-are", *map(listed, others), "and", listed(last))
    return (*map(listed, others), f"and-{last}-share") if others else (f"{last}-wins",)


def listed(who: Who) -> str | Name:
    return who if isinstance(who, Name) else f"{who}-listed"


def most_heard(players: Sequence[Who]) -> list[str]:
    """The clips that a game of these players mostly needs, for a family to record first."""
    values = sorted(VALUES, key=lambda number: (number < 0, abs(number)))
    said = [*map(value, values), *map(turn, players), SCORING, points(0)]
    said += [*(_about(who, "has") for who in players), *(winners([who]) for who in players)]
    return list(dict.fromkeys(clip for phrase in said for clip in phrase if isinstance(clip, str)))


def text(clip: str | Name, language: Language) -> str:
    """The words of a clip. Without a closing mark, the sentence goes on in the next clip."""
    if isinstance(clip, Name):
        return clip.text
    return catalogue("voice", language).gettext(CLIPS[clip])


def _about(who: Who, clip: str) -> Phrase:
    return (who, clip) if isinstance(who, Name) else (f"{who}-{clip}",)


_BELOW_TWENTY = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def _in_words(number: int) -> str:
    if number >= 100:
        return f"{_BELOW_TWENTY[number // 100]} hundred"
    if number < 20:
        return _BELOW_TWENTY[number]
    tens, ones = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_BELOW_TWENTY[ones]}" if ones else "")


CLIPS: dict[str, str] = {
    "unknown-tile": "Unknown tile.",
    "taken-back": "Taken back.",
    "corrected": "Corrected.",
    "scoring": "Time to count the points!",
    "last-tiles": "And now the last tiles.",
    "which-tile": "What is on this tile?",
    "check-tile": "Is this tile right?",
    "check-stone": "Is this stone right?",
    "my-stone": "My stone goes here.",
    "draw-for-me": "Please draw a tile for me.",
    "my-tile": "My tile goes here.",
    "sound-test": "Hello! Can you hear me well?",
    **{f"{colour}": f"{colour.title()}." for colour in Colour},
    **{f"{colour}-skipped": f"{colour.title()} has nothing left to play." for colour in Colour},
    **{f"{colour}-has": f"{colour.title()} has" for colour in Colour},
    **{f"{colour}-wins": f"{colour.title()} wins!" for colour in Colour},
    **{f"{colour}-listed": colour.title() for colour in Colour},
    **{f"and-{colour}-share": f"and {colour} share the win!" for colour in Colour},
    "skipped": "has nothing left to play.",
    "has": "has",
    "winner-is": "And the winner is",
    "winners-are": "And the winners are",
    "and": "and",
    "zero": "Zero.",
    "plus": "Plus",
    "minus": "Minus",
    **{
        f"{sign}-{number}": f"{sign.title()} {_in_words(number)}."
        for sign in ("plus", "minus")
        for number in (*range(1, LARGEST_WHOLE + 1), 100, 200)
    },
    **{f"number-{number}": f"{_in_words(number)}." for number in range(1, 100)},
}
"""Each clip's name and English words, which voice.po translates."""

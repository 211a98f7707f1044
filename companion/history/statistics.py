"""What the scored games say about each player."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from companion.history.entries import Entry
from companion.rules.pieces import Colour
from companion.rules.setup import Level, Player

FORM_LENGTH = 10  # games


class Who(NamedTuple):
    """What tells a player from the others across games. Exactly one field is set."""

    name: str = ""
    colour: Colour | None = None
    computer: Level | None = None

    @classmethod
    def of(cls, player: Player) -> "Who":
        if player.computer:
            return cls(computer=player.computer)
        return cls(name=player.name) if player.name else cls(colour=player.colour)


@dataclass(frozen=True, slots=True)
class Outcome:
    score: int
    won: bool


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """In how many games a player ended ahead of an opponent, level, and behind."""

    opponent: Who
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass(frozen=True, slots=True)
class PlayerStatistics:
    who: Who
    games: int
    wins: int
    """Shared ones too."""
    mean_score: float
    best_score: int
    head_to_head: tuple[HeadToHead, ...]
    """The most frequent opponent first."""
    form: tuple[Outcome, ...]
    """The last games, oldest first."""


def statistics(entries: Iterable[Entry]) -> list[PlayerStatistics]:
    """From a history that runs oldest first. Most wins come first, then most games."""
    outcomes: defaultdict[Who, list[Outcome]] = defaultdict(list)
    leads: defaultdict[Who, defaultdict[Who, Counter[int]]]
    leads = defaultdict(lambda: defaultdict(Counter))
    for entry in entries:
        if not entry.scored or entry.setup.practice:
            continue
        seats = [(Who.of(player), entry.scores[player.colour]) for player in entry.setup.players]
        winners = entry.winners
        for colour, (who, score) in zip(entry.scores, seats, strict=True):
            outcomes[who].append(Outcome(score, won=colour in winners))
        for (who, score), (opponent, theirs) in permutations(seats, 2):
            if who != opponent:
                leads[who][opponent][(score > theirs) - (score < theirs)] += 1
    players = [_summed_up(who, outcomes[who], leads[who]) for who in outcomes]
    return sorted(players, key=lambda player: (-player.wins, -player.games))


def _summed_up(
    who: Who, outcomes: list[Outcome], leads: dict[Who, Counter[int]]
) -> PlayerStatistics:
    """`leads` counts, for each opponent, the sign of the difference in score."""
    scores = [outcome.score for outcome in outcomes]
    meetings = [HeadToHead(other, signs[1], signs[0], signs[-1]) for other, signs in leads.items()]
    return PlayerStatistics(
        who=who,
        games=len(outcomes),
        wins=sum(outcome.won for outcome in outcomes),
        mean_score=sum(scores) / len(scores),
        best_score=max(scores),
        head_to_head=tuple(sorted(meetings, key=lambda meeting: -meeting.games)),
        form=tuple(outcomes[-FORM_LENGTH:]),
    )

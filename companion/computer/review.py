"""Which games get a review, and how the judgements of their moves add up to one."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.computer.placement import Placement
from companion.computer.verdict import Moment, Review
from companion.rules.game import Game
from companion.rules.pieces import Colour
from companion.rules.slips import slips

MOMENTS = 3
NOISE = 1.0
"""In points. A smaller cost could be the chance of the playouts, or is not worth a word."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """Of one move. Cost, luck and the better choice are as in a Moment."""

    before: dict[Colour, float]
    after: dict[Colour, float]
    """The expected final totals."""
    better: Placement | None
    cost: float
    luck: float


def reviewable(game: Game) -> bool:
    return game.finished and game.ordered and not slips(game)


def summed_up(game: Game, judgements: Sequence[Judgement]) -> Review:
    luck = dict.fromkeys(game.setup.colours, 0.0)
    moments = []
    for index, (move, judgement) in enumerate(zip(game.moves, judgements, strict=True)):
        luck[move.colour] += judgement.luck
        if judgement.cost >= NOISE:
            moments.append(
                Moment(
                    index=index,
                    colour=move.colour,
                    board={laid.square: (laid.colour, laid.piece) for laid in game.moves[:index]},
                    piece=move.piece,
                    square=move.square,
                    better=judgement.better,
                    cost=judgement.cost,
                    luck=judgement.luck,
                )
            )
    moments.sort(key=lambda moment: moment.cost, reverse=True)
    expected = {
        colour: (judgements[0].before[colour], *(each.after[colour] for each in judgements))
        for colour in game.setup.colours
    }
    return Review(expected, luck, tuple(moments[:MOMENTS]))

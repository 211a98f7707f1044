"""One move, judged by what had been shown when it was made."""

from companion.computer.dice import Dice
from companion.computer.outlook import Outlook, of_drawing, to_lead
from companion.computer.placement import Placement
from companion.computer.position import Position
from companion.computer.review import Judgement
from companion.computer.search import Lookahead
from companion.rules.game import Game, Move
from companion.rules.pieces import STONE, Tile

EFFORT = 24_000
"""Playouts in a round. The choices that are compared in the end get a quarter of that each."""


def judge(before: Game, move: Move, effort: int = EFFORT) -> Judgement:
    """A drawn tile holds two choices, to draw and where to lay it. The costlier one counts."""
    position = Position.of(before)
    dice = Dice("review").for_(len(before.moves))
    squares = Lookahead(position, to_lead, effort, dice).best_squares(position.pieces)
    best = {piece: Placement(piece, square) for piece, square in squares.items()}
    played = Placement(move.piece, move.square)
    compared = list(dict.fromkeys([*best.values(), played]))
    closely = Lookahead(position, to_lead, effort // 4 * len(compared), dice)
    found = closely.outlooks(compared, "verdict")
    with_piece = {piece: found[placement] for piece, placement in best.items()}

    turns: dict[Placement | None, Outlook] = {}
    if position.may_put_stone:
        turns[best[STONE]] = with_piece[STONE]
    if position.may_draw:
        turns[None] = of_drawing(position.draws, with_piece)
    best_turn = max(turns, key=lambda turn: _lead(turns[turn]))

    if isinstance(move.piece, Tile):
        luck = _lead(with_piece[move.piece]) - _lead(turns[None])
        costs = {
            best[move.piece]: _cost(found[played], with_piece[move.piece]),
            best_turn: _cost(turns[None], turns[best_turn]),
        }
    else:
        luck = 0.0
        costs = {turn: _cost(found[played], outlook) for turn, outlook in turns.items()}
    better = max(costs, key=costs.__getitem__)

    colours = before.setup.started_by(before.setup.colours.index(move.colour)).colours
    endings, _, totals = turns[best_turn]
    expected = {colour: total / endings for colour, total in zip(colours, totals, strict=True)}
    return Judgement(expected, better, costs[better], luck)


def _lead(outlook: Outlook) -> float:
    return outlook.lead / (outlook.endings * (len(outlook.totals) - 1))


def _cost(chosen: Outlook, other: Outlook) -> float:
    """Points that were given up for a better chance to win are no mistake."""
    if chosen.wins * other.endings > other.wins * chosen.endings:
        return 0.0
    return max(0.0, _lead(other) - _lead(chosen))

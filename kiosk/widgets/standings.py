"""The players with their totals."""

from collections.abc import Collection, Mapping, Sequence

from companion.rules.pieces import Colour
from companion.rules.setup import Player
from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Art, Shapes, Slab, Text
from kiosk.widgets.names import folded
from kiosk.widgets.pieces import token
from kiosk.words import player_name, signed

_TALLEST = 80
_ROOM_FOR_TWO = 400


def standings(
    box: Box,
    players: Sequence[Player],
    totals: Mapping[Colour, int],
    marked: Collection[Colour] = (),
    *,
    ranked: bool = False,
) -> Shapes:
    if ranked:
        players = sorted(players, key=lambda player: -totals[player.colour])
    columns = 2 if box.width > _ROOM_FOR_TWO and box.height < 58 * len(players) else 1
    rows = -(-len(players) // columns)
    area = box._replace(height=min(box.height, rows * (_TALLEST + theme.GAP)))
    for cell, player in zip(area.grid(columns, rows, gap=4), players, strict=False):
        yield Slab(cell, theme.PANEL)
        if player.colour in marked:
            yield Slab(cell, theme.GOLD, edge=2.5)
        inside = cell.inset(9, 4)
        total = totals.get(player.colour)
        if ranked:
            place, inside = inside.columns(16, REST, gap=4)
            rank = 1 + sum(other > totals[player.colour] for other in totals.values())
            yield Text(place, str(rank), theme.BODY, theme.GOLD, bold=True)
        stone, name, points = inside.columns(min(inside.height, 44), REST, 52, gap=7)
        yield from token(stone, player.colour)
        if player.computer:
            robot, name = name.columns(20, REST, gap=5)
            yield Art(robot.square(), "robot", theme.MIST)
        yield Text(name, folded(player_name(player), name), 20, align="left")
        if total is not None:
            yield Text(points, signed(total), theme.TITLE, bold=True, align="right")

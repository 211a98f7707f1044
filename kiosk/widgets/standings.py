"""The players with their totals."""

from collections.abc import Collection, Mapping, Sequence

from companion.rules.pieces import Colour
from companion.rules.setup import Player
from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.motion import STILL, Pose
from kiosk.drawing.shapes import Art, Shapes, Slab, Text
from kiosk.language import _
from kiosk.widgets.names import folded
from kiosk.widgets.pieces import token
from kiosk.words import player_name, signed, stars_in_words

_TALLEST = 80
_ROOM_FOR_TWO = 400
_ROOM_FOR_STARS = 230


def standings(
    box: Box,
    players: Sequence[Player],
    totals: Mapping[Colour, int],
    marked: Collection[Colour] = (),
    *,
    ranked: bool = False,
    stars: Mapping[Colour, int] | None = None,
    pose: Pose = STILL,
) -> Shapes:
    """A total counts along with its marker, and a row glides to its new place."""
    if ranked:
        players = sorted(players, key=lambda player: -totals[player.colour])
    columns = 2 if box.width > _ROOM_FOR_TWO and box.height < 58 * len(players) else 1
    rows = -(-len(players) // columns)
    area = box._replace(height=min(box.height, rows * (_TALLEST + theme.GAP)))
    cells = area.grid(columns, rows, gap=4)
    # Until they are ranked they are drawn in one order: a change of it costs a whole new picture.
    for row, player in sorted(enumerate(players), key=lambda it: it[0] if ranked else it[1].colour):
        colour = player.colour
        cell = _between(cells, pose.rows.get(colour, row))
        yield Slab(cell, theme.PANEL)
        if colour in marked:
            yield Slab(cell, theme.GOLD, edge=2.5)
        inside = cell.inset(9, 3)
        if ranked:
            place, inside = inside.columns(16, REST, gap=4)
            rank = 1 + sum(other > totals[colour] for other in totals.values())
            said = _("Place {number}").format(number=rank)
            yield Text(place, str(rank), theme.BODY, theme.GOLD, bold=True, said=said)
        total = pose.markers.get(colour, totals.get(colour))
        yield from _row(inside, player, total, (stars or {}).get(colour))


def _row(box: Box, player: Player, total: float | None, stars: int | None) -> Shapes:
    crowded = stars is not None and box.width < _ROOM_FOR_STARS
    side, gap = (24, 3) if crowded else (44, 7)
    stone, name, points = box.columns(min(box.height, side), REST, 44 if crowded else 52, gap=gap)
    yield from token(stone, player.colour)
    if player.computer:
        robot, name = name.columns(20, REST, gap=5)
        yield Art(robot.square(), "robot", theme.MIST)
    if stars is not None:
        name, star, count = name.columns(REST, 15, 20, gap=2)
    yield Text(name, folded(player_name(player), name), 20, align="left")
    if total is not None:
        size = min(theme.LARGE if crowded else theme.TITLE, box.height * 0.8)
        yield Text(points, signed(round(total)), size, bold=True, align="right")
    if stars is not None:
        said = stars_in_words(stars)
        yield Art(star.square(), "star", theme.GOLD)
        yield Text(count, str(stars), 16, theme.GOLD, bold=True, align="left", said=said)


def _between(cells: Sequence[Box], place: float) -> Box:
    row, part = divmod(place, 1)
    here = cells[int(row)]
    there = cells[int(row) + 1] if part else here
    return here.moved((there.x - here.x) * part, (there.y - here.y) * part)

"""What a screen reader says of a board that it cannot see."""

from companion.rules.pieces import Colour, Tile
from companion.table.view import Shown, View
from kiosk.language import _
from kiosk.words import player_name, signed


def square_labels(view: View) -> dict[str, str]:
    """By the names of the squares that are taken."""
    return {str(square): f"{square}, {_piece(view, shown)}" for square, shown in view.board.items()}


def whose_turn(view: View) -> str:
    if not view.turn:
        return ""
    name = player_name(view.setup.player(view.turn.colour))
    return _("To move: {name}").format(name=name)


def _piece(view: View, shown: Shown) -> str:
    if isinstance(shown, Colour):
        return _("stone of {name}").format(name=player_name(view.setup.player(shown)))
    return signed(shown.value) if isinstance(shown, Tile) else _("face-down tile")

"""What a screen reader says, where a target's name would not be enough."""

from collections.abc import Sequence

from companion.rules.pieces import Colour, Tile
from companion.table.view import Shown, View
from kiosk.drawing.shapes import Shape, Target, Text
from kiosk.language import _
from kiosk.words import player_name, signed


def labels(shapes: Sequence[Shape], view: View | None) -> dict[str, str]:
    """By name. A square says what lies on it, and a row of a list what is written on it."""
    texts = [shape for shape in shapes if isinstance(shape, Text)]
    written = {text.text.replace("−", "-") for text in texts}
    said = {
        target.name: ", ".join(text.text for text in texts if target.box.holds(*text.box.centre))
        for target in shapes
        if isinstance(target, Target) and target.lights_up and target.name not in written
    }
    if "?" in written and _("Forgot") in written:
        said["?"] = _("Forgot")
    if view:
        said |= {str(at): f"{at}, {_piece(view, shown)}" for at, shown in view.board.items()}
    return said


def whose_turn(view: View) -> str:
    if not view.turn:
        return ""
    name = player_name(view.setup.player(view.turn.colour))
    return _("To move: {name}").format(name=name)


def _piece(view: View, shown: Shown) -> str:
    if isinstance(shown, Colour):
        return _("stone of {name}").format(name=player_name(view.setup.player(shown)))
    return signed(shown.value) if isinstance(shown, Tile) else _("face-down tile")

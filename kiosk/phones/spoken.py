"""What a screen reader says, where a target's name would not be enough."""

from collections.abc import Sequence

from companion.rules.pieces import Colour, Tile
from companion.rules.squares import Square
from companion.rules.steps import TilePointed, TooMany, WhichValue
from companion.table.view import Shown, View
from kiosk.drawing.box import Box
from kiosk.drawing.shapes import Shape, Slab, Target, Text
from kiosk.language import _
from kiosk.words import player_name, signed


def labels(shapes: Sequence[Shape], view: View | None) -> dict[str, str]:
    """By name. A square says what lies on it, and a button all that is written on it."""
    texts = [shape for shape in shapes if isinstance(shape, Text)]
    said = {
        target.name: ", ".join(_words_in(target.box, texts))
        for target in shapes
        if isinstance(target, Target) and target.lights_up
    }
    if view:
        said |= {str(at): f"{at}, {_piece(view, shown)}" for at, shown in view.board.items()}
        said |= {
            str(at): _("{square}, marked").format(square=said[str(at)]) for at in _marked(view)
        }
    return said


def news(shapes: Sequence[Shape], view: View | None) -> str:
    """The words on the card, and the squares that it is about."""
    texts = [shape for shape in shapes if isinstance(shape, Text)]
    cards = (shape.box for shape in shapes if isinstance(shape, Slab) and shape.news)
    words = [each for card in cards for each in _words_in(card, texts)]
    if view and words and (marked := _marked(view)):
        words.append(_("Marked: {squares}").format(squares=" ".join(map(str, marked))))
    return "\n".join(words)


def _words_in(box: Box, texts: Sequence[Text]) -> list[str]:
    return [text.text for text in texts if box.holds(*text.box.centre)]


def _marked(view: View) -> Sequence[Square]:
    if isinstance(view.step, TilePointed | WhichValue):
        return [view.step.square]
    return view.step.suspects if isinstance(view.step, TooMany) else []


def _piece(view: View, shown: Shown) -> str:
    if isinstance(shown, Colour):
        return _("stone of {name}").format(name=player_name(view.setup.player(shown)))
    return signed(shown.value) if isinstance(shown, Tile) else _("face-down tile")

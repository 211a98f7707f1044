"""The scoring, step by step."""

from companion.rules.pieces import Colour
from companion.rules.squares import Square
from companion.rules.steps import (
    ColourScored,
    LastTiles,
    Question,
    Step,
    StoneInDoubt,
    StoneScored,
    TileInDoubt,
    WhichValue,
)
from companion.table.intents import Press
from companion.table.view import Taken
from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Shapes
from kiosk.language import _, ngettext
from kiosk.screens.corrections.piece import correct_button
from kiosk.screens.game.board_screen import BoardScreen
from kiosk.screens.game.controls import stepping_controls
from kiosk.screens.game.prompts import mended
from kiosk.widgets.board import board, ring, taps
from kiosk.widgets.button import MAIN, PLAIN, Button, column
from kiosk.widgets.card import Card
from kiosk.widgets.pad import value_pad
from kiosk.widgets.standings import standings
from kiosk.widgets.tracks import markers, tracks
from kiosk.words import signed, written_sum


class ScoringScreen(BoardScreen):
    def draw(self, page: Box) -> Shapes:
        view, pose = self.session.view, self.session.pose
        step = view.step
        assert step is not None
        plan, card, panel = self.layout(page, 124)
        touched = view.note.square if isinstance(view.note, Taken) else None
        spotlight = self._spotlight(step)
        yield from tracks(plan)
        yield from board(plan, view.board, pose, [*spotlight, touched] if touched else spotlight)
        if marked := touched or (step.square if isinstance(step, StoneScored | Question) else None):
            yield from ring(plan, marked)
        yield from markers(plan, {**view.totals, **pose.markers})
        yield from taps(plan, self.tap_square)

        yield from self._card(card, step)
        middle, controls = panel.rows(REST, theme.TOUCH + 2)
        if touched and self.correctable:
            middle, offer = middle.rows(REST, theme.TOUCH)
            yield from correct_button(self, touched).at(offer)
        if isinstance(step, WhichValue):
            yield from value_pad(middle, self.tap_value)
        elif isinstance(step, Question):
            yield from self._answers(
                middle, step.square, offered=bool(touched and self.correctable)
            )
        else:
            scored = [step.colour] if isinstance(step, StoneScored | ColourScored) else []
            yield from standings(middle, view.setup.players, view.totals, scored)
        yield from stepping_controls(self, controls, asking=isinstance(step, Question))

    def _spotlight(self, step: Step) -> list[Square]:
        match step:
            case StoneScored():
                return [step.square, *(square for square, _ in step.tiles)]
            case ColourScored(colour):
                return [
                    square for square, shown in self.session.view.board.items() if shown is colour
                ]
            case WhichValue() | TileInDoubt() | StoneInDoubt():
                return [step.square]
        return list(step.turned)

    def _card(self, box: Box, step: Step) -> Shapes:
        colour: Colour | None = None
        size: float = theme.BODY
        match step:
            case StoneScored(colour):
                title = _("{name}, stone {number} of {count}").format(
                    name=self.name(colour), number=step.number, count=step.of
                )
                line, size = written_sum([value for _, value in step.tiles]), 34
            case ColourScored(colour, total):
                title = _("{name} has").format(name=self.name(colour))
                line, size = signed(total), 56
            case WhichValue(square):
                title = _("What is on this tile?")
                line = _("Turn over {square}, and tap its value").format(square=square)
            case TileInDoubt(square, value=value, surplus=surplus):
                title = ngettext("One {value} too many", "{count} × {value} too many", surplus)
                title = title.format(count=surplus, value=signed(value))
                line = _("Is this tile right? Look at {square}").format(square=square)
            case StoneInDoubt(square, colour, surplus):
                title = ngettext("One stone too many", "{count} stones too many", surplus)
                title = title.format(count=surplus)
                line = _("Is this stone right? Look at {square}").format(square=square)
            case _:
                assert isinstance(step, LastTiles)
                title, line = _("The last tiles"), _("They touch no stone, and score nothing")
        yield from Card(box, colour).saying(title, line, size, mended(self.session.view))

    def _answers(self, box: Box, square: Square, *, offered: bool) -> Shapes:
        mend = (
            []
            if offered or not self.correctable
            else [correct_button(self, square)._replace(look=PLAIN)]
        )
        yield from column(
            box,
            Button(_("It is right"), self.sends(Press.YES), "tick", MAIN),
            *mend,
            Button(_("They are all right"), self.sends(Press.ALL_ARE_RIGHT), "skip"),
        )

"""The ranking beside the open board."""

from companion.rules.steps import Result
from companion.table.intents import Press
from companion.table.view import Taken
from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Art, Shapes, Text
from kiosk.language import _
from kiosk.screens.corrections.piece import correct_button
from kiosk.screens.game.board_screen import BoardScreen
from kiosk.screens.game.controls import fault_mark, way_out
from kiosk.screens.game.prompts import mended
from kiosk.screens.game.review import ReviewScreen
from kiosk.screens.game.share import ShareScreen
from kiosk.widgets.board import board, ring, taps
from kiosk.widgets.button import MAIN, Button, row
from kiosk.widgets.card import Card
from kiosk.widgets.standings import standings
from kiosk.widgets.tracks import markers, tracks
from kiosk.words import listed


class ResultScreen(BoardScreen):
    def draw(self, page: Box) -> Shapes:
        view, pose = self.session.view, self.session.pose
        assert isinstance(view.step, Result)
        plan, card, panel = self.layout(page, 124)
        yield from tracks(plan)
        yield from board(plan, view.board, pose)
        if isinstance(view.note, Taken):
            yield from ring(plan, view.note.square)
        yield from markers(plan, {**view.totals, **pose.markers})
        yield from taps(plan, self.tap_square)

        yield from self._card(card, view.step)
        ranking, onward, controls = panel.rows(REST, theme.TOUCH + 2, theme.TOUCH + 2)
        players, winners = view.setup.players, view.step.winners
        yield from standings(ranking, players, view.totals, winners, ranked=True)
        yield from self._onward(onward)
        review = Button(_("Review"), self.opens(ReviewScreen), "chart")
        yield from row(
            controls,
            Button(_("Back"), self.sends(Press.STEP_BACK), "left"),
            *([review] if self.session.reviewable else []),
            Button("BG Stats", self.opens(ShareScreen), "code"),
            way_out(self),
        )
        yield from fault_mark(self, controls)

    def _card(self, box: Box, result: Result) -> Shapes:
        names = listed([self.name(colour) for colour in result.winners])
        alone = len(result.winners) == 1
        card = Card(box, result.winners[0] if alone else None)
        yield from card.ground()
        crown, words = card.inside.rows(34, REST, gap=0)
        yield Art(crown.square(), "crown", card.ink if alone else theme.GOLD)
        if self.session.view.seen:
            seen = crown.columns(REST, 40, REST)[2]
            yield Text(seen, _("Tiles were seen"), theme.SMALL, card.ink, align="right")
        if aside := mended(self.session.view):
            yield Text(crown.columns(REST, 40, REST)[0], aside, theme.SMALL, card.ink, align="left")
        said = _("{names} wins!") if alone else _("{names} share the win!")
        yield Text(words, said.format(names=names), 32 if alone else 26, card.ink, bold=True)

    def _onward(self, box: Box) -> Shapes:
        view, games = self.session.view, self.host.games
        again = Button(_("Play again"), lambda: games.start(view.setup.started_by(1)), "play", MAIN)
        if self.session is not games.in_play:
            again = Button(_("Done"), self.host.close, "tick", MAIN)
        wide, narrow = box.columns(REST, box.grid(3)[0].width)
        if isinstance(view.note, Taken) and self.correctable:
            again = correct_button(self, view.note.square)
        yield from again.at(wide)
        yield from Button(_("Home"), self.host.go_home, "home").at(narrow)

"""Where the game was won: a chart, and the moves that mattered most. The readers may be seven."""

from collections.abc import Mapping

from companion.computer.verdict import Moment, Review
from companion.rules.pieces import Colour, Piece, Tile
from companion.rules.squares import Square
from companion.table.view import Shown
from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Shapes, Slab, Text
from kiosk.language import _, ngettext
from kiosk.screens.game.board_screen import BoardScreen
from kiosk.screens.host import Host, ShownGame
from kiosk.widgets.board import board, ring
from kiosk.widgets.board_layout import plan
from kiosk.widgets.button import Button
from kiosk.widgets.card import Card
from kiosk.widgets.charts import lines
from kiosk.widgets.pager import pager
from kiosk.widgets.standings import standings
from kiosk.words import signed


class ReviewScreen(BoardScreen):
    def __init__(self, host: Host, session: ShownGame) -> None:
        super().__init__(host, session)
        self._progress = 0.0
        self._review: Review | None = None
        self._failed = False
        self._page = 0

    def enter(self) -> None:
        self.session.review(self._advance, self._show)

    def leave(self) -> None:
        self.session.stop_thinking()

    def draw(self, page: Box) -> Shapes:
        header, body = page.rows(theme.TOUCH, REST)
        back, title, pages = header.columns(64, REST, 220, gap=12)
        yield from Button(_("Back"), self.host.close, "left").icon_at(back)
        yield Text(title, _("Review"), theme.TITLE - 2, theme.GOLD, bold=True, align="left")
        if self._review is None:
            yield from self._waiting(body)
            return
        moments = self._review.moments
        yield from pager(pages, self._page, 1 + len(moments), self._turn_to)
        if self._page:
            yield from self._moment(body, moments[self._page - 1])
        else:
            yield from self._chart(body, self._review)

    def _waiting(self, box: Box) -> Shapes:
        words, bar = box.middle(420, 110).rows(REST, 22, gap=14)
        if self._failed:
            yield Text(words, _("This game could not be reviewed"), theme.LARGE)
            return
        yield Text(words, _("Looking back at your game…"), theme.LARGE)
        yield Slab(bar, theme.KEY, 11)
        yield Slab(bar._replace(width=22 + (bar.width - 22) * self._progress), theme.GOLD, 11)

    def _chart(self, box: Box, review: Review) -> Shapes:
        left, right = box.halves(REST, 250, gap=10)
        heading, chart = left.rows(28, REST, gap=2)
        yield Text(heading, _("Expected final score after each move"), 17, theme.MIST)
        yield from lines(chart, review.expected, [moment.index + 1 for moment in review.moments])
        heading, luck, line = right.rows(28, REST, 70, gap=2)
        points = {colour: round(luck) for colour, luck in review.luck.items()}
        yield Text(heading, _("Luck of the draw, in points"), 17, theme.MIST)
        yield from standings(luck, self.session.view.setup.players, points)
        if review.moments:
            yield Text(line, _("Turn the page for the moves that mattered most"), 16)
        else:
            yield Text(line, _("Well played! No move could have been much better"), 16)

    def _moment(self, box: Box, moment: Moment) -> Shapes:
        boards, words = box.rows(REST, 132 if box.upright else 88)
        played, better = boards.halves(REST, REST)
        title = _("Move {number}: {name}").format(
            number=moment.index + 1, name=self.name(moment.colour)
        )
        yield from self._position(played, title, moment, moment.piece, moment.square)
        if moment.better:
            yield from self._position(better, _("Even better"), moment, *moment.better)
        else:
            yield from self._position(better, _("Even better: draw a tile"), moment)
        card = Card(words, moment.colour)
        yield from card.ground()
        yield Text(card.inside, _in_kind_words(moment), theme.BODY, card.ink)

    def _position(
        self,
        box: Box,
        title: str,
        moment: Moment,
        piece: Piece | None = None,
        square: Square | None = None,
    ) -> Shapes:
        heading, area = box.rows(26, REST, gap=2)
        small = plan(area, self.host.settings.quarter_turns)._replace(frame=area.square())
        laid = {square: (moment.colour, piece)} if square and piece else {}
        yield Text(heading, title, theme.BODY, bold=True)
        yield from board(small, _face_up({**moment.board, **laid}))
        if square:
            yield from ring(small, square)

    def _advance(self, progress: float) -> None:
        self._progress = progress

    def _show(self, review: Review | None) -> None:
        self._review, self._failed = review, review is None

    def _turn_to(self, page: int) -> None:
        self._page = page


def _face_up(pieces: Mapping[Square, tuple[Colour, Piece]]) -> dict[Square, Shown]:
    return {
        square: piece if isinstance(piece, Tile) else colour
        for square, (colour, piece) in pieces.items()
    }


def _in_kind_words(moment: Moment) -> str:
    if moment.better is None:
        idea = _("Here it was worth trying a tile.")
    elif isinstance(moment.better.piece, Tile):
        idea = _("This tile had an even better spot on {square}.")
    else:
        idea = _("There was a fine spot for a stone on {square}.")
    points = max(round(moment.cost), 1)
    gain = ngettext(
        "That is about {count} point more.", "That is about {count} points more.", points
    )
    sentences = [
        idea.format(square=moment.better and moment.better.square),
        gain.format(count=points),
    ]
    if luck := round(moment.luck):
        draw = (
            _("The draw was lucky ({luck}).") if luck > 0 else _("The draw was unlucky ({luck}).")
        )
        sentences.append(draw.format(luck=signed(luck)))
    return " ".join(sentences)

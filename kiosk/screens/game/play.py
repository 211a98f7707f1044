"""Recording the moves: a stone is one tap, and a tile two."""

from companion.rules.pieces import Tile
from companion.table.intents import MovePiece, Press
from companion.table.view import FACE_DOWN, NoStoneLeft, Taken
from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Art, Shapes, Slab, Text
from kiosk.language import _
from kiosk.screens.game.board_screen import BoardScreen
from kiosk.screens.game.controls import playing_controls
from kiosk.screens.game.play_card import is_beginning, play_card
from kiosk.screens.game.play_offers import offers
from kiosk.widgets.board import board, ghost, last_move, numbers, pointer, ring, taps
from kiosk.widgets.board_layout import BoardLayout
from kiosk.widgets.button import MAIN, Button
from kiosk.widgets.pad import value_pad
from kiosk.widgets.tracks import markers, tracks


class PlayScreen(BoardScreen):
    def draw(self, page: Box) -> Shapes:
        view, pose = self.session.view, self.pose
        plan, card, panel = self.layout(page, 146)
        if (owner := self.host.owner) and owner is view.next_to_tap:
            yield Slab(page.inset(-theme.GAP), theme.LIVERIES[owner].paint, 0, 5)
        yield from tracks(plan)
        advised = view.advice.square if view.advice else None
        computers_tile = {advised: view.in_hand or FACE_DOWN} if advised and view.holds_tile else {}
        yield from board(plan, {**view.board, **computers_tile}, pose)
        yield from self._marks(plan)
        yield from markers(plan, {**view.totals, **pose.markers})
        yield from taps(plan, self.tap_square)

        yield from play_card(self, card)
        offer, pad, controls = panel.rows(theme.TOUCH, REST, theme.TOUCH + 2)
        yield from offers(self, offer)
        yield from self._pad(pad)
        yield from playing_controls(self, controls, beginning=is_beginning(self))

    def _marks(self, plan: BoardLayout) -> Shapes:
        view = self.session.view
        yield from numbers(plan, view.numbers)
        if view.last and not view.numbers:
            yield from last_move(plan, view.last)
        if view.turn and view.advice and view.advice.square:
            if not view.holds_tile:
                yield from ghost(plan, view.advice.square, view.turn.colour)
            yield from ring(plan, view.advice.square)
        doubted = view.doubts.marked - view.board.keys()
        if offer := view.doubts.offer:
            doubted |= {offer.square, offer.to} if isinstance(offer, MovePiece) else {offer.square}
        for square in sorted(doubted):
            yield from pointer(plan, square)
        if isinstance(view.note, Taken | NoStoneLeft):
            yield from ring(plan, view.note.square)
        elif view.unnamed:
            yield from ring(plan, view.unnamed)

    def _pad(self, box: Box) -> Shapes:
        view = self.session.view
        if self.session.watching and view.numbers:
            shown = any(isinstance(piece, Tile) for piece in view.board.values())
            label = _("Hide the tiles") if shown else _("Show the tiles")
            yield from Button(label, self.sends(Press.SHOW_TILES), "eye").at(box.rows(72, REST)[0])
        elif view.countdown and view.paused:
            start = Button(
                _("Start the scoring"), self.sends(Press.PAUSE), "play", MAIN, theme.LARGE
            )
            yield from start.at(box)
        elif view.setup.on_screen:
            yield from self._heap(box)
        else:
            yield from value_pad(box, self.tap_value, view.in_hand)

    def _heap(self, box: Box) -> Shapes:
        draw = Button(_("Draw a tile"), self.sends(Press.DRAW))
        if self.owner_waits:  # A draw is final, so nobody makes one for somebody else.
            draw = draw._replace(action=lambda: None)
        view = self.session.view
        a_persons_turn = view.turn and not view.setup.player(view.turn.colour).computer
        draw = draw.idle_unless(view.may_draw and a_persons_turn and not self.owner_waits)
        yield from draw.blank_at(box)
        heap, label = box.inset(14).columns(104, REST, gap=10)
        for shift in (8, 0, -8):
            yield Art(heap.middle(86).moved(-shift, shift), "tile")
        yield Text(label, draw.label, theme.LARGE + 2, draw.look.ink, bold=True)

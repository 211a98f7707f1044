"""Recording the moves: a stone is one tap, and a tile two."""

from functools import partial

from companion.rules.pieces import UNKNOWN
from companion.table.intents import Press
from companion.table.view import MaybeTile, NoStoneLeft, NoTileLeft, Taken, Turn
from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Art, Shapes, Slab, Text, disc
from kiosk.language import _, ngettext
from kiosk.screens.corrections.piece import correct_button
from kiosk.screens.game.board_screen import BoardScreen
from kiosk.screens.game.controls import playing_controls
from kiosk.screens.game.prompts import hint, prompt, spoken
from kiosk.widgets.board import board, ghost, last_move, ring, taps
from kiosk.widgets.button import MAIN, Button
from kiosk.widgets.card import Card
from kiosk.widgets.names import folded
from kiosk.widgets.pad import value_pad
from kiosk.widgets.pieces import emblem, face, token
from kiosk.widgets.tracks import markers, tracks
from kiosk.words import signed


class PlayScreen(BoardScreen):
    def draw(self, page: Box) -> Shapes:
        view, pose = self.session.view, self.session.pose
        plan, card, panel = self.layout(page, 146)
        yield from tracks(plan)
        yield from board(plan, view.board, pose)
        if view.last:
            yield from last_move(plan, view.last)
        if view.turn and view.advice and view.advice.square:
            yield from ghost(plan, view.advice.square, None if view.in_hand else view.turn.colour)
        if isinstance(view.note, Taken | NoStoneLeft | MaybeTile):
            yield from ring(plan, view.note.square)
        yield from markers(plan, {**view.totals, **pose.markers})
        yield from taps(plan, self.tap_square)

        yield from self._turn_card(card, view.turn) if view.turn else self._countdown_card(card)
        offers, pad, controls = panel.rows(theme.TOUCH, REST, theme.TOUCH + 2)
        yield from self._offers(offers)
        if view.setup.on_screen:
            yield from self._heap(pad)
        else:
            yield from value_pad(pad, self.tap_value, view.in_hand)
        yield from playing_controls(self, controls)

    def _turn_card(self, box: Box, turn: Turn) -> Shapes:
        view, card = self.session.view, Card(box, turn.colour)
        yield from card.ground()
        side = min(box.height - 18, 124) if view.in_hand or view.lifted else 58
        words, picture = card.inside.columns(REST, side - 5, gap=8)
        name, line, stones = words.rows(34, REST, 22, gap=2)
        picture = picture.moved(2, 0).middle(side)
        if view.in_hand:
            yield from face(picture, view.in_hand)
        elif view.lifted:
            yield Art(picture, "tile")
        else:
            yield emblem(picture, turn.colour)
        if view.setup.player(turn.colour).computer:
            robot, name = name.columns(24, REST)
            yield Art(robot.square(), "robot", card.ink)
        called = folded(self.name(turn.colour), name)
        yield Text(name, called, theme.TITLE, card.ink, bold=True, align="left")
        usual = prompt(
            view, turn, watching=self.session.watching, first_game=self.host.settings.first_game
        )
        said = spoken(view, turn) or hint(view) or usual
        yield Text(line, said, theme.BODY + 1, card.ink, align="left")
        slots = stones._replace(width=min(stones.width, 8 * 22)).grid(8, gap=2)
        for index, slot in enumerate(slots[: view.setup.stones_each]):
            if index < turn.stones_left:
                yield disc(slot.square(), card.ink)
            else:
                yield disc(slot.square(), card.ink.faded(0.5), 1.5)

    def _countdown_card(self, box: Box) -> Shapes:
        view, card = self.session.view, Card(box)
        yield from card.ground()
        words, number = card.inside.columns(REST, 64)
        title, line = words.rows(44, REST, gap=0)
        plan = _("Ready for the scoring?") if view.paused else _("The scoring starts in…")
        yield Text(title, _("The board is full"), 24, theme.GOLD, bold=True, align="left")
        yield Text(line, hint(view) or plan, align="left")
        if view.paused:
            yield Art(number.middle(44), "pause", theme.GOLD)
        else:
            yield Text(number, str(view.countdown), 72, theme.GOLD, bold=True)

    def _offer(self) -> Button | None:
        view = self.session.view
        match view.note:
            case Taken(square) if self.correctable:
                return correct_button(self, square)
            case NoStoneLeft() | NoTileLeft() if self.correctable:
                return Button(_("It really is there"), self.sends(Press.REALLY_THERE), "tick", MAIN)
            case MaybeTile(square):
                label = _("{square} was this tile").format(square=square)
                return Button(label, self.sends(Press.WAS_THIS_TILE), "swap", MAIN)
        if view.countdown and view.paused:
            return Button(_("Start the scoring"), self.sends(Press.PAUSE), "play", MAIN)
        return None

    def _offers(self, box: Box) -> Shapes:
        view = self.session.view
        if view.turn and self.correctable:
            box, unknown = box.columns(REST, box.grid(4)[0].width)
            yield from Button("?", partial(self.tap_value, UNKNOWN), size=30).at(unknown)
        if offer := self._offer():
            yield from offer.at(box)
            return
        yield Slab(box, theme.PANEL)
        inside = box.inset(8, 5)
        if view.announcing and view.announcing.colour and not view.in_hand:
            tile, words = inside.columns(inside.height, REST, gap=10)
            drew = _("{name} drew").format(name=self.name(view.announcing.colour))
            yield from face(tile, view.announcing.tile)
            yield Text(words, drew, 16, align="left")
        elif view.turn and spoken(view, view.turn) and (displaced := hint(view)):
            yield Text(inside, displaced, 16)
        elif self.session.watching:
            yield Text(inside, _("You are watching a game"), 16, theme.GOLD)
        elif view.setup.practice:
            yield from self._running_totals(inside)
        elif view.turn:
            teaching = self.host.settings.first_game and not (view.in_hand or view.setup.on_screen)
            back, words = inside.columns(36, REST, gap=10)
            left = max(view.turn.tiles_left - bool(view.in_hand), 0)
            count = ngettext("{count} tile to draw", "{count} tiles to draw", left)
            yield Art(back.square(), "tile")
            if teaching and left:
                yield Text(words, _("A tile? Tap its value first"), 16, align="left")
            else:
                said = count.format(count=left) if left else _("No tiles to draw")
                yield Text(words, said, 16, theme.MIST, align="left")
        else:
            yield Text(inside, _("Get ready to turn the tiles"), 16, theme.MIST)

    def _running_totals(self, box: Box) -> Shapes:
        totals = self.session.view.totals
        cells = (
            box.grid(2, 2, gap=1) if len(totals) > 2 and box.width < 300 else box.grid(len(totals))
        )
        for cell, (colour, total) in zip(cells, totals.items(), strict=False):
            side = min(cell.height, 32)
            stone, points = cell.middle(side + 50, cell.height).columns(side, REST)
            yield from token(stone, colour)
            yield Text(points, signed(total), 20, bold=True, align="left")

    def _heap(self, box: Box) -> Shapes:
        view = self.session.view
        draw = Button(_("Draw a tile"), self.sends(Press.DRAW)).idle_unless(view.may_draw)
        yield from draw.blank_at(box)
        heap, label = box.inset(14).columns(104, REST, gap=10)
        for shift in (8, 0, -8):
            yield Art(heap.middle(86).moved(-shift, shift), "tile")
        yield Text(label, draw.label, theme.LARGE + 2, draw.look.ink, bold=True)

"""How each player has done: one player a page."""

from collections.abc import Sequence
from functools import partial

from companion.history.statistics import FORM_LENGTH, PlayerStatistics, Who
from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Shapes, Slab, Text
from kiosk.language import _
from kiosk.screens.host import Host
from kiosk.screens.screen import TitledScreen
from kiosk.screens.setup.name import NameScreen
from kiosk.widgets.button import Button
from kiosk.widgets.charts import bars, legend, shares
from kiosk.widgets.names import folded
from kiosk.widgets.pager import pager
from kiosk.words import colour_name, level_name, signed, signed_tenths

_OPPONENTS = 4


class StatisticsScreen(TitledScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._players: Sequence[PlayerStatistics] | None = None
        self._page = 0

    def enter(self) -> None:
        self.host.history.statistics(self._show)

    def title(self) -> str:
        return _called(self._players[self._page].who) if self._players else _("Statistics")

    def corner(self) -> Button | None:
        if self._players and (name := self._players[self._page].who.name):
            rename = partial(self.host.history.rename, name)
            screen = NameScreen(self.host, name, lambda new: rename(new) if new else None, [name])
            return Button(_("Rename"), partial(self.host.open, screen), "pencil")
        return None

    def body(self, box: Box) -> Shapes:
        if not self._players:
            if self._players is not None:
                yield Text(box, _("Finish a game to see statistics"), theme.LARGE, theme.MIST)
            return
        player = self._players[self._page]
        figures, charts, foot = box.rows(92, REST, theme.TOUCH)
        form, rivals = charts.halves(REST, REST)
        yield from self._figures(figures, player)
        yield from _panel(form, _("Last games, wins in gold"))
        scores = [(game.score, theme.GOLD if game.won else theme.MIST) for game in player.form]
        yield from bars(_inside(form), scores, FORM_LENGTH)
        yield from _panel(rivals, _("Head to head"))
        yield from _head_to_head(_inside(rivals), player)
        yield from pager(foot, self._page, len(self._players), self._turn_to)

    def _figures(self, box: Box, player: PlayerStatistics) -> Shapes:
        figures = {
            _("Games"): str(player.games),
            _("Wins"): str(player.wins),
            _("Mean score"): signed_tenths(player.mean_score),
            _("Best score"): signed(player.best_score),
        }
        for cell, (label, figure) in zip(box.grid(len(figures)), figures.items(), strict=True):
            number, words = cell.inset(6).rows(REST, 24, gap=0)
            yield Slab(cell, theme.PANEL)
            yield Text(number, figure, theme.HUGE, bold=True)
            yield Text(words, label, 16, theme.MIST)

    def _show(self, players: Sequence[PlayerStatistics]) -> None:
        self._players = players
        self._page = min(self._page, max(len(players) - 1, 0))

    def _turn_to(self, page: int) -> None:
        self._page = page


def _called(who: Who) -> str:
    if who.computer:
        return _("Computer ({level})").format(level=level_name(who.computer))
    return colour_name(who.colour) if who.colour else who.name


def _head_to_head(box: Box, player: PlayerStatistics) -> Shapes:
    paints = {_("Ahead"): theme.GOLD, _("Level"): theme.IVORY, _("Behind"): theme.HAZE}
    rivals, foot = box.rows(REST, 22)
    for cell, rival in zip(rivals.grid(1, _OPPONENTS), player.head_to_head, strict=False):
        name, bar = cell.middle(cell.width, 36).columns(124, REST)
        counts = (rival.ahead, rival.level, rival.behind)
        yield Text(name, folded(_called(rival.opponent), name), 16, align="left")
        yield from shares(bar.inset(0, 4), list(zip(counts, paints.values(), strict=True)))
    yield from legend(foot, paints)


def _panel(box: Box, heading: str) -> Shapes:
    yield Slab(box, theme.PANEL)
    yield Text(box.inset(12, 6).rows(26, REST)[0], heading, 16, theme.MIST, align="left")


def _inside(panel: Box) -> Box:
    return panel.inset(12, 8).rows(26, REST)[1]

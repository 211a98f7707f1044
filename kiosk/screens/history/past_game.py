"""One game of the history. An unfinished one keeps its secrets: it can only be taken up again."""

import datetime
from dataclasses import replace
from functools import partial

from companion.history.entries import Entry
from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Shapes, Text
from kiosk.language import _, ngettext
from kiosk.screens.corrections.piece import which_piece
from kiosk.screens.history.date import DateScreen
from kiosk.screens.host import Host, ShownGame
from kiosk.screens.question import QuestionScreen
from kiosk.screens.screen import TitledScreen
from kiosk.widgets.button import MAIN, Button, column
from kiosk.widgets.standings import standings
from kiosk.words import day


def state_of(entry: Entry) -> str:
    if entry.setup.practice:
        return _("Practice game")
    return _("Finished") if entry.scored else _("Unfinished")


class PastGameScreen(TitledScreen):
    def __init__(self, host: Host, entry: Entry) -> None:
        super().__init__(host)
        self._entry = entry

    def title(self) -> str:
        return day(self._entry.date)

    def body(self, box: Box) -> Shapes:
        entry, games = self._entry, self.host.games
        facts, actions = box.halves(REST, REST, 14)
        state, players = facts.rows(40, REST)
        moves = ngettext("{count} move", "{count} moves", entry.moves).format(count=entry.moves)
        yield Text(state.inset(4, 0), f"{state_of(entry)} · {moves}", 20, theme.MIST, align="left")
        yield from standings(
            players, entry.setup.players, entry.scores, entry.winners, ranked=entry.scored
        )
        watch = partial(games.watch, entry.id, self.host.show_game)
        ways_in = [Button(_("Go on with the game"), partial(games.resume, entry.id), "play", MAIN)]
        if entry.scored:
            ways_in = [
                Button(_("Watch the scoring"), partial(watch, scoring=True), "watch", MAIN),
                Button(_("Step through the moves"), partial(watch, scoring=False), "right"),
            ]
        if entry.scored and not entry.setup.on_screen:
            ways_in.append(Button(_("Correct a piece"), self._correct_piece, "grid"))
        yield from column(
            actions,
            *ways_in,
            Button(_("Correct the date"), self._ask_date, "pencil"),
            Button(_("Delete"), self._ask_to_delete, "bin"),
            tallest=84,
        )

    def _correct_piece(self) -> None:
        def correct(session: ShownGame) -> None:
            self.host.show_game(session)
            self.host.open(which_piece(self.host, session))

        self.host.games.amend(self._entry.id, correct)

    def _ask_date(self) -> None:
        def dated(date: datetime.date) -> None:
            self._entry = replace(self._entry, date=date)
            self.host.history.set_date(self._entry.id, date)

        self.host.open(DateScreen(self.host, self._entry.date or self.host.history.today(), dated))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.host.history.delete(self._entry.id)
            self.host.close()
            self.host.close()

        detail = _("It leaves the history and the statistics for good.")
        yes = Button(_("Delete"), delete, "bin")
        self.host.open(QuestionScreen(self.host, _("Delete this game?"), detail, yes))

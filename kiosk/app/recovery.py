"""Getting back to a screen that works, after an error."""

from collections import Counter

from kiosk.app.frontend import Frontend
from kiosk.app.log import log_error
from kiosk.app.notices import SET_ASIDE, WENT_WRONG, Notices
from kiosk.app.open_games import OpenGames

_ERRORS_A_GAME = 2


class Recovery:
    def __init__(self, games: OpenGames, notices: Notices) -> None:
        self._games, self._notices = games, notices
        self._errors: Counter[str] = Counter()

    def recover(self, frontend: Frontend, error: Exception, *, while_showing: bool) -> None:
        log_error(error)
        self._notices.tell(WENT_WRONG)
        session = frontend.session
        if session and frontend.covered:
            frontend.back_to_game()
        elif session is None or session is not self._games.in_play:
            frontend.go_home()
        elif while_showing:
            self._errors[session.game.id] += 1
            if self._errors[session.game.id] >= _ERRORS_A_GAME:
                self.set_aside(frontend)

    def set_aside(self, frontend: Frontend) -> None:
        frontend.go_home()
        self._games.set_aside()
        self._notices.withdraw(WENT_WRONG)
        self._notices.tell(SET_ASIDE)

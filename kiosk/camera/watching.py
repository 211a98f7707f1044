"""Lets the camera look during set-up and play, and hands what it sees to the game."""

from collections.abc import Iterable

from companion.camera.following import Following, follow
from companion.camera.kinds import TILE, Kind
from companion.rules.pieces import Colour
from companion.rules.squares import SQUARES, Square
from companion.table.view import Doubts, Phase
from hardware.camera.camera import Camera
from kiosk.app.history import StoredGames
from kiosk.app.notices import Notices
from kiosk.app.session import Session
from kiosk.camera.calibration import Calibration, recalled
from kiosk.camera.teaching import Teaching
from kiosk.language import N_

NOT_SET_UP = N_("The camera is not set up yet. You can do that in Settings.")
MOVED = N_("The camera cannot find the board. Show it the corners again, in Settings.")

_KEY = "camera"
_BOXED_COLOURS = (Colour.GREEN, Colour.YELLOW, Colour.BLACK, Colour.VIOLET)


class BoardCamera:
    def __init__(self, camera: Camera, history: StoredGames, notices: Notices) -> None:
        self._camera, self._history, self._notices = camera, history, notices
        self._calibration = recalled(history.remembered.get(_KEY))
        self._teaching: Teaching | None = None
        self._in_play: Session | None = None
        self._followed: Session | None = None
        self._following = Following()
        self._told_moved = False

    @property
    def follows(self) -> bool:
        return self._followed is not None

    def begin_setup(self) -> Teaching:
        self._take_up(None)
        view = self._in_play.view if self._in_play else None
        playing = view.setup.colours if view else ()
        wanted: list[Kind] = [TILE, *dict.fromkeys((*_BOXED_COLOURS, *playing))]
        taken = _numbers(view.board if view else ())
        self._teaching = Teaching(self._camera, self._calibration, wanted, taken)
        return self._teaching

    def end_setup(self) -> None:
        self._teaching = None
        self._camera.stop()

    def attend(self, session: Session | None, now: float, *, uncovered: bool) -> None:
        """After anything has happened. `session` is the game in play, if a screen shows it."""
        self._in_play = session if session and _is_played(session) else None
        if self._teaching:
            self._teaching.look()
            self._remember(self._teaching.calibration)
        elif not self._calibration:
            self._notices.report(NOT_SET_UP, NOT_SET_UP if self._in_play else None, lasting=False)
        else:
            if self._in_play is not self._followed:
                self._take_up(self._in_play)
            if self._followed and uncovered:
                self._follow(self._followed, self._calibration, now)
            else:
                self._following = self._following.paused()

    def next_change(self, now: float) -> float | None:
        return self._following.due

    def close(self) -> None:
        self._camera.stop()

    def _take_up(self, session: Session | None) -> None:
        if self._followed:
            self._followed.notify(Doubts())
        self._followed, self._following, self._told_moved = session, Following(), False
        if session and self._calibration:
            self._camera.start(previews=False)
            self._camera.watch(self._calibration.survey, _numbers(session.view.board))
        else:
            self._camera.stop()

    def _follow(self, session: Session, calibration: Calibration, now: float) -> None:
        camera, before = self._camera, self._following
        if not (camera.works or camera.fault):
            return  # It is still starting.
        seen = calibration.observation(camera.sight, session.view.setup)
        self._following = follow(before, seen, session.view, now)
        if self._following.move:
            session.notify(self._following.move)
            self._following = follow(self._following, seen, session.view, now)
        if self._following.doubts != before.doubts:
            session.notify(self._following.doubts)
        camera.trust(_numbers(session.view.board))
        self._remember(Calibration(camera.survey or calibration.survey, calibration.samples))
        if camera.lost and self._following.doubts.blind and not self._told_moved:
            self._told_moved = True
            self._notices.tell(MOVED)

    def _remember(self, calibration: Calibration | None) -> None:
        if calibration != self._calibration:
            self._calibration = calibration
            self._history.remember(_KEY, calibration and calibration.as_json())


def _is_played(session: Session) -> bool:
    """On a real board. The count-down is part of it, since Undo may take play up again."""
    view = session.view
    playing = view.ordered and view.phase in (Phase.PLAY, Phase.COUNTDOWN)
    return playing and not view.setup.on_screen


def _numbers(squares: Iterable[Square]) -> list[int]:
    return [SQUARES.index(square) for square in squares]

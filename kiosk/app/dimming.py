"""Dimming when nobody plays."""

from kiosk import theme

_DIMMED = 0.35


class Dimming:
    def __init__(self, now: float) -> None:
        self._stirred = now

    def stir(self, now: float) -> None:
        self._stirred = now

    def level(self, now: float, *, in_game: bool) -> float:
        """Of the light. During a game the board stays readable."""
        idle = now - self._stirred
        if idle >= theme.DARK_AFTER and not in_game:
            return 0
        return _DIMMED if idle >= theme.DIM_AFTER else 1

    def next_change(self, now: float) -> float | None:
        times = (self._stirred + theme.DIM_AFTER, self._stirred + theme.DARK_AFTER)
        return next((time for time in times if time > now), None)

"""The stack of screens, and the way from a tap to a target."""

import math
from collections.abc import Sequence

from kiosk import theme
from kiosk.app.due import soonest
from kiosk.drawing.box import Box
from kiosk.drawing.shapes import Shape, Slab, Target
from kiosk.screens.screen import Screen
from kiosk.widgets.notice import notice

# A second tap this near and this soon is a bounce, or a panel that reports each touch twice.
_SAME_SPOT = 24
_BOUNCE = 0.12
# Where the first tap put something else under the finger, a bounce does more harm.
_BOUNCE_ONTO_ANOTHER = 0.3
_LIT_FOR = 0.15

BANNER = "banner"


class Navigation:
    def __init__(self, home: Screen) -> None:
        self.screens = [home]
        self.last_tap = (-math.inf, -math.inf)
        self._tapped_at = -math.inf
        self._tapped: tuple[Screen, Target] | None = None

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def show(self, screens: Sequence[Screen]) -> None:
        """The whole stack, from the home screen up."""
        old, self.screens = self.screens, list(screens)
        for screen in reversed(old):
            if screen not in screens:
                screen.leave()
        if self.top is not old[-1]:
            self.top.enter()

    def draw(self, page: Box, banner: str | None, now: float) -> list[Shape]:
        shapes = list(self.top.draw(page))
        if self._tapped and self._tapped[0] is self.top and now < self._tapped_at + _LIT_FOR:
            shapes += [
                Slab(shape.box, theme.WHITE.faded(0.22))
                for shape in shapes
                if isinstance(shape, Target)
                and shape.lights_up
                and shape[:2] == self._tapped[1][:2]
            ]
        if banner:
            box = self.top.room_for_a_banner(page)
            # Any tap dismisses a banner. This target keeps one from reaching what the banner hides.
            shapes += [*notice(box, banner), Target(box, BANNER, lambda: None, lights_up=False)]
        return shapes

    def next_change(self, now: float) -> float:
        lit = self._tapped and self._tapped[1].lights_up and now < self._tapped_at + _LIT_FOR
        return soonest(self._tapped_at + _LIT_FOR if lit else None, self.top.next_change())

    def tap(self, shapes: Sequence[Shape], x: float, y: float, now: float) -> None:
        targets = [shape for shape in shapes if isinstance(shape, Target)]
        # A tap in the gap between two buttons is meant for one of them.
        target = next(
            (
                target
                for slack in (0, theme.GAP / 2)
                for target in reversed(targets)
                if target.box.inset(-slack).holds(x, y)
            ),
            None,
        )
        if target and not self._bounced(target, x, y, now):
            self.last_tap, self._tapped_at, self._tapped = (x, y), now, (self.top, target)
            target.action()

    def _bounced(self, target: Target, x: float, y: float, now: float) -> bool:
        if not self._tapped or self.top.counts_bounces:
            return False
        screen, last = self._tapped
        same = screen is self.top and last.name == target.name
        soon = now - self._tapped_at < (_BOUNCE if same else _BOUNCE_ONTO_ANOTHER)
        return soon and math.dist(self.last_tap, (x, y)) < _SAME_SPOT

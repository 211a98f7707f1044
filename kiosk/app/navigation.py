"""A stack of screens, with the home screen at the bottom."""

from collections.abc import Callable, Sequence

from kiosk.screens.screen import Screen


class Navigation:
    def __init__(self) -> None:
        self.on_show: Callable[[], None] = lambda: None
        self.screens: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen) -> None:
        self.show([*self.screens, screen])

    def close(self) -> None:
        self.show(self.screens[:-1] or self.screens)

    def swap(self, screen: Screen) -> None:
        self.show([*self.screens[:-1], screen])

    def go_home(self) -> None:
        self.show(self.screens[:1])

    def show(self, screens: Sequence[Screen]) -> None:
        """The whole stack, from the home screen up."""
        old, self.screens = self.screens, list(screens)
        for screen in reversed(old):
            if screen not in screens:
                screen.leave()
        if self.screens[-1:] != old[-1:]:
            self.top.enter()
        self.on_show()

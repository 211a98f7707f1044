"""What every screen is, and the frame that most of them share."""

from abc import ABC, abstractmethod

from kiosk import theme
from kiosk.drawing.box import REST, Box
from kiosk.drawing.shapes import Shapes, Text
from kiosk.language import _
from kiosk.screens.host import Host
from kiosk.widgets.button import Button, row


class Screen(ABC):
    counts_bounces = False
    """Whether even a bounced tap reaches it."""
    corrects = False
    """Whether the scoring of the game below it is to wait, on every window."""

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def draw(self, page: Box) -> Shapes: ...

    def key(self, key: str) -> None:  # noqa: B027
        """A character, or the name of a key such as `backspace`."""

    def enter(self) -> None:  # noqa: B027
        """The screen comes into view, for the first time or again."""

    def leave(self) -> None:  # noqa: B027
        """The screen is closed for good."""

    def history_changed(self) -> None:  # noqa: B027
        """While it is in view, a game has been scored, added, edited or deleted."""

    def room_for_a_banner(self, page: Box) -> Box:
        return Box(page.x, page.y, min(page.width, page.height), 104)

    def next_change(self) -> float | None:
        """When the picture will differ though nothing has happened."""
        return None


class TitledScreen(Screen):
    """A screen with a title and a way back."""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def body(self, box: Box) -> Shapes: ...

    def corner(self) -> Button | None:
        """A button beside the title."""
        return None

    def corners(self) -> list[Button]:
        """For a screen that has several."""
        return [corner] if (corner := self.corner()) else []

    def draw(self, page: Box) -> Shapes:
        header, body = page.rows(theme.TOUCH, REST)
        corners = [button._replace(size=16) for button in self.corners()]
        width = min(168 * len(corners), page.width - 196)
        back, title, side = header.columns(64, REST, width, gap=12)
        yield from Button(_("Back"), self.host.close, "left").icon_at(back)
        yield Text(title, self.title(), theme.TITLE - 2, theme.GOLD, bold=True, align="left")
        yield from row(side, *corners)
        yield from self.body(body)

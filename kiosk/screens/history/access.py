"""What screens may ask of the stored games."""

import datetime
from collections.abc import Callable, Sequence
from typing import Protocol

from companion.history.entries import Entry
from companion.history.statistics import PlayerStatistics


class HistoryAccess(Protocol):
    def page(self, offset: int, limit: int, reply: Callable[[int, Sequence[Entry]], None]) -> None:
        """The reply is the number of games, and those asked for."""

    def names(self, reply: Callable[[Sequence[str]], None]) -> None: ...
    def statistics(self, reply: Callable[[Sequence[PlayerStatistics]], None]) -> None: ...
    def delete(self, game_id: str) -> None: ...
    def set_date(self, game_id: str, date: datetime.date) -> None: ...
    def rename(self, old: str, new: str) -> None: ...
    def today(self) -> datetime.date: ...

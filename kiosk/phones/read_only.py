"""The history as a phone may use it. Its screens offer no edits; this holds if one forgets."""

from typing import Any

from kiosk.app.history import StoredGames

_EDITS = ("add", "delete", "rename", "name_seat", "set_date")


class ReadOnlyHistory:
    def __init__(self, history: StoredGames) -> None:
        self._history = history

    def __getattr__(self, name: str) -> Any:
        return _refuse if name in _EDITS else getattr(self._history, name)


def _refuse(*_arguments: object) -> None:
    raise PermissionError("a phone may not edit the history")

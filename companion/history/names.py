"""The names in a history, and what it would mean to make two of them one."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from companion.storage.store import Store


class Namesakes(NamedTuple):
    """In how many games each of two names was played under, and in how many both."""

    old: int
    new: int
    shared: int


def known_names(store: Store) -> list[str]:
    """The most recent first."""
    return list(dict.fromkeys(name for names, _ in _circles(store) for name in names))


def namesakes(store: Store, old: str, new: str) -> Namesakes:
    circles = list(_circles(store))

    def games_of(*wanted: str) -> int:
        return sum(games for names, games in circles if {*wanted} <= {*names})

    return Namesakes(games_of(old), games_of(new), games_of(old, new))


def _circles(store: Store) -> Iterator[tuple[list[str], int]]:
    """The names that have sat at a table together, and how often; the most recent first."""
    query = "SELECT names, count(*) FROM games GROUP BY names ORDER BY max(arrival) DESC"
    for names, games in store.run(query):
        with suppress(ValueError, TypeError):  # One garbled row must not hide the others.
            yield list(map(str, json.loads(names))), games

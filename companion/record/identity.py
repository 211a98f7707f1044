"""Ids for typed games, so that importing a file again adds nothing."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from companion.record.writing import write_game
from companion.rules.game import Game

ID_DIGITS = 32


def identified(games: Iterable[Game]) -> list[Game]:
    """A game without an id gets one from its content, and from how often that came before."""
    seen: Counter[str] = Counter()

    def id_for(game: Game) -> str:
        # Stored histories hold these ids: what is hashed here must never change.
        record = write_game(game)
        seen[record] += 1
        return hashlib.sha256(f"{seen[record]}\n{record}".encode()).hexdigest()[:ID_DIGITS]

    return [game if game.id else replace(game, id=id_for(game)) for game in games]

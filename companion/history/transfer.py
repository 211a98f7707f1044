"""Games out of a store and into one, for export and import."""

from collections.abc import Iterable, Iterator

from companion.record import write_game
from companion.rules.game import Game
from companion.storage.errors import UnreadableGame
from companion.storage.store import Store


def stored_games(store: Store, *, scored_only: bool = False) -> Iterator[Game]:
    """Oldest first, one at a time. A game that cannot be read is left out."""
    return games_with(store, (it.id for it in store.rows() if it.scores or not scored_only), [])


def games_with(store: Store, ids: Iterable[str], unreadable: list[str]) -> Iterator[Game]:
    """`unreadable` gets a complaint about each game that is left out."""
    for id in ids:
        try:
            if game := store.load(id):
                yield game
        except UnreadableGame as error:
            unreadable.append(str(error))


def records(games: Iterable[Game]) -> Iterator[str]:
    """The pieces of one file of records."""
    for number, game in enumerate(games):
        yield "\n" * bool(number) + write_game(game)


def add_games(store: Store, games: Iterable[Game]) -> dict[int, bool]:
    """Add those with a new id. Gives the others' places, and whether each equals the stored."""
    known = {}
    for place, game in enumerate(games):
        if store.row(game.id):
            known[place] = [*games_with(store, [game.id], [])] == [game]
        else:
            store.save(game)
    return known

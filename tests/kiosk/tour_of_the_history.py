"""The history's rarer pages: games with a past, stars, and the questions about names."""

import datetime
from dataclasses import replace

from companion.rules.game import Guess
from companion.rules.pieces import Tile
from kiosk.language import _
from tests.kiosk.driver import sample

ENDED = datetime.datetime(2026, 12, 20, 19, 5, tzinfo=datetime.UTC)


def the_history(app, names):
    game = sample("four-players")
    players = tuple(
        replace(it, name=name) for it, name in zip(game.setup.players, names, strict=True)
    )
    game = replace(game, setup=replace(game.setup, players=players), date=ENDED.date(), ended=ENDED)
    tiles = [move for move in game.moves if isinstance(move.piece, Tile)]
    for number in range(10):
        guesses = frozenset(
            Guess(colour, move.square, move.piece.value if place < 2 * number else 1)
            for colour in game.setup.colours
            for place, move in enumerate(tiles)
        )
        app.worker.save(
            replace(game, id=f"stars{number}", guesses=guesses, seen=True), current=False
        )
    guests = tuple(replace(it, name=f"{it.name[:-1]}2") for it in players)
    app.worker.save(
        replace(game, id="guests", setup=replace(game.setup, players=guests)), current=False
    )
    app.worker.save(replace(game, id="left", awaits_result=True, seen=True), current=False)

    def tap(*targets):
        app.tap(*targets)
        app.stored(lambda store: True)

    tap("History")
    yield "history-seen"
    tap("game left")
    yield "past-game-not-scored"
    tap("Back", "game stars9")
    yield "past-game-stars"
    tap("Correct a name")
    yield "seats"
    tap("Back", "Back", "Statistics")
    yield "statistics-stars"
    tap(next(name for name in names if name in app.targets))
    yield "player-stars"
    own = app.words.split(" | ")[0]
    other = next(name for name in names if name != own)
    for name, stop in ((other, "name-taken"), (guests[0].name, "same-person")):
        tap("Rename")
        app.type(*["backspace"] * 20, *name, "enter")
        tap()
        yield stop
        tap("Cancel" if _("Cancel") in app.targets else "Back")
    app.kiosk.frontend.go_home()

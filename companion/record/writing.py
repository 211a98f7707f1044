"""Writes a game as a record that reads back equal."""

from collections.abc import Iterator
from dataclasses import replace

from companion.record.dates import written_moment
from companion.record.grid import written_grid
from companion.record.names import clean_name, meant_as_a_move, written_name
from companion.rules.game import Game
from companion.rules.pieces import Colour
from companion.rules.slips import slips
from companion.rules.turns import tally, to_move


def write_game(game: Game) -> str:
    """The record of one game, ending in a line feed. Records can be joined into one file."""
    if game.full:
        game = replace(game, in_hand=None, turn=None)
    parts = ("\n".join(_headers(game)), "\n".join(_body(game)))
    return "\n\n".join(filter(None, parts)) + "\n"


def _headers(game: Game) -> Iterator[str]:
    setup = game.setup
    yield f"players: {', '.join(setup.colours)}"
    yield f"tiles: {setup.tiles}"
    for player in setup.players:
        if name := clean_name(player.name):
            if not game.id and meant_as_a_move(name):
                yield f"name-{player.colour}: {name}"
            else:
                yield f"{player.colour}: {written_name(name)}"
    confirmed = sorted(move.square for move in game.moves if move.confirmed)
    optional = {
        "computer": ", ".join(f"{p.colour} {p.computer}" for p in setup.players if p.computer),
        "practice": setup.practice and "yes",
        "board": setup.on_screen and "screen",
        "date": game.date,
        "ended": game.ended and written_moment(game.ended),
        "id": game.id,
        "irregular": slips(game) and "yes",
        "confirmed": ", ".join(map(str, confirmed)),
        "scored": game.awaits_result and "no",
        "turned": ", ".join(map(str, sorted(game.turned))),
        "seen": game.seen and "yes",
        "series": game.series,
        "first-to": game.first_to,
        **{f"guesses-{colour}": _guesses(game, colour) for colour in setup.colours},
    }
    yield from (f"{key}: {value}" for key, value in optional.items() if value)


def _guesses(game: Game, colour: Colour) -> str:
    made = sorted((guess.square, guess.value) for guess in game.guesses if guess.colour is colour)
    return ", ".join(f"{square} {value:+d}" for square, value in made)


def _body(game: Game) -> Iterator[str]:
    if game.ordered:
        yield from (f"{move.colour} {move.piece} {move.square}" for move in game.moves)
    else:
        yield from written_grid(game)
    if game.turn and game.turn is not tally(game).to_move:
        yield f"turn: {game.turn}"
    if game.in_hand:
        yield f"{to_move(game)} {game.in_hand}"

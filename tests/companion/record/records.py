"""Small records, and shorthand for reading them."""

import pytest

from companion.record import RecordError, read_games

PLAYERS = "players: green, yellow\n"
RECORD = """\
players: green, yellow
tiles: dealt
green: Zoë de Wit
date: 2026-12-26

green stone c3
yellow -3 d3
green +2 c2
yellow stone a1
green +1 f6
yellow +4
"""
FREE_ROW = ". . . . . .\n"
BOARD = PLAYERS + "green +2 -1 yellow ? .\n" + FREE_ROW * 4 + "-4 green . . . +3\n"


def game_of(source):
    [game] = read_games(source)
    return game


def moves_of(source):
    return [f"{move.colour} {move.piece} {move.square}" for move in game_of(source).moves]


def refusal(source):
    with pytest.raises(RecordError) as caught:
        read_games(source, "game.txt")
    message = str(caught.value)
    assert message.startswith("game.txt")
    assert len(message.splitlines()) == 2
    return message

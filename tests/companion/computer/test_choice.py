from dataclasses import replace

import pytest
from hypothesis import given, settings

from companion.computer import choice
from companion.computer.choice import MEMORY, choose
from companion.computer.dice import Dice
from companion.computer.position import Position
from companion.rules.game import Game, Move
from companion.rules.pieces import STONE, UNKNOWN, Colour, Tile
from companion.rules.setup import Level
from companion.rules.slips import slips
from companion.rules.squares import SQUARES
from companion.rules.turns import tally, to_move, undrawn
from tests.companion.computer.boards import TABLES, at, game_by_chance, game_of
from tests.strategies import storable_games


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(choice, "EFFORT", 40)


@settings(max_examples=120)
@given(game=storable_games().filter(lambda game: not game.full))
def test_any_game_that_can_be_stored_gets_a_move(game):
    count, mover = tally(game), to_move(game)
    tiles_on_board = sum(move.piece != STONE for move in game.moves)
    may_draw = count.tiles_left(mover) > 0 and tiles_on_board < 22
    for level in Level:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(choice, "EFFORT", 1)
            square = choose(game, level, seed=0)
        if square is None:
            assert may_draw
            assert not game.in_hand
        else:
            assert square in set(SQUARES) - set(game.board)
            assert game.in_hand or count.stones_left(mover) > 0 or not may_draw


@pytest.mark.parametrize("piece", [STONE, Tile(4), UNKNOWN])
@pytest.mark.parametrize("length", [25, 33])
def test_a_board_of_nothing_but_slips_gets_a_move(piece, length, hasty):
    for setup in TABLES:
        moves = tuple(Move(Colour.GREEN, piece, square) for square in SQUARES[:length])
        game = Game(setup, moves, turn=Colour.GREEN, in_hand=None if piece == STONE else piece)
        for level in Level:
            assert choose(game, level, seed=0) in (None, *SQUARES[length:])


@pytest.mark.parametrize("setup", TABLES[::3] + TABLES[4:])
def test_the_levels_play_whole_games_by_the_rules(setup, hasty):
    game = Game(setup)
    heap = Dice("heap").shuffled(undrawn(game))
    while not game.full:
        mover = to_move(game)
        level = list(Level)[-1 - setup.colours.index(mover) % 3]
        while (square := choose(game, level, seed=5)) is None:
            game = replace(game, in_hand=Tile(heap.pop()))
        game = game.after(Move(mover, game.in_hand or STONE, square))
    assert slips(game) == []


def test_a_full_board_is_refused():
    with pytest.raises(ValueError, match="full"):
        choose(game_by_chance(0), Level.EASY, seed=0)


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_plain_chances_are_taken(level):
    assert choose(game_of("+4 a2, +3 b1"), level, seed=0) in (at("a1"), at("b2"))
    between = "a2, f5, b1, e6"
    assert choose(game_of(f"{between}, +4"), level, seed=0) in (at("a1"), at("b2"))
    assert choose(game_of(f"{between}, -4"), level, seed=0) in (at("f6"), at("e5"))


def test_a_corrected_turn_says_for_whom_it_plays():
    game = replace(game_of("a2, f5, b1, e6, +4"), turn=Colour.YELLOW)
    assert choose(game, Level.HARD, seed=0) in (at("f6"), at("e5"))


def test_a_seed_gives_the_same_moves_on_every_machine():
    """These were recorded from a run. They change only when a level is meant to play otherwise."""
    games = [game_of(f"c3, -2 c4, +3 e2, e3{hand}") for hand in ("", ", +1")]
    moves = {
        level: " ".join(str(choose(game, level, seed)) for game in games for seed in (1, 2))
        for level in Level
    }
    assert moves == {
        Level.EASY: "None c6 a1 a1",
        Level.MEDIUM: "f2 d2 b3 b3",
        Level.HARD: "d2 d2 d1 d5",
    }


def test_the_seed_decides_between_equal_squares():
    assert len({choose(game_of("+1"), Level.MEDIUM, seed) for seed in range(20)}) > 10


def test_nothing_but_the_table_reaches_the_search():
    """Not even the id, by which an app that draws the tiles might have shuffled them."""
    game = game_by_chance(1, 20)
    other = replace(game, id="other", setup=replace(game.setup, on_screen=True, practice=True))
    assert Position.of(game) == Position.of(other)
    assert choose(game, Level.HARD, seed=3) == choose(other, Level.HARD, seed=3)


def test_an_unknown_tile_counts_nothing_and_could_be_any_that_is_unseen():
    position = Position.of(game_of("? a1, +4 c1"))
    assert position.values_beside[position.free.index(at("a2"))] == 0
    assert (position.heap, len(position.unseen)) == (20, 21)


def test_the_choice_to_draw_does_not_depend_on_the_tile_that_comes():
    assert Position.of(game_of("c3, +4")) == Position.of(game_of("c3"))


def forgotten(level, game, seed):
    recalled = MEMORY[level].recall(game, Dice(str(seed)))
    return {index for index, move in enumerate(recalled.moves) if move.piece == UNKNOWN}


def test_easy_forgets_old_tiles_for_good_and_medium_remembers_most():
    game = game_by_chance(0)
    tiles = {index for index, move in enumerate(game.moves) if move.piece != STONE}
    for seed in range(10):
        lost = forgotten(Level.EASY, game, seed)
        assert tiles & set(range(28)) <= lost <= tiles - {34, 35}
        assert forgotten(Level.EASY, game.before(30), seed) <= lost
    lost_by_medium = sum(len(forgotten(Level.MEDIUM, game, seed)) for seed in range(10))
    assert 0 < lost_by_medium < 10 * len(tiles) / 2


def test_what_easy_has_forgotten_cannot_sway_it():
    stones = "f1, f2, f3, f4, f5, f6, e1, e2, e3"
    one, other = game_of(f"+4 b2, -4 b5, {stones}"), game_of(f"-4 b2, +4 b5, {stones}")

    def swayed(level):
        return any(choose(one, level, seed) != choose(other, level, seed) for seed in range(40))

    assert not swayed(Level.EASY)
    assert swayed(Level.MEDIUM)

"""Games made by chance, for property tests."""

import datetime
import random
from dataclasses import replace

from hypothesis import strategies as st

from companion.record import clean_name
from companion.rules.game import Game, Guess, Move
from companion.rules.pieces import STONE, UNKNOWN, VALUES, Colour, Tile
from companion.rules.setup import Level, Player, Setup, Tiles
from companion.rules.squares import SQUARES
from companion.rules.turns import Tally, tally, undrawn

TWO_PLAYERS = Setup((Player(Colour.GREEN), Player(Colour.YELLOW)))
AWKWARD_NAMES = (
    *("c3", "stone c3", "+3", "?", "3", "c3 # 1", '"c3"', "green", "players: red, blue"),
    *("#1", "Al #2", '"Al"', '"', "O'Neil", "=1+1", "a,b;c", "Al,", ";", '";"', "[b]", "%s", "{0}"),
    *("-x", "@al", "\\n", "Zoë", "Jürgen", "李明"),
    *("F-16", "+2c3", "c3!", "stone on c3", "R2-D2", "Team A1"),
)


def random_game(rng, setup=TWO_PLAYERS, length=36):
    """A legal game of `length` moves, from a `random.Random`."""
    heap = undrawn(Game(setup))
    rng.shuffle(heap)
    count, moves = Tally(setup), []
    for square in rng.sample(SQUARES, length):
        colour = count.to_move
        stones, tiles = count.stones_left(colour), count.tiles_left(colour)
        # An even choice at times, so that somebody runs out early and is skipped.
        odds = stones / (stones + tiles) if rng.random() < 0.5 else 0.5
        lays_stone = stones and (not tiles or rng.random() < odds)
        moves.append(Move(colour, STONE if lays_stone else Tile(heap.pop()), square))
        count.add(moves[-1])
    return Game(setup, tuple(moves))


def names():
    awkward = st.text("c3+-?#\",;:. \t'=é", max_size=8)
    return (st.sampled_from(AWKWARD_NAMES) | awkward | st.text(max_size=70)).map(clean_name)


def tiles():
    return st.sampled_from([*map(Tile, VALUES), UNKNOWN])


@st.composite
def setups(draw):
    """Two to four people without names, at a real board."""
    colours = draw(st.permutations(list(Colour)))[: draw(st.integers(2, 4))]
    return Setup(tuple(map(Player, colours)), draw(st.sampled_from(Tiles)))


@st.composite
def any_setups(draw):
    """With names, computer players, practice and the board on the screen."""
    setup = draw(setups())
    levels = st.none() | st.sampled_from(Level)
    players = tuple(Player(colour, draw(names()), draw(levels)) for colour in setup.colours)
    return Setup(players, setup.tiles, draw(st.booleans()), draw(st.booleans()))


@st.composite
def legal_games(draw, min_moves=0, max_moves=36, setup=None):
    """`setup` is a strategy; the default is `setups()`."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    chosen = draw(setups() if setup is None else setup)
    return random_game(rng, chosen, draw(st.integers(min_moves, max_moves)))


def finished_games(setup=None):
    return legal_games(min_moves=36, setup=setup)


@st.composite
def storable_games(draw):
    """Anything that the kiosk can store: slips, "?", a tile in hand, a turn, a bare board."""
    game = draw(legal_games(setup=any_setups()) | finished_games(any_setups()))
    colours = st.sampled_from(game.setup.colours)
    moves = list(game.moves)
    for index in draw(st.lists(st.integers(0, len(moves) - 1), max_size=4)) if moves else ():
        piece = draw(st.just(STONE) | tiles())
        moves[index] = Move(draw(colours), piece, moves[index].square, draw(st.booleans()))
    game = replace(game, ordered=draw(st.booleans())).with_moves(moves)
    if game.full:
        moments = st.datetimes().map(lambda at: at.replace(microsecond=0, tzinfo=datetime.UTC))
        game = replace(game, ended=draw(st.none() | moments))
    else:
        others = [colour for colour in game.setup.colours if colour is not tally(game).to_move]
        turn = draw(st.none() | st.sampled_from(others))
        game = replace(game, turn=turn, in_hand=draw(st.none() | tiles()))
    ids = st.just("") | st.uuids().map(lambda uuid: uuid.hex)
    return replace(game, id=draw(ids), date=draw(st.none() | st.dates()))


@st.composite
def annotated_games(draw):
    """Storable games with any state of the scoring, a series and guesses."""
    game = draw(storable_games())
    squares = st.sampled_from(SQUARES)
    guessers = st.tuples(st.sampled_from(game.setup.colours), squares)
    guessed = draw(st.dictionaries(guessers, st.sampled_from(VALUES), max_size=5))
    return replace(
        game,
        awaits_result=game.full and draw(st.booleans()),
        turned=draw(st.frozensets(squares, max_size=4)),
        seen=draw(st.booleans()),
        series=draw(st.sampled_from(["", "5f2c", "2026-12-26.1"])),
        first_to=draw(st.integers(0, 9)),
        guesses=frozenset(Guess(*who, value) for who, value in guessed.items()),
    )

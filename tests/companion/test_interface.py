import doctest

import companion


def test_the_public_names_stay():
    released = {"Colour", "Game", "RecordError", "read_games", "write_game"}
    assert released | {"scores", "to_move", "winners"} <= set(companion.__all__)
    assert all(hasattr(companion, name) for name in companion.__all__)


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(companion) == (0, 2)

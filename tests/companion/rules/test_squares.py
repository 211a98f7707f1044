import pytest

from companion.rules.squares import SQUARE_NAMED, SQUARES, Square, beside


def test_squares_run_in_reading_order_from_the_top_left():
    assert [str(square) for square in SQUARES[:7]] == ["a1", "b1", "c1", "d1", "e1", "f1", "a2"]
    assert SQUARE_NAMED["b6"] == Square(row=5, column=1)
    assert len(SQUARE_NAMED) == 36


@pytest.mark.parametrize(
    ("square", "expected"),
    [("a1", "b1 a2"), ("f2", "f1 e2 f3"), ("c3", "c2 b3 d3 c4"), ("f6", "f5 e6")],
)
def test_beside_leaves_out_diagonals_and_never_wraps(square, expected):
    assert " ".join(map(str, beside(SQUARE_NAMED[square]))) == expected

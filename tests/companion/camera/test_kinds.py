import pytest

from companion.camera.kinds import TILE, distinct, kind_of
from companion.rules.pieces import Colour

SAMPLES = {
    TILE: (5.0, 0.3, -0.3, 0.5, 0.9),
    Colour.GREEN: (4.5, -0.8, -0.1, 0.2, 0.6),
    Colour.YELLOW: (5.0, 0.3, -0.6, 0.5, 0.9),
    Colour.BLACK: (3.9, 0.0, 0.0, 0.2, 0.6),
    Colour.VIOLET: (4.0, 0.05, 0.05, 0.2, 0.6),
}


def test_samples_that_are_alike_are_both_left_to_taps():
    assert distinct(SAMPLES) == {TILE, Colour.GREEN, Colour.YELLOW}


@pytest.mark.parametrize(
    ("appearance", "kind"),
    [
        ((4.6, -0.75, -0.1, 0.25, 0.62), Colour.GREEN),
        ((5.0, 0.3, -0.44, 0.5, 0.9), None),  # between two
        ((4.5, -0.8, 0.6, 0.2, 0.6), None),  # like none
        ((3.8, -0.05, -0.05, 0.2, 0.6), None),  # like one that has a twin
        (None, None),
    ],
)
def test_a_piece_has_a_kind_only_if_that_is_sure(appearance, kind):
    assert kind_of(appearance, SAMPLES) == kind

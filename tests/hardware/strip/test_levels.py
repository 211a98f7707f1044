from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardware.strip import Wiring
from hardware.strip.levels import levels
from kiosk.theme import LIVERIES

ORDERS = ["".join(order) + white for order in permutations("RGB") for white in ("", "W")]
WHITE = (255, 255, 255)


@st.composite
def strips(draw):
    wiring = Wiring(leds=draw(st.integers(1, 300)), order=draw(st.sampled_from(ORDERS)))
    spare = draw(st.integers(0, 20) | st.integers(0, 20_000))
    colour = st.just(WHITE) | st.tuples(*[st.integers(0, 255)] * 3)
    frame = (draw(st.lists(colour, min_size=1, max_size=5)) * wiring.leds)[: wiring.leds]
    return replace(wiring, max_milliamps=wiring.least_milliamps + spare), frame


@settings(derandomize=True, deadline=None, database=None)
@given(strips(), st.just(1.0) | st.floats(0.001, 2))
def test_the_cap_is_never_passed_and_no_lit_led_goes_black(strip, brightness):
    wiring, frame = strip
    sent, width = levels(frame, brightness, wiring), len(wiring.order)
    assert 255 * wiring.leds + 20 * sum(sent) <= 255 * wiring.max_milliamps
    lit = [any(sent[start : start + width]) for start in range(0, len(sent), width)]
    assert lit == [any(colour) for colour in frame]


@pytest.mark.parametrize("order", ["GRB", "GRBW"])
def test_the_players_colours_stay_apart_at_every_length_and_brightness(order):
    lights, width = {livery.light for livery in LIVERIES.values()}, len(order)
    for leds in range(1, 301):
        for cap in 400, Wiring(leds=leds).clear_milliamps:
            wiring = Wiring(leds=leds, order=order, max_milliamps=cap)
            for brightness in 0.2 * 0.35, 0.2, 1:  # the first is the lowest, dimmed
                sent = [levels([light] * leds, brightness, wiring)[:width] for light in lights]
                hues = {tuple(level / max(led) for level in led) for led in sent}
                assert len(hues) == len(lights), (leds, cap, brightness)


def test_a_capped_frame_uses_nearly_all_it_may_and_can_still_be_dimmed():
    full, half = (sum(levels([WHITE] * 30, share, Wiring())) for share in (1, 0.5))
    assert 385 < 30 + 20 * full / 255 <= 400
    assert half == pytest.approx(full / 2, rel=0.05)


@pytest.mark.parametrize(
    ("colour", "order", "sent"),
    [
        ((255, 128, 0), "GRB", [56, 255, 0]),
        ((255, 128, 0), "BRG", [0, 255, 56]),
        ((255, 128, 128), "GRBW", [0, 199, 0, 56]),
        ((300, -5, 0), "RGB", [255, 0, 0]),
        ((6, 6, 0), "RGB", [1, 1, 0]),
    ],
)
def test_gamma_order_and_white(colour, order, sent):
    assert list(levels([colour], 1, Wiring(leds=1, order=order))) == sent


def test_a_frame_is_fitted_to_the_strip_before_it_is_reversed():
    wiring = Wiring(leds=2, order="RGB", reversed=True)
    assert list(levels([(255, 0, 0)], 1, wiring)) == [0, 0, 0, 255, 0, 0]
    assert list(levels([(255, 0, 0), (0, 0, 255), WHITE], 1, wiring)) == [0, 0, 255, 255, 0, 0]


def test_no_brightness_is_dark():
    assert not any(levels([WHITE] * 30, 0, Wiring()))


@pytest.mark.parametrize(
    ("wiring", "field"),
    [
        (Wiring(driver="neopixel"), "driver"),
        (Wiring(leds=0), "leds"),
        (Wiring(leds=301), "leds"),
        (Wiring(pin=17), "pin"),
        (Wiring(driver="spi", pin=18), "pin"),
        (Wiring(order="WRGB"), "order"),
        (Wiring(order="RRB"), "order"),
        (Wiring(max_milliamps=37), "max_milliamps"),
    ],
)
def test_a_mistake_in_the_wiring_is_named(wiring, field):
    assert list(wiring.mistakes()) == [field]


def test_the_default_cap_lights_the_longest_strip():
    assert not Wiring(leds=300).mistakes()

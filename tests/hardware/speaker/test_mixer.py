import numpy as np
import pytest

from hardware.speaker.mixer import FADE, Mixer


@pytest.fixture
def mixer():
    return Mixer()


def word(level, length=1000):
    return np.full(length, level, np.int16)


def heard(mixer, count=5000):
    return np.trim_zeros(np.frombuffer(mixer.read(count), np.int16), "b").tolist()


def test_speech_is_cut_off_without_a_click(mixer):
    mixer.say(word(20_000, 9000))
    mixer.read(100)
    mixer.say(word(0, 0))
    tail = np.array([20_000, *heard(mixer), 0])
    assert len(tail) <= FADE + 2
    assert np.abs(np.diff(tail)).max() < 50


def test_a_protected_utterance_is_followed_by_the_latest_only(mixer):
    mixer.say(word(1), protected=True)
    for level in 2, 3, 4:
        mixer.say(word(level))
    assert heard(mixer) == [1] * 1000 + [4] * 1000


def test_protected_utterances_wait_their_turn_but_do_not_pile_up(mixer):
    for level in 1, 2, 3:
        mixer.say(word(level), protected=True)
    mixer.say(word(4))
    assert heard(mixer) == [1] * 1000 + [3] * 1000 + [4] * 1000


def test_a_hush_spares_the_protected(mixer):
    mixer.say(word(1), protected=True)
    mixer.say(word(2))
    mixer.say(word(0, 0))
    assert heard(mixer) == [1] * 1000


def test_an_interruption_cuts_even_the_protected(mixer):
    mixer.say(word(100, 9000), protected=True)
    mixer.read(100)
    mixer.say(word(2), interrupt=True)
    assert heard(mixer)[FADE:] == [2] * (1000 - FADE)


def test_an_effect_lies_over_speech_and_the_sum_does_not_wrap(mixer):
    mixer.play(word(30_000, 10))
    mixer.say(word(20_000, 30))
    assert heard(mixer) == [32_767] * 10 + [20_000] * 20


@pytest.mark.parametrize(("volume", "samples"), [(0.5, [250]), (7, [1000]), (0, []), (-1, [])])
def test_volume(mixer, volume, samples):
    mixer.volume = volume
    mixer.say(word(1000, 1))
    assert heard(mixer) == samples

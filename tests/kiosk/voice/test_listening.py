import io
import wave

import numpy as np
import pytest

from hardware.microphone import RATE
from hardware.microphone.microphone import BLOCK
from kiosk.voice.listening import take_from
from kiosk.voice.outcome import Outcome
from kiosk.voice.takes import frame_power
from tests.kiosk.voice.speech import CHATTER, SHOUTING, SILENCE, in_a_room, pause, spoken, words

WORDS = words()
KNOCK = np.random.default_rng(1).normal(0, 0.5, RATE // 25)
HUM = 0.01 * np.sin(2 * np.pi * 50 * np.arange(RATE * 2) / RATE)


def blocks(sound):
    return (sound[at : at + BLOCK] for at in range(0, len(sound), BLOCK))


def take(sound):
    with wave.open(io.BytesIO(take_from(blocks(sound), lambda level: None))) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


ROOMS = {
    "quiet": spoken(),
    "soft voice": in_a_room(pause(1), 0.06 * WORDS, noise=0.0003),
    "loud voice": in_a_room(pause(1), 1.1 * WORDS),
    "noisy": in_a_room(pause(1), 0.5 * WORDS, noise=0.005),
    "noise gate": in_a_room(pause(1), 0.3 * WORDS, noise=0),
    "at once": in_a_room(0.3 * WORDS),
    "at last": in_a_room(pause(5), 0.3 * WORDS),
    "slow to wake": bytes(RATE) + in_a_room(pause(1.5), 0.5 * WORDS, noise=0.005),
    "offset": in_a_room(pause(1), 0.3 * WORDS, offset=0.1),
    "tap on the screen": in_a_room(KNOCK, pause(1), 0.3 * WORDS),
    "knock after": in_a_room(pause(1), 0.3 * WORDS, pause(0.4), KNOCK),
}


@pytest.mark.parametrize("room", ROOMS)
def test_a_take_is_the_words_alone_and_as_loud_as_the_packaged_clips(room):
    samples = take(ROOMS[room])
    power = frame_power(samples)
    assert 10 * np.log10(power[power > power.max() / 100].mean()) == pytest.approx(-17, abs=1)
    assert np.abs(samples).max() < 0.9
    assert abs(samples.mean()) < 0.001
    assert len(samples) / RATE == pytest.approx(len(WORDS) / RATE, abs=0.15)
    size = len(samples) + len(WORDS)
    match = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(WORDS, size).conj())
    assert match.max() / np.linalg.norm(samples) / np.linalg.norm(WORDS) > 0.95


def test_a_pause_between_two_names_does_not_end_the_take():
    assert len(take(in_a_room(0.3 * WORDS, pause(0.35), 0.3 * WORDS))) > 2 * len(WORDS)


def test_it_stops_listening_soon_after_the_words():
    levels = []
    take_from(blocks(in_a_room(0.3 * WORDS, pause(5))), levels.append)
    assert len(levels) / 10 < len(WORDS) / RATE + 0.9
    assert 0 <= levels[-1] < 0.1 < 0.4 < max(levels) <= 1


REFUSED = {
    "quiet room": (SILENCE, Outcome.SILENT),
    "muted": (bytes(14 * RATE), Outcome.SILENT),
    "a fan": (in_a_room(pause(7), noise=0.05), Outcome.SILENT),
    "hum": (in_a_room(*[HUM] * 4), Outcome.SILENT),
    "knocks": (in_a_room(*[KNOCK, pause(1)] * 7), Outcome.SILENT),
    "shouting": (SHOUTING, Outcome.CLIPPED),
    "howling": (in_a_room(pause(7), noise=2), Outcome.CLIPPED),
    "chatter": (CHATTER, Outcome.TOO_LONG),
    "unplugged in a word": (spoken()[: 8 * BLOCK], Outcome.NO_MICROPHONE),
    "none": (b"", Outcome.NO_MICROPHONE),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_no_take(case):
    sound, outcome = REFUSED[case]
    assert take_from(blocks(sound), lambda level: None) is outcome

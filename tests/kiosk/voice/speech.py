"""What a microphone may hear, made from the packaged clips."""

import miniaudio
import numpy as np

from hardware.microphone import RATE
from kiosk.voice.packs import ASSETS


def words(clip="plus-3", language="en"):
    file = ASSETS / "voice" / language / f"{clip}.ogg"
    return np.array(miniaudio.decode_file(str(file), nchannels=1, sample_rate=RATE).samples) / 32768


def pause(seconds):
    return np.zeros(int(seconds * RATE))


def in_a_room(*parts, noise=0.001, offset=0.0):
    """The parts in a row and then a pause, as a microphone's 16-bit samples."""
    sound = np.concatenate([*parts, pause(1)])
    sound += offset + np.random.default_rng(0).normal(0, noise, len(sound))
    return (sound.clip(-1, 1) * 32767).astype(np.int16).tobytes()


def spoken(clip="plus-3"):
    return in_a_room(pause(0.4), 0.3 * words(clip))


SILENCE = in_a_room(pause(7))
SHOUTING = in_a_room(pause(0.4), 8 * words())
CHATTER = in_a_room(*[0.3 * words("sound-test")] * 4)

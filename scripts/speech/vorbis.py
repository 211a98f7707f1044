"""Saving a take as Ogg Vorbis, the format of the packaged clips."""

import io
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-not-found]

from kiosk.voice.takes import RATE, Samples


def softened(samples: Samples) -> Samples:
    """Fades out all above 8 kHz: a sharp "s" there counts as loudness, and Vorbis clips it."""
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    return np.fft.irfft(np.fft.rfft(samples) / (1 + (hertz / 8000) ** 12), len(samples))


def save(samples: Samples, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    encoded = io.BytesIO()
    soundfile.write(encoded, samples, RATE, format="OGG", subtype="VORBIS", compression_level=0.7)
    path.write_bytes(encoded.getvalue())

"""A private PulseAudio server with a null sink, and a recording of all that reaches it.

    def test_it_speaks(virtual_sound):
        subprocess.Popen(["isis-osiris"], env=os.environ | virtual_sound.env)
        until(lambda: holds(virtual_sound.recording(), clip))

Import the fixture `virtual_sound` into a conftest.py to use it.
"""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import miniaudio
import numpy as np
import pytest

from tests.hardware.waiting import until

RATE = 48_000
MILLISECOND = RATE // 1000
WINDOW = 30 * MILLISECOND


class VirtualSound:
    def __init__(self, folder):
        self._folder = Path(folder)
        self._processes = []
        self.env = {"PULSE_SERVER": f"unix:{folder}/socket", "PULSE_COOKIE": f"{folder}/cookie"}

    def start(self):
        """Plug the speaker in, and begin a new recording."""
        self._run(
            "pulseaudio",
            *("-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"),
            f"--load=module-null-sink sink_name=table rate={RATE} channels=1 norewinds=1"
            " sink_properties=device.description=Tabletop",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={self._folder}/socket",
        )
        until(lambda: self.pactl("info").returncode == 0)
        with (self._folder / "recording").open("wb") as file:
            self._run(
                *("parec", "--device=table.monitor", "--latency-msec=10"),
                *("--format=s16le", f"--rate={RATE}", "--channels=1"),
                stdout=file,
            )
        until(lambda: len(self.recording()))

    def stop(self):
        while self._processes:
            process = self._processes.pop()
            process.kill()
            process.wait()
        (self._folder / "socket").unlink(missing_ok=True)

    def recording(self):
        data = (self._folder / "recording").read_bytes()
        return np.frombuffer(data, "<i2", len(data) // 2)

    def has_stream(self):
        return bool(self.pactl("list", "short", "sink-inputs").stdout)

    def pactl(self, *words):
        return subprocess.run(["pactl", *words], env=os.environ | self.env, capture_output=True)

    def _run(self, *command, stdout=subprocess.DEVNULL):
        home = dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"], str(self._folder))
        # No bus: the server must not meet the desktop's own.
        env = os.environ | self.env | home | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        self._processes.append(
            subprocess.Popen(command, env=env, stdout=stdout, stderr=subprocess.DEVNULL)
        )


@pytest.fixture
def virtual_sound():
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        pytest.skip("needs pulseaudio and parec")
    with tempfile.TemporaryDirectory(prefix="sound-") as folder:  # short, for the socket's sake
        sound = VirtualSound(folder)
        try:
            sound.start()
            yield sound
        finally:
            sound.stop()


def holds(recording, clip, likeness=0.7):
    """Whether every audible 30 ms of a sound file is in the recording, in order, at any volume.

    Dead silence within it is forgiven, as a busy machine starves the sound server now and then.
    """
    decoded = miniaudio.decode_file(str(clip), nchannels=1, sample_rate=RATE)
    samples = np.array(decoded.samples, float)
    starts = _audible_windows(samples)
    assert starts, f"{clip} is silent"
    sound = _without_silence(np.asarray(recording, float))
    first = _likeness(sound, samples[starts[0] :][:WINDOW])
    best = [int(at) for at in np.argsort(-first)[:50] if first[at] >= likeness]
    return any(_follows(sound, at, samples, starts, likeness) for at in best)


def _follows(sound, at, samples, starts, likeness):
    for before, start in itertools.pairwise(starts):
        # The quiet between two windows may have been taken out, in whole or in part.
        earliest, latest = at + WINDOW - 2, at + start - before + 2
        scores = _likeness(sound[earliest : latest + WINDOW], samples[start:][:WINDOW])
        if not len(scores) or scores.max() < likeness:
            return False
        at = earliest + int(scores.argmax())
    return True


def _audible_windows(samples):
    floor = np.abs(samples).max() / 100
    return [
        start
        for start in range(0, len(samples) - WINDOW + 1, WINDOW)
        if np.abs(samples[start:][:WINDOW]).reshape(-1, MILLISECOND).max(axis=1).min() > floor
    ]


def _without_silence(sound):
    edges = np.flatnonzero(np.diff(np.concatenate([[0], sound == 0, [0]])))
    keep = np.ones(len(sound), bool)
    for start, end in edges.reshape(-1, 2):
        keep[start:end] = end - start < 2 * MILLISECOND
    return sound[keep]


def _likeness(sound, window):
    """The normalised correlation of the window with each stretch of the sound."""
    if len(sound) < len(window):
        return np.zeros(0)
    size = 1 << len(sound).bit_length()
    products = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(window, size).conj(), size)
    sums = np.concatenate([[0], np.cumsum(sound**2)])
    energy = sums[len(window) :] - sums[: -len(window)]
    return products[: len(energy)] / (np.sqrt(energy.clip(1)) * np.linalg.norm(window))

"""One open output, which pulls its samples from the mixer."""

import sys
import threading
from collections.abc import Generator

import miniaudio

from hardware.speaker.mixer import RATE, Mixer
from hardware.speaker.outputs import Kind, Output, desktop_backend

PERIOD_MS, PERIODS = 20, 3  # more delays every sound; less drops out on a busy machine


class Stream:
    """Raises MiniaudioError if the output will not open. It stays open until the process ends."""

    def __init__(self, output: Output, mixer: Mixer) -> None:
        self.output = output
        self.flowing = threading.Event()
        self._pulled = 0  # samples
        self._checked = 0
        self._address = None
        if output.address:
            self._address = miniaudio.ffi.new("ma_device_id*")
            miniaudio.ffi.memmove(self._address, output.address, len(output.address))
        desktop = output.kind is Kind.DESKTOP
        self._device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=PERIOD_MS,
            callback_periods=PERIODS,
            device_id=self._address,
            backends=[desktop_backend() if desktop else miniaudio.Backend.ALSA],
            app_name="isis-osiris",
        )
        sys.setswitchinterval(0.001)  # the default lets decoding hold up the stream
        blocks = self._blocks(mixer)
        next(blocks)
        self._device.start(blocks)

    @property
    def audible(self) -> bool:
        return self._pulled >= self.output.lead_in * RATE

    def has_moved(self) -> bool:
        """Whether it took samples since the last call. A device may die without a word."""
        before, self._checked = self._checked, self._pulled
        return self._checked > before

    def _blocks(self, mixer: Mixer) -> Generator[bytes, int, None]:
        count = yield b""
        self.flowing.set()
        while True:
            block = mixer.read(count) if self.audible else b""
            self._pulled += count
            count = yield block

"""A microphone on the private sound server of `virtual_sound`, and a mouth in front of it."""

import os
import subprocess
import tempfile

import miniaudio

from tests.hardware.virtual_sound import RATE


class VirtualMicrophone:
    def __init__(self, sound):
        self._sound = sound
        # Otherwise the server moves the speaker, and the recording of it, to the new devices.
        sound.pactl("set-default-sink", "table")
        sound.pactl("set-default-source", "table.monitor")
        self._load(
            "module-null-sink", "sink_name=room", f"rate={RATE}", "channels=1", "norewinds=1"
        )
        self._module = self._load("module-remap-source", "master=room.monitor", "source_name=mic")

    def unplug(self):
        self._sound.pactl("unload-module", self._module)

    def is_open(self):
        return b'"isis-osiris"' in self._sound.pactl("list", "source-outputs").stdout

    def hear(self, file):
        """Plays a sound file in the room."""
        samples = miniaudio.decode_file(str(file), nchannels=1, sample_rate=RATE).samples
        command = ["pacat", "--device=room", "--format=s16le", f"--rate={RATE}", "--channels=1"]
        with tempfile.TemporaryFile() as raw:
            raw.write(samples.tobytes())
            raw.seek(0)
            subprocess.run(command, stdin=raw, env=os.environ | self._sound.env, check=True)

    def _load(self, *words):
        loaded = self._sound.pactl("load-module", *words)
        assert loaded.returncode == 0, loaded.stderr
        return loaded.stdout.decode().strip()

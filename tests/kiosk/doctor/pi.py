"""The files of a Pi on which all is well, for a test to break."""

import shutil
from dataclasses import replace

from hardware.pi_model import PiModel
from kiosk.doctor.system import System

PI_3, ZERO_2, PI_4, PI_400, PI_5 = 0xA020D3, 0x902120, 0xC03114, 0xC03130, 0xD04171
CONFIG_TXT = "boot/firmware/config.txt"
DATA = "var/lib/isis-osiris"
GROUPS = ["video", "render", "input", "audio", "spi", "gpio"]
FILES = {
    CONFIG_TXT: "dtparam=spi=on\ncore_freq=500\ncore_freq_min=500\n",
    "dev/dri/renderD128": "",
    "dev/gpiochip0": "",
    "dev/spidev0.0": "",
    "etc/group": "".join(f"{group}:x:100:pi,isis-osiris\n" for group in GROUPS),
    "proc/mounts": "/dev/mmcblk0p2 / ext4 rw,noatime 0 0\ntmpfs /tmp tmpfs rw 0 0\n",
    "sys/class/drm/card1-DSI-1/modes": "720x1280\n",
    "sys/class/drm/card1-DSI-1/status": "connected\n",
    "sys/class/drm/card1-HDMI-A-1/status": "disconnected\n",
    "sys/class/hwmon/hwmon0/name": "cpu_thermal\n",
    "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "0\n",
    "sys/class/hwmon/hwmon1/name": "rpi_volt\n",
    "sys/class/input/event2/device/capabilities/abs": "260800000000003\n",
    "sys/class/input/event2/device/name": "Goodix Capacitive TouchScreen\n",
    "sys/class/input/event2/device/properties": "2\n",
    "sys/module/spidev/parameters/bufsiz": "4096\n",
    "usr/lib/aarch64-linux-gnu/libmtdev.so.1": "",
    f"{DATA}/display.json": '{"driver": "kmsdrm", "renderer": "V3D 4.2"}',
}


class Pi:
    def __init__(self, root):
        self.root, self.data = root, root / DATA
        self.system = System(root, PiModel("Raspberry Pi", PI_4), False, "isis-osiris")
        for name, text in FILES.items():
            self.write(name, text)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def remove(self, name):
        path = self.root / name
        shutil.rmtree(path) if path.is_dir() else path.unlink()

    def become(self, revision=None, **changes):
        if revision:
            changes["pi"] = PiModel("Raspberry Pi", revision)
        self.system = replace(self.system, **changes)

    def leave(self, group):
        self.write("etc/group", FILES["etc/group"].replace(f"{group}:x:100:pi,isis-osiris", group))

"""The real `isis-osiris` process on an X server of its own, with a pointer and a keyboard.

    with Desktop(folder) as desktop:
        desktop.start("--players", "green,yellow", "--language", "en")
        desktop.type("+3c4")
        desktop.until(lambda: desktop.stored()[-1].moves)
        desktop.picture().save("c4.png")

Its home, games and config are in the folder, and it has no strip or sound unless it is given them.
"""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TypeVar

from PIL import Image, ImageGrab

from companion.rules.game import Game
from companion.storage.store import Store
from tests.companion.storage.folders import read, stored

T = TypeVar("T")
Point = tuple[int, int]

CHECKOUT = Path(__file__).parents[2]
COMMAND = (str(Path(sys.executable).with_name("isis-osiris")),)
PATIENCE = 60.0  # seconds
_INHERITED = ("PATH", "LD_LIBRARY_PATH", "TMPDIR", "PYTHONPYCACHEPREFIX")


class Desktop:
    """It has a display only inside `with`. `command`, `env` and `config` may be changed."""

    def __init__(self, folder: Path, size: Point = (800, 480)) -> None:
        self.folder, self.size = folder, size
        self.data, self.taps = folder / "data", folder / "taps"
        self.config = folder / "config" / "isis-osiris" / "config.toml"
        self.config.parent.mkdir(parents=True, exist_ok=True)
        self.config.write_text('[strip]\ndriver = "none"\n')
        self.command: Sequence[str] = COMMAND
        self.env = {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder / "config"),
            "XDG_RUNTIME_DIR": str(folder),
            "LANG": "C.UTF-8",
            "PYTHONPATH": str(CHECKOUT),
            "PULSE_SERVER": f"unix:{folder}/no-server",
            "ALSA_CONFIG_PATH": os.devnull,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        self._output = folder / "output"
        self._output.touch()
        self._started: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        screen = "{}x{}x24".format(*self.size)
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self._server.stdout
        self.env["DISPLAY"] = f":{int(self._server.stdout.readline())}"
        return self

    def __exit__(self, *_error: object) -> None:
        for process in self._started:
            process.kill()
            process.wait()
        with self._server:
            self._server.terminate()

    # The process

    @property
    def process(self) -> subprocess.Popen[bytes]:
        return self._started[-1]

    def launch(self, *words: str) -> None:
        """Starts the kiosk without waiting. It fills the screen unless the words give a size."""
        self.until(lambda: not self.picture().getbbox(), running=False)
        sized = {"--window", "--fullscreen"}.intersection(words)
        window = () if sized else ("--window", "{}x{}".format(*self.size))
        command = [*self.command, *words, *window, "--data", str(self.data)]
        with self._output.open("ab") as output:
            self._started.append(
                subprocess.Popen(
                    command,
                    env=self.env,
                    cwd=self.folder,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                )
            )

    def start(self, *words: str) -> None:
        """Returns once the first picture shows."""
        self.launch(*words)
        self.until(lambda: self.picture().getcolors(2) is None)

    def stop(self) -> int:
        """Sends SIGTERM, and gives the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait(PATIENCE)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        self.process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self.process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def count_taps(self) -> None:
        """From the next start on, `taps` gets a line for each, such as "Home hit"."""
        self.command = (sys.executable, "-m", "tests.window.tap_counter")

    def run(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        """Runs another command to its end."""
        data = () if words[0] == "score" else ("--data", self.data)
        return subprocess.run(
            [*self.command, *words, *data],
            env=self.env,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=5 * PATIENCE,
        )

    def until(self, condition: Callable[[], T | None], *, running: bool = True) -> T:
        """Gives the condition's first true value."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            if (running and self.process.poll() is not None) or time.monotonic() > deadline:
                self.picture().save(last := self.folder / "last.png")
                raise TimeoutError(f"waited in vain; see {last}\n{self.output}{self.log}")
            time.sleep(0.02)
        return value

    # Pointer and keys. Neither waits for the kiosk, where a key may overtake a click.

    def click(self, *points: Point, button: int = 1, apart: float = 0.06) -> None:
        """At least `apart` seconds after the click before, or the two would count as a palm."""
        words: list[object] = []
        for x, y in points:
            words += ["sleep", apart, "mousemove", x, y, "mousedown", button, "mouseup", button]
        self.xdotool(*words)

    def click_at_once(self, *points: Point) -> None:
        """All reach the X server in one write, so that a busy machine puts no time between them."""
        x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        server = ctypes.c_void_p(x11.XOpenDisplay(self.env["DISPLAY"].encode()))
        no_delay = ctypes.c_ulong(0)
        for point in points:
            xtest.XTestFakeMotionEvent(server, 0, *point, no_delay)
            for pressed in True, False:
                xtest.XTestFakeButtonEvent(server, 1, pressed, no_delay)
        x11.XCloseDisplay(server)

    def type(self, text: str) -> None:
        """20 ms a key; xdotool halves its delay between pressing and releasing."""
        self.xdotool("type", "--delay", 40, "--", text)

    def press(self, *keys: str) -> None:
        """Presses keys by their X names, such as `shift+BackSpace`."""
        self.xdotool("key", "--delay", 20, *keys)

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, timeout=PATIENCE)

    # What comes of it

    def picture(self) -> Image.Image:
        """The whole screen, without the pointer."""
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])

    def stored(self) -> list[Game]:
        """The stored games, oldest first."""
        return stored(self.data)

    def current(self) -> Game | None:
        """The game that a restart would come back to."""
        return read(self.data, Store.current)

    @property
    def output(self) -> str:
        """Standard output and error, of every start so far."""
        return self._output.read_text()

    @property
    def log(self) -> str:
        return "".join(file.read_text() for file in sorted(self.data.glob("kiosk.log*"))[::-1])

    @property
    def errors(self) -> list[str]:
        """The kiosk survives its errors, and they leave only a traceback."""
        told = self.output + self.log
        return [line.strip() for line in told.splitlines() if line.startswith('  File "')]

"""The package as a user gets it: built from this tree, and installed elsewhere."""

import subprocess
import sys
from importlib.util import find_spec

from kiosk.language import Language
from kiosk.voice.packs import Pack
from tests.hardware.virtual_sound import holds
from tests.kiosk.driver import sample
from tests.window.desktop import CHECKOUT
from tests.window.scenes import GREEN, keys_of, shows_card_of

# The checkout may be installed too, as a line in a .pth file, and would fill in what is missing.
WITHOUT_THE_CHECKOUT = f"""
import os, sys
sys.path[:] = [it for it in sys.path if os.path.realpath(it) != {str(CHECKOUT.resolve())!r}]
"""


def packaged_files(top):
    return {
        file.relative_to(top)
        for package in ("companion", "hardware", "kiosk")
        for file in (top / package).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }


def test_the_wheel_plays_a_game_with_its_art_and_voice(desktop, user, virtual_sound):
    site = desktop.folder / "site"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    offline = ["--no-build-isolation"] if find_spec("hatchling") else []
    subprocess.run([*pip, *offline, "--target", site, CHECKOUT], check=True)
    assert packaged_files(site) == packaged_files(CHECKOUT)
    assert (site / "kiosk/assets/demo.txt").exists()
    assert {file.parts[-3] for file in site.glob("kiosk/locale/*/*/*.mo")} == {"nl", "de"}

    (site / "sitecustomize.py").write_text(WITHOUT_THE_CHECKOUT)
    desktop.command = (sys.executable, site / "bin" / "isis-osiris")
    desktop.env |= virtual_sound.env | {"PYTHONPATH": str(site)}
    desktop.start("--players", "green,yellow", "--language", "nl")
    desktop.until(virtual_sound.has_stream)
    game = sample("two-players")
    (clip,) = Pack(Language.DUTCH).files("minus-2")
    desktop.type("-2")
    desktop.until(lambda: holds(virtual_sound.recording(), clip))
    desktop.press("BackSpace")
    desktop.type(keys_of(game.moves))
    user.sees_game(game)
    desktop.press("Return")
    desktop.until(lambda: desktop.current() is None and shows_card_of(GREEN, desktop))
    assert [stored.moves for stored in desktop.stored()] == [game.moves]

"""scripts/run in a copy of the checkout, with stand-ins for apt, sudo and Python."""

import os
import shutil
import subprocess
import sys

import pytest

from kiosk.config import load_config
from scripts.installer import camera
from scripts.installer.machine import CHECKOUT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the scripts are for Linux")

STAND_INS = {
    "dpkg-query": '[[ $* == *libmtdev1* && ! -e $LOG.apt ]] || echo "ii "',
    "apt-cache": "[[ $2 == libmtdev1t64 ]]",
    "apt-get": 'echo "apt-get $*" | tee -a "$LOG"; cat; touch "$LOG.apt"',
    "sudo": 'echo "sudo asks for a password" >&2; "$@"',
    "python3": """
        case $2 in
        venv) mkdir -p "${!#}/bin"; cp "$0" "${!#}/bin/python"
              cp "${0%/*}/isis-osiris" "${!#}/bin" ;;
        pip) echo "pip $*" | tee -a "$LOG"; cat; [[ ! $OFFLINE ]] ;;
        esac""",
    "isis-osiris": 'printf "%s|" "$PWD" "$@"; cat; exit 3',
}


class Clone:
    def __init__(self, folder):
        self.folder, self.checkout, self.log = folder, folder / "my games", folder / "log"
        shutil.copytree(CHECKOUT / "scripts/packages", self.checkout / "scripts/packages")
        for name in "scripts/run", "scripts/environment.sh", "pyproject.toml", "requirements.lock":
            shutil.copy(CHECKOUT / name, self.checkout / name)
        for name, body in STAND_INS.items():
            (folder / name).write_text(f"#!/bin/bash\n{body}\n")
            (folder / name).chmod(0o755)

    def run(self, *words, **settings):
        self.log.write_text("")
        settings |= {"PATH": f"{self.folder}:{os.environ['PATH']}", "LOG": str(self.log)}
        command = [self.checkout / "scripts/run", *words]
        return subprocess.run(
            command, cwd=self.folder, env=settings, input="piped", capture_output=True, text=True
        )


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path)


def test_the_first_run_sets_up_and_the_command_notices_nothing(clone):
    done = clone.run("score", "a game.txt", "-")
    assert (done.returncode, done.stdout) == (3, f"{clone.folder}|score|a game.txt|-|piped")
    assert "--no-install-recommends libmtdev1t64\n" in clone.log.read_text()
    assert "--require-hashes" in clone.log.read_text()
    if os.geteuid() == 0:
        assert "sudo" not in done.stderr
    else:
        assert done.stderr.index("with sudo apt-get") < done.stderr.index("sudo asks")


def test_it_installs_again_only_when_the_lock_changes_or_the_checkout_moves(clone):
    clone.run()
    assert (clone.run().stderr, clone.log.read_text()) == ("", "")
    (clone.checkout / "requirements.lock").write_text("newer")
    assert "Installing the Python packages" in clone.run().stderr
    clone.checkout = clone.checkout.rename(clone.folder / "moved")
    assert "Making a Python environment" in clone.run().stderr


@pytest.mark.parametrize(
    "text",
    [
        '[camera]\nsource = "auto"\n',
        "[camera]\r\nSource: /dev/video0 # none\r\n",
        "camera.source = 'none of them.mp4'\n",
        '[camera]\nsource = "none"   # auto\n',
        "[camera]\r\nsource = NONE\r\n",
        '[camera]\n# source = "auto"\n',
    ],
)
def test_it_and_the_installer_see_a_camera_where_the_kiosk_does(clone, text):
    (file := clone.folder / "my.toml").write_text(text)
    clone.run("--config", file.name)
    wanted = load_config(file).camera_source != "none"
    assert ("requirements-camera.lock" in clone.log.read_text()) is wanted
    assert camera.is_named(text) is wanted


def test_the_camera_is_set_up_only_for_a_command_that_needs_it(clone):
    (clone.folder / "isis-osiris.d/isis-osiris").mkdir(parents=True)
    (clone.folder / "isis-osiris.d/isis-osiris/config.toml").write_text("[camera]\nsource = auto")
    clone.run("stats", XDG_CONFIG_HOME=str(clone.folder / "isis-osiris.d"))
    assert "camera" not in clone.log.read_text().replace(str(clone.folder), "")
    assert (
        clone.run(XDG_CONFIG_HOME=str(clone.folder / "isis-osiris.d"), OFFLINE="y").returncode == 3
    )
    assert "requirements-camera.lock" in clone.log.read_text()
    clone.run("see")
    assert "requirements-camera.lock" in clone.log.read_text()


def test_a_failed_set_up_is_tried_again(clone):
    done = clone.run(OFFLINE="yes")
    assert (done.returncode, done.stdout) == (1, "")
    assert "Check the network" in done.stderr
    assert clone.run().returncode == 3
    assert "--require-hashes" in clone.log.read_text()

"""The unit and the shell scripts, before their own checkers."""

import shutil
import subprocess
import sys

import pytest

from scripts.installer.machine import CHECKOUT


def needs(tool):
    on_linux = sys.platform == "linux"
    return pytest.mark.skipif(not on_linux and not shutil.which(tool), reason=f"no {tool}")


def output(*command):
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


@needs("systemd-analyze")
def test_systemd_accepts_the_unit(tmp_path):
    program = tmp_path / "opt/isis-osiris/current/bin/isis-osiris"
    program.parent.mkdir(parents=True)
    program.touch(0o755)
    units = tmp_path / "etc/systemd/system"
    units.mkdir(parents=True)
    (units / "sysinit.target").write_text("[Unit]\nDefaultDependencies=no\n")
    unit = shutil.copy(CHECKOUT / "systemd/isis-osiris.service", units)
    # An unknown key is only a warning, so it must say nothing at all.
    assert output("systemd-analyze", "verify", f"--root={tmp_path}", unit) == (0, "")


@needs("systemd-sysusers")
def test_the_service_user_gets_just_the_groups_of_its_devices(tmp_path):
    (tmp_path / "etc").mkdir()
    users = CHECKOUT / "systemd/isis-osiris.sysusers"
    status, said = output("systemd-sysusers", "--dry-run", f"--root={tmp_path}", users)
    groups = {line.split("'")[1] for line in said.splitlines() if line.startswith("Creating group")}
    assert status == 0
    assert groups == {"isis-osiris", "video", "render", "input", "audio", "spi", "gpio"}


@needs("shellcheck")
def test_shellcheck_accepts_every_script():
    files = [CHECKOUT / ".ci/run", *(CHECKOUT / "scripts").rglob("*")]
    scripts = [
        file
        for file in files
        if file.suffix == ".sh"
        or (file.is_file() and file.read_bytes().partition(b"\n")[0].endswith((b"bash", b" sh")))
    ]
    assert {script.name for script in scripts} >= {"run", "test", "install", "ensure", "init"}
    assert output("shellcheck", "--external-sources", *scripts) == (0, "")

import os

import pytest

from hardware.power import power_off
from tests.hardware.waiting import until

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in is a shell script")


@pytest.fixture(autouse=True)
def only_stand_ins(tmp_path, monkeypatch):
    """Every test waits for the outcome, so the real command is never on the path."""
    monkeypatch.setenv("PATH", str(tmp_path))


def test_systemd_is_asked_and_a_refusal_is_explained(tmp_path):
    (tmp_path / "systemctl").write_text(f'#!/bin/sh\necho "$@" > "{tmp_path}/asked"\nexit 1\n')
    (tmp_path / "systemctl").chmod(0o755)
    faults = []
    power_off(faults.append)
    assert "refused" in until(lambda: faults)[0].message
    assert (tmp_path / "asked").read_text() == "--no-ask-password poweroff\n"


def test_a_machine_without_systemd_says_so():
    faults = []
    power_off(faults.append)
    assert "systemd" in until(lambda: faults)[0].message

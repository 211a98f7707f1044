import sys
from types import SimpleNamespace

import pytest

from hardware import voltage
from kiosk.doctor.power import check_power
from tests.hardware.waiting import until
from tests.kiosk.doctor.pi import Pi

ALARM = "sys/class/hwmon/hwmon1/in0_lcrit_alarm"


@pytest.mark.skipif(sys.platform != "linux", reason="needs the id of this boot")
def test_the_doctor_hears_of_a_dip_that_the_kernel_has_forgotten(tmp_path, monkeypatch):
    pi, noted = Pi(tmp_path), []
    pi.write("proc/sys/kernel/random/boot_id", voltage.BOOT_ID.read_text())
    note, alarms = pi.data / voltage.DIP_NOTE, iter("00110")

    def next_look(_seconds):
        noted.append(note.exists())
        pi.write(ALARM, f"{next(alarms)}\n")

    assert check_power(pi.system, pi.data)[0].good
    monkeypatch.setattr(voltage, "Event", lambda: SimpleNamespace(wait=next_look))
    voltage.VoltageWatch(pi.data, tmp_path / "sys/class/hwmon")
    until(lambda: pi.system.read(note))
    assert "a while ago" in check_power(pi.system, pi.data)[0].text
    assert noted == [False] * 5

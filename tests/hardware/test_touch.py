from pathlib import Path

from hardware.touch import touchscreens

DEVICES = {  # properties, absolute axes
    "event0": ("0", "0"),  # a keyboard
    "event1": ("2", "260800000000003"),  # a touchscreen
    "event2": ("5", "660800011000003"),  # a touchpad
    "event3": ("2", "1000003"),  # a resistive panel, with single touch only
    "event4": ("0", "260800000000003"),  # a touchscreen that does not say what it is
}


def test_only_multitouch_panels_are_found(tmp_path):
    for node, (properties, axes) in DEVICES.items():
        (tmp_path / node / "device/capabilities").mkdir(parents=True)
        (tmp_path / node / "device/properties").write_text(f"{properties}\n")
        (tmp_path / node / "device/capabilities/abs").write_text(f"{axes}\n")
    (tmp_path / "event5").mkdir()  # half unplugged
    assert touchscreens(tmp_path) == [Path("/dev/input/event1"), Path("/dev/input/event4")]
    assert touchscreens(tmp_path / "missing") == []

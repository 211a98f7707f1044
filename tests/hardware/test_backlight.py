import pytest

from hardware.backlight import Backlight
from tests.hardware.waiting import until


def panel(folder, brightness):
    (folder / "11-0045").mkdir()
    (folder / "11-0045/max_brightness").write_text("31\n")
    (folder / "11-0045/brightness").write_text(brightness)
    return folder / "11-0045/brightness"


def test_levels_follow_the_panels_own_range(tmp_path):
    backlight = Backlight(tmp_path)
    assert not backlight.present
    file = panel(tmp_path, "20")
    assert backlight.present
    for level, written in (1, "31"), (0.001, "1"), (0, "0"), (0.5, "16"), (9, "31"):
        backlight.set(level)
        until(lambda written=written: file.read_text() == written)
    backlight.close()


@pytest.mark.parametrize(("found", "left"), [("20", 20), ("0", 31)])
def test_closing_restores_the_brightness_but_never_darkness(tmp_path, found, left):
    file, backlight = panel(tmp_path, found), Backlight(tmp_path)
    backlight.set(0.1)
    until(lambda: file.read_text() == "3")
    backlight.close()
    assert int(file.read_text()) == left

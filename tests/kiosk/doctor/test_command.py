import os
import subprocess
import sys

from kiosk.commands import doctor, main
from kiosk.doctor import Finding


def test_the_real_command_names_every_part_and_a_bad_config(tmp_path):
    config, data = tmp_path / "config.toml", tmp_path / "games"
    config.write_text("[display]\nrotation = 45\n")
    command = [sys.executable, "-m", "kiosk", "doctor", "--config", config, "--data", data]
    quiet = os.environ | {"PULSE_SERVER": f"unix:{tmp_path}/none"}
    done = subprocess.run(command, capture_output=True, text=True, env=quiet, check=False)
    assert (done.returncode, done.stderr) == (1, "")
    first, cure, *rest = done.stdout.splitlines()
    assert first.startswith(f"BAD  Config   {config}, line 2: ")
    assert cure.strip() == "Write 0, 90, 180 or 270."
    parts = {line.split()[1] for line in rest}
    assert parts >= {"Display", "Touch", "Sound", "Strip", "Buttons", "Storage"}
    assert not data.exists()


def test_nothing_to_mend_is_success(monkeypatch, capsys):
    monkeypatch.setattr(doctor, "examine", lambda config, data: [Finding("Touch", True, "Fine.")])
    assert main(["doctor"]) == 0
    assert capsys.readouterr().out == "good Touch    Fine.\n"

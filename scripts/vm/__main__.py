"""Builds an arm64 Debian, runs the real installer in it, and tries the appliance under QEMU."""

import argparse
import subprocess
import sys
from pathlib import Path

from scripts.vm.image import CHECKOUT, base_image, host_mirror, run
from scripts.vm.machine import Failure, Machine
from scripts.vm.player import Player
from scripts.vm.supplies import fetch_wheels, share_checkout
from scripts.vm.trials import TRIALS, install


def main() -> None:
    parser = argparse.ArgumentParser("scripts/vm/run", description=__doc__)
    parser.add_argument("--mirror", metavar="URL", help="of Debian (default: the one apt uses)")
    parser.add_argument(
        "--folder",
        type=Path,
        default=CHECKOUT / "build/vm",
        metavar="DIR",
        help="keeps the base image and the screen dumps (default: build/vm)",
    )
    options = parser.parse_args()
    if not (mirror := options.mirror or host_mirror()):
        parser.error("apt knows no mirror of Debian. Name one with --mirror.")
    folder = options.folder.absolute()
    machine = Machine(folder, folder / "box.img")
    try:
        run("cp", "--sparse=always", base_image(folder, mirror), machine.disk)
        fetch_wheels(folder)
        share_checkout(folder)
        print(install(machine), flush=True)
        player = Player(machine)
        for trial in TRIALS:
            print(trial(machine, player), flush=True)
    except (Failure, TimeoutError, subprocess.CalledProcessError) as error:
        sys.exit(f"{error}\nThe logs and screen dumps are in {folder}.")
    finally:
        machine.pull_the_plug()
    print(f"All went well. The screen dumps are in {folder}/screens.")


main()

"""Builds an arm64 Debian, runs the real installer in it, and tries the appliance under QEMU."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

from scripts.vm.image import CHECKOUT, base_image, host_mirror, run
from scripts.vm.installation import install, install_over_a_release, refresh
from scripts.vm.machine import Failure, Machine
from scripts.vm.player import Player
from scripts.vm.supplies import fetch_wheels, share_checkout, share_release
from scripts.vm.trials import TRIALS, with_what_they_need


def parse() -> argparse.Namespace:
    names = [trial.__name__ for trial in TRIALS]
    parser = argparse.ArgumentParser("scripts/vm/run", description=__doc__)
    parser.add_argument(
        "trials",
        nargs="*",
        metavar="TRIAL",
        help=f"only these, on the last run's installation with today's code: {', '.join(names)}",
    )
    parser.add_argument(
        "--over", metavar="COMMIT", help="install this release first, and update it"
    )
    parser.add_argument("--mirror", metavar="URL", help="of Debian (default: the one apt uses)")
    parser.add_argument(
        "--folder",
        type=Path,
        default=CHECKOUT / "build/vm",
        metavar="DIR",
        help="keeps the disk images and the screen dumps (default: build/vm)",
    )
    options = parser.parse_args()
    if unknown := set(options.trials) - set(names):
        parser.error(f"there is no trial {min(unknown)!r}")
    options.mirror = options.mirror or host_mirror()
    if not options.mirror:
        parser.error("apt knows no mirror of Debian. Name one with --mirror.")
    return options


def main() -> None:
    options, began = parse(), time.monotonic()
    folder = options.folder.absolute()
    machine, installed = Machine(folder, folder / "box.img"), folder / "installed.img"

    def tell(outcome: str) -> None:
        print(f"[{(time.monotonic() - began) / 60:2.0f} min] {outcome}", flush=True)

    try:
        if options.trials and installed.exists() and not options.over:
            run("cp", "--sparse=always", installed, machine.disk)
            share_checkout(folder)
            tell(refresh(machine))
        else:
            run("cp", "--sparse=always", base_image(folder, options.mirror), machine.disk)
            fetch_wheels(folder)
            share_checkout(folder)
            if options.over:
                share_release(folder, options.over)
            tell(install_over_a_release(machine) if options.over else install(machine))
            run("cp", "--sparse=always", machine.disk, installed)
        player = Player(machine)
        for trial in with_what_they_need(options.trials) or TRIALS:
            tell(f"{trial.__name__}: {trial(machine, player)}")
    except (Failure, TimeoutError, subprocess.CalledProcessError) as error:
        machine.keep_evidence()
        sys.exit(f"{error}\nThe logs and screen dumps are in {folder}.")
    finally:
        machine.pull_the_plug()
    print(f"All went well. The screen dumps are in {folder}/screens.")


main()

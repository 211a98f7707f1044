"""Measures the real kiosk and a bare Kivy app in turns, and prints a Markdown table.

It needs Linux, the test environment, a C compiler, Xvfb, PulseAudio and libasound2-plugins.
"""

import argparse
import os
import platform
import sys
from importlib.metadata import version

from benchmarks.speed import growth, latency, phones, resources
from benchmarks.speed.environment import environment, missing_programs
from benchmarks.speed.report import HEADING
from benchmarks.speed.waiting import Unmeasured

ROWS = {
    "start": latency.start,
    "tap": latency.tap,
    "thinking": latency.tap_while_thinking,
    "sound": latency.first_sound,
    "frame": resources.scoring_frame,
    "waiting": resources.waiting,
    "dimmed": resources.dimmed,
    "memory": resources.memory,
    "games": growth.many_games,
    "history": growth.long_history,
    "records": growth.many_records,
    "phones": phones.phones,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"only these: {', '.join(ROWS)}")
    parser.add_argument("--rounds", type=int, default=3, help="turns for each side (default: 3)")
    arguments = parser.parse_args()
    if unknown := [row for row in arguments.rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    if missing := missing_programs():
        parser.error(f"these are not installed: {', '.join(missing)}")

    print(
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()},"
        f" Kivy {version('kivy')}, load average {os.getloadavg()[0]:.2f} before\n\n{HEADING}"
    )
    status = 0
    with environment(arguments.rounds) as here:
        for row in arguments.rows or ROWS:
            try:
                for line in ROWS[row](here):
                    print(line, flush=True)
            except Unmeasured as error:
                print(f"{row}: {error}", file=sys.stderr)
                status = 1
    print(f"\nLoad average {os.getloadavg()[0]:.2f} after")
    return status


if __name__ == "__main__":
    sys.exit(main())

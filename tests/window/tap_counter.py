"""`isis-osiris`, with a line in the file `taps` for each tap that reaches the kiosk.

The line names the screen, and says whether the tap set something off.
Taps that come together all count, so that the monkey need not pause between them.
If it switches phones on, their server listens on the loopback address only.
"""

import math
import sys
from pathlib import Path

from kiosk.app import taps as tap_rules
from kiosk.app.kiosk import Kiosk
from kiosk.app.phone_switch import Address
from kiosk.commands import main
from kiosk.screens.game.by_phase import GameScreen

_tap = Kiosk.tap


def _counted_tap(kiosk: Kiosk, *contact: float) -> None:
    top, before = kiosk.frontend.screens[-1], kiosk.frontend.last_tap
    name = type(top).__name__.removesuffix("Screen")
    if isinstance(top, GameScreen):
        name = (
            f"{'Watched' if top.session.watching else name}.{top.session.view.phase.name.lower()}"
        )
    kiosk.phones.address = Address("127.0.0.1", 0)
    _tap(kiosk, *contact)
    print(name, "miss" if kiosk.frontend.last_tap is before else "hit", file=taps)


if __name__ == "__main__":
    with Path("taps").open("a", buffering=1) as taps:
        Kiosk.tap = _counted_tap  # type: ignore[method-assign, assignment]
        tap_rules.TOGETHER = -math.inf
        sys.exit(main())

"""Whatever moves or expires says when it is next due, so that the loop can sleep until then."""

import math


def soonest(*times: float | None) -> float:
    """None is never, and so is infinity."""
    return min((time for time in times if time is not None), default=math.inf)

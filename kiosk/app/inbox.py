"""How other threads reach the drawing thread: they only enqueue."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import ParamSpec

P = ParamSpec("P")


class Inbox:
    def __init__(self) -> None:
        self._calls: deque[Callable[[], object]] = deque()
        self.wake: Callable[[], object] = lambda: None

    def __bool__(self) -> bool:
        return bool(self._calls)

    def relayed(self, call: Callable[P, object]) -> Callable[P, None]:
        """Stands in for `call` on any thread."""

        def enqueue(*args: P.args, **kwargs: P.kwargs) -> None:
            self._calls.append(partial(call, *args, **kwargs))
            self.wake()

        return enqueue

    def emptied(self) -> Iterator[Callable[[], object]]:
        while self._calls:
            yield self._calls.popleft()

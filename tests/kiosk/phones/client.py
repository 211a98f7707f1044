"""A page without a browser: it speaks the server's protocol, and keeps all that it is sent."""

import asyncio
import json
import threading
import time
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import aiohttp

T = TypeVar("T")
PATIENCE = 60.0  # seconds
UPRIGHT = (390, 844)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="clients", daemon=True).start()
    return loop


def completed(job: Coroutine[Any, Any, T]) -> T:
    """Runs it on the one event loop that all clients share."""
    return asyncio.run_coroutine_threadsafe(job, _loop()).result(10 * PATIENCE)


class Client:
    def __init__(self, link: str, headers: Mapping[str, str] | None = None) -> None:
        self.origin, _, self.key = link.partition("/#")
        self.frames: list[str] = []
        """Without the beats."""
        self.arrivals: list[float] = []
        self.echoes, self.closed, self.unechoed = True, False, 0
        self.on_frame: Callable[[], object] = lambda: None
        self._arrived = threading.Condition()
        completed(self._connect({"Origin": self.origin} if headers is None else headers))

    def join(self, size: tuple[int, int] = UPRIGHT, **choices: object) -> None:
        self.send("join", self.key, {"size": size, **choices})

    def send(self, *message: object) -> None:
        self.send_text(json.dumps(message))

    def send_text(self, text: str) -> None:
        with suppress(ConnectionError):
            completed(self._socket.send_str(text))

    def tap(self, name: str, picture: Any = None) -> None:
        picture = picture or self.picture
        boxes = [box for _kind, box, its_name, *_ in picture["controls"] if its_name == name]
        assert boxes, f"no {name!r} among {self.names}"
        self.send("tap", picture["number"], name, *boxes[-1][:2])

    def close(self) -> None:
        completed(self._http.close())

    def told(self, kind: str) -> list[Any]:
        return [json.loads(frame)[1] for frame in self.frames if frame.startswith(f'["{kind}"')]

    @property
    def picture(self) -> Any:
        pictures = (frame for frame in self.frames[::-1] if frame.startswith('["picture"'))
        return json.loads(next(pictures, "[null, null]"))[1]

    @property
    def names(self) -> list[str]:
        return [control[2] for control in self.picture["controls"]] if self.picture else []

    @property
    def words(self) -> str:
        shapes = self.picture["shapes"] if self.picture else []
        return " | ".join(shape[3] for shape in shapes if shape[0] == "text")

    def until(self, condition: Callable[[], object], patience: float = PATIENCE) -> None:
        with self._arrived:
            if not self._arrived.wait_for(condition, patience):
                raise TimeoutError(f"The page waited in vain. It shows: {self.words}")

    async def _connect(self, headers: Mapping[str, str]) -> None:
        self._http = aiohttp.ClientSession()
        try:
            self._socket = await self._http.ws_connect(f"{self.origin}/socket", headers=headers)
        except aiohttp.ClientError:
            await self._http.close()
            raise
        self._reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        with suppress(ConnectionError):
            async for message in self._socket:
                if message.type is not aiohttp.WSMsgType.TEXT:
                    break
                if message.data:
                    self.arrivals.append(time.monotonic())
                    self.frames.append(message.data)
                elif self.echoes:
                    await self._socket.send_str("")
                else:
                    self.unechoed += 1
                self._notify()
        self.closed = True
        self._notify()

    def _notify(self) -> None:
        with self._arrived:
            self._arrived.notify_all()
        self.on_frame()

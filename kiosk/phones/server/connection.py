"""One page's WebSocket. However slow or wild that page is, it costs no other.

The server sends a beat, which is an empty message, and the page echoes it. So each end notices
when the other is gone, and a tap that was held up on its way gives itself away.
"""

import asyncio
import json
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import suppress
from typing import Self

from aiohttp import WSMsgType, web

from kiosk.phones import limits


class Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self.transport = socket, transport
        self._ending = False
        self._unsent: dict[str, str] = {}
        self._posted = asyncio.Event()
        self._unechoed: deque[float] = deque()
        self._allowance, self._counted_at = float(limits.MESSAGE_BURST), time.monotonic()

    @property
    def lagging(self) -> bool:
        """Whether the message that was just read has been long on its way."""
        return bool(self._unechoed) and time.monotonic() - self._unechoed[0] > limits.LATE

    def post(self, kind: str, details: object = None) -> None:
        self.post_encoded(kind, json.dumps(details))

    def post_encoded(self, kind: str, details: str) -> None:
        """Never waits. It replaces a message of its kind that has not left yet."""
        self._unsent[kind] = f'["{kind}",{details}]'
        self._posted.set()

    def send_away(self, reason: str) -> None:
        """Tells the page why, and then closes."""
        self._unsent.clear()
        self.post("away", reason)
        self._ending = True

    async def run(self, attend: Callable[[Self], Coroutine[None, None, None]]) -> None:
        """Returns when `attend` has done, or the page is gone or has been sent away."""
        writing, attending = asyncio.create_task(self._write()), asyncio.create_task(attend(self))
        try:
            await asyncio.wait([writing, attending], return_when=asyncio.FIRST_COMPLETED)
            attending.cancel()
            self._ending = True
            self._posted.set()
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.PARTING):
                    await writing
                    await self._socket.close()
        finally:
            self.transport.abort()  # Closing it would wait for a page that reads nothing.

    async def _write(self) -> None:
        beat_at = time.monotonic() + limits.BEAT
        with suppress(ConnectionError):
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(beat_at - time.monotonic()):
                        await self._posted.wait()
                self._posted.clear()
                while self._unsent:
                    await self._socket.send_str(self._unsent.pop(next(iter(self._unsent))))
                if self._ending:
                    return
                if (now := time.monotonic()) >= beat_at:
                    if self._unechoed and now - self._unechoed[0] > limits.SILENCE:
                        return
                    beat_at = now + limits.BEAT
                    self._unechoed.append(now)
                    await self._socket.send_str("")

    async def messages(self) -> AsyncIterator[object]:
        """Ends when the page leaves, falls silent, sends too fast, or sends what is not JSON."""
        with suppress(TimeoutError, ValueError, RecursionError):
            while True:
                message = await self._socket.receive(limits.SILENCE)
                if message.type is not WSMsgType.TEXT or self._too_fast():
                    return
                if message.data:
                    yield json.loads(message.data)
                elif self._unechoed:
                    self._unechoed.popleft()

    def _too_fast(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * limits.MESSAGES_A_SECOND
        self._allowance = min(self._allowance + earned, limits.MESSAGE_BURST) - 1
        self._counted_at = now
        return self._allowance < 0

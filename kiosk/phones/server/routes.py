"""What the server answers: the page and its art to anybody, and the rest to joined phones."""

import asyncio
import base64
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from aiohttp import web

from kiosk.phones import limits, sentences
from kiosk.phones.server.admission import Admission
from kiosk.phones.server.connection import Connection
from kiosk.phones.server.origin import add_policy, same_origin_only

PAGE = Path(__file__).parents[1] / "page"
ART = Path(__file__).parents[2] / "assets" / "art"

# aiohttp logs each bad request with a part of its text, which a visitor could fill a card with.
_UNHEARD = logging.Logger("requests", logging.CRITICAL)


class Routes:
    def __init__(self, admission: Admission) -> None:
        self._admission = admission
        self._uploading: set[str] = set()

    async def page(self, _request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGE / "index.html")

    async def sentences(self, _request: web.Request) -> web.Response:
        return web.json_response(sentences.in_every_language())

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            autoping=False, compress=False, max_msg_size=limits.MESSAGE_BYTES
        )
        await socket.prepare(request)
        if request.transport:
            await Connection(socket, request.transport).run(self._admission.attend)
        return socket

    async def download(self, request: web.Request) -> web.Response:
        if not (file := self._admission.downloads.get(request.match_info["phone"])):
            raise web.HTTPNotFound
        headers = {
            "Content-Disposition": f'attachment; filename="{file.name}"',
            "Content-Encoding": "gzip",
        }
        return web.Response(body=file.gzipped, headers=headers)

    async def upload(self, request: web.Request) -> web.Response:
        phone = request.match_info["phone"]
        if phone not in self._admission.phones:
            raise web.HTTPForbidden
        if (size := request.content_length or 0) > limits.UPLOAD_BYTES:
            raise web.HTTPRequestEntityTooLarge(limits.UPLOAD_BYTES, size)
        if phone in self._uploading:
            raise web.HTTPTooManyRequests
        self._uploading.add(phone)
        try:
            content = await asyncio.wait_for(request.read(), limits.UPLOAD_TIME)
        finally:
            self._uploading.remove(phone)
        self._admission.tell_kiosk("upload", [phone, base64.b64encode(content).decode()])
        return web.Response(status=204)


@asynccontextmanager
async def listening(admission: Admission, host: str | None, port: int) -> AsyncIterator[int]:
    """Gives the port, for 0 picks a free one. Without a host it listens on all IPv4 addresses."""
    routes = Routes(admission)
    app = web.Application(
        middlewares=[same_origin_only(host)], client_max_size=limits.UPLOAD_BYTES + 1
    )
    app.on_response_prepare.append(add_policy)
    app.add_routes(
        [
            web.get("/", routes.page),
            web.get("/sentences.json", routes.sentences),
            web.static("/page", PAGE),
            web.static("/art", ART),
            web.get("/socket", routes.socket),
            web.get("/download/{phone}", routes.download),
            web.post("/upload/{phone}", routes.upload),
        ]
    )
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=_UNHEARD,
        auto_decompress=False,
        shutdown_timeout=limits.PARTING,
    )
    await runner.setup()

    def accept() -> web.RequestHandler:
        """Makes room by dropping the oldest, so that idle connections cannot keep a phone out."""
        assert runner.server
        joined = {connection.transport for connection in admission.phones.values()}
        transports = (handler.transport for handler in runner.server.connections)
        others = [transport for transport in transports if transport and transport not in joined]
        for transport in others[: -limits.OTHER_CONNECTIONS]:
            transport.abort()
        return runner.server()

    try:
        loop = asyncio.get_running_loop()
        listener = await loop.create_server(accept, host or "0.0.0.0", port)
        with closing(listener):
            yield listener.sockets[0].getsockname()[1]
    finally:
        await runner.cleanup()

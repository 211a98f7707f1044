"""The addresses under which a phone can reach this machine. Nothing is sent to find them."""

import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

EVERYWHERE = (None, "0.0.0.0", "::")

_GET_FLAGS, _GET_ADDRESS = 0x8913, 0x8915  # SIOCGIFFLAGS, SIOCGIFADDR
_RUNNING = 0x40  # a cable is in, or the Wi-Fi has joined


def addresses(host: str | None) -> list[str]:
    """The likeliest first. There are none without a network."""
    if host not in EVERYWHERE:
        return [str(host)]
    return [address for address in _own() if not address.startswith("127.")]


def _own() -> Iterator[str]:
    if sys.platform != "linux":
        with suppress(OSError):
            yield from socket.gethostbyname_ex(socket.gethostname())[2]
        return
    import fcntl

    routes = [line.split() for line in Path("/proc/net/route").read_text().splitlines()]
    to_the_router = {route[0] for route in routes if route[1:2] == ["00000000"]}
    names = [name for _index, name in socket.if_nameindex()]
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        for name in sorted(names, key=lambda name: name not in to_the_router):
            request = struct.pack("40s", name.encode())
            with suppress(OSError):  # It has no address.
                (flags,) = struct.unpack_from("H", fcntl.ioctl(probe, _GET_FLAGS, request), 16)
                if flags & _RUNNING:
                    yield socket.inet_ntoa(fcntl.ioctl(probe, _GET_ADDRESS, request)[20:24])

import os
import socket
import sys

import pytest

from hardware.watchdog import Watchdog


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
@pytest.mark.parametrize("name", ["notify", f"@watchdog-test-{os.getpid()}"], ids=["file", "name"])
def test_systemd_hears_of_each_stage_but_not_of_every_frame(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NOTIFY_SOCKET", name)
    monkeypatch.setenv("WATCHDOG_USEC", "30000000")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(name.replace("@", "\0"))
        systemd.setblocking(False)
        watchdog = Watchdog()
        watchdog.ready()
        with monkeypatch.context() as clock:
            for now in range(100, 110):
                clock.setattr("time.monotonic", lambda now=now: now)
                watchdog.feed()
        watchdog.stopping()
        heard = [systemd.recv(64) for _ in range(4)]
    assert watchdog.as_service
    assert heard == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1", b"STOPPING=1"]


def test_outside_systemd_it_does_nothing(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.delattr("socket.socket")
    watchdog = Watchdog()
    watchdog.ready()
    watchdog.feed()
    watchdog.stopping()
    assert not watchdog.as_service

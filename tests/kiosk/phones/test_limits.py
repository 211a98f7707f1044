"""Past a limit a page is refused at once, and a slow or silent one costs only itself."""

import asyncio
import socket
from contextlib import ExitStack

import pytest

from kiosk.phones import limits
from kiosk.phones.server.connection import Connection
from tests.kiosk.driver import PATIENCE
from tests.kiosk.phones.party import moves_of


def test_one_phone_too_many_is_told_so_and_gets_the_next_free_place(box):
    *phones, last = [box.phone() for _ in range(limits.PHONES + 1)]
    assert all(phone.picture for phone in phones)
    assert last.frames == ['["away","full"]']
    phones[0].close()
    box.until(lambda: len(box.serving.owners) < limits.PHONES)
    assert box.phone().picture


def test_only_a_few_visitors_wait_at_once(box):
    for _ in range(limits.VISITORS + 1):
        (visitor := box.connect()).send("ask")
        box.until(lambda visitor=visitor: visitor.frames)
    assert visitor.frames == ['["away","full"]']
    assert len(set(box.serving.visitors)) == limits.VISITORS


def test_a_stranger_cannot_ask_over_and_over(box):
    for _ in range(limits.VISITS_A_MINUTE + 1):
        (visitor := box.connect()).send("ask")
        visitor.until(lambda visitor=visitor: visitor.frames)
        told = visitor.frames[0]
        visitor.send("leave")
        visitor.until(lambda visitor=visitor: visitor.closed)
    assert told == '["away","full"]'
    assert box.phone().picture


@pytest.mark.parametrize(
    "texts",
    [['["size",1,1]'] * 2 * limits.MESSAGE_BURST, [f'"{"x" * limits.MESSAGE_BYTES}"'], ["{"]],
    ids=["too fast", "too large", "not JSON"],
)
def test_a_wild_phone_is_dropped_and_the_others_play_on(box, texts, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 1)  # which a slow machine exceeds too
    wild, tame = box.phone(), box.phone()
    for text in texts:
        wild.send_text(text)
    box.until(lambda: wild.closed and len(box.serving.owners) == 1)
    box.taps(tame, "c3")
    assert moves_of(box.game) == ["green stone c3"]


def test_messages_that_make_no_sense_do_nothing(box):
    phone = box.phone(size="wide", language=["xx"], quarter_turns=9, colour={}, name=3)
    for message in (
        ["tap"],
        ["tap", "1", "c3", 0, 0],
        ["tap", 1, "c3", 10**400, float("nan")],
        ["tap", 1, "Switch off", 0, 0],
        ["size", 0, -1],
        ["size", 10**400, 1],
        ["upload", "!"],
        ["left"],
        [["tap"]],
    ):
        phone.send(*message)
    box.taps(phone, "c3")
    assert moves_of(box.game) == ["green stone c3"]


def test_a_file_that_is_too_large_is_refused_before_it_is_sent(box):
    phone = box.phone()
    path, size = f"/upload/{phone.told('joined')[0]['id']}", str(limits.UPLOAD_BYTES + 1)
    assert box.fetch("POST", path, Origin=phone.origin, Content_Length=size).status == 413


def test_idle_connections_make_way_for_a_phone(box, monkeypatch):
    monkeypatch.setattr(limits, "OTHER_CONNECTIONS", 3)
    first, (host, port) = box.phone(), box.serving.invitation.address.split(":")
    with ExitStack() as stack:
        idle = [
            stack.enter_context(socket.create_connection((host, port), PATIENCE)) for _ in range(6)
        ]
        box.fetch("GET", "/")
        box.taps(box.phone(), "c3")
        box.taps(first, "d3")
        assert idle[0].recv(1) == b""


def test_a_tap_that_was_held_up_does_nothing_and_a_silent_phone_is_dropped(box, monkeypatch):
    monkeypatch.setattr(limits, "BEAT", 0.01)
    monkeypatch.setattr(limits, "LATE", 0.01)
    phone = box.phone()
    phone.echoes = False
    box.until(lambda: phone.unechoed > 3)
    phone.tap("c3")
    box.until(lambda: phone.told("stale"))
    monkeypatch.setattr(limits, "SILENCE", 0.05)
    box.until(lambda: phone.closed and not box.serving.owners)
    assert not box.game.moves


def test_a_tap_that_waited_for_a_stalled_box_does_nothing(box, monkeypatch):
    phone = box.phone()
    phone.tap("c3")
    assert box.mail_arrives()
    monkeypatch.setattr(limits, "LATE", 0)
    box.until(lambda: phone.told("stale") or box.game.moves)
    assert not box.game.moves


def test_a_phone_that_reads_slowly_gets_only_the_latest_picture():
    class SlowPage:
        def __init__(self):
            self.read, self.reading = [], asyncio.Event()

        async def send_str(self, text):
            await self.reading.wait()
            self.read.append(text)

        async def close(self):
            pass

        def abort(self):
            pass

    async def attend(connection):
        for number in range(1000):
            connection.post("picture", number)
            await asyncio.sleep(0)
        page.reading.set()

    page = SlowPage()
    asyncio.run(Connection(page, page).run(attend))
    assert [text for text in page.read if text] == ['["picture",0]', '["picture",999]']

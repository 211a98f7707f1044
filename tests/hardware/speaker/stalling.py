"""Sound cards for a child process, of which the jack stalls as it is reported to on a Pi.

They run on the child's own sleeps, so a busy machine cannot make another card seem to stall.
"""

import json
import threading
import time
from pathlib import Path

import miniaudio

PERIODS_BEFORE_A_STALL = 5


def install(log, shortest_period):
    """Each card that is opened is noted in `log`, with its period."""
    playing, sleep = [], time.sleep

    class Card:
        def __init__(self, *, device_id, buffersize_msec, sample_rate, **_others):
            address = bytes(miniaudio.ffi.buffer(device_id)).rstrip(b"\0").decode()
            name = address.partition("=")[2]
            stalls = name == "Headphones" and buffersize_msec < shortest_period
            self.left = PERIODS_BEFORE_A_STALL if stalls else float("inf")
            self.period, self.rate = buffersize_msec / 1000, sample_rate
            with Path(log).open("a") as file:
                print(json.dumps([name, buffersize_msec]), file=file)

        def start(self, blocks):
            self.blocks, self.thread = blocks, threading.current_thread()
            playing.append(self)

        def play(self, seconds):
            for _ in range(min(self.left, round(seconds / self.period))):
                self.blocks.send(round(self.period * self.rate))
                self.left -= 1

    def play_meanwhile(seconds):
        ours = [card for card in playing if card.thread is threading.current_thread()]
        for card in ours:
            card.play(seconds)
        sleep(0.01 if ours else seconds)

    miniaudio.PlaybackDevice, time.sleep = Card, play_meanwhile

"""A small rotating log beside the games, written off the drawing thread."""

import logging
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
from pathlib import Path
from queue import SimpleQueue

NAME = "kiosk.log"
_BYTES_A_FILE = 200_000
_CLOSING_TIME = 0.5

log = logging.getLogger("kiosk")


def log_error(error: BaseException) -> None:
    log.error("Something went wrong", exc_info=error)


def _keep_the_secret(record: logging.LogRecord) -> bool:
    """An error is logged by its place, without its message, which might quote a face-down value."""
    if record.exc_info and (error := record.exc_info[1]):
        cause = f": {error.strerror}" if isinstance(error, OSError) else ""
        frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
        record.msg = f"{record.getMessage()}: {type(error).__name__}{cause}\n{frames}"
        record.args = record.exc_info = record.exc_text = None
    return True


def _worth_keeping(record: logging.LogRecord) -> bool:
    """Kivy says twenty lines at each start."""
    return record.levelno > logging.INFO or not record.name.startswith("kivy")


class _File(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        """A card that takes no log is reported by the store."""


@contextmanager
def logging_to(folder: Path | None, *, journal: bool) -> Iterator[None]:
    """Without a folder only errors are told, on standard error."""
    console = logging.StreamHandler()
    console.setLevel(logging.INFO if journal else logging.ERROR)
    console.addFilter(lambda record: journal or not record.name.startswith("kivy"))
    outlets: list[logging.Handler] = [console]
    if folder:
        outlets.append(_File(folder / NAME, "a", _BYTES_A_FILE, 1, "utf-8", delay=True))
        outlets[-1].addFilter(_worth_keeping)
        outlets[-1].setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    queue: SimpleQueue[logging.LogRecord] = SimpleQueue()
    inlet = QueueHandler(queue)
    inlet.setLevel(logging.INFO)
    inlet.addFilter(_keep_the_secret)
    listener = QueueListener(queue, *outlets, respect_handler_level=True)
    log.setLevel(logging.INFO)
    logging.root.addHandler(inlet)
    threading.excepthook = lambda thread: log_error(thread.exc_value or thread.exc_type())
    listener.start()
    try:
        yield
    finally:
        logging.root.removeHandler(inlet)
        closing = threading.Thread(target=listener.stop, daemon=True)
        closing.start()
        closing.join(_CLOSING_TIME)

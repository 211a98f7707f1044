"""How a record is refused: the file, the line, the cause and the cure."""

from collections.abc import Iterator
from contextlib import contextmanager

QUOTE_LIMIT = 40


class RecordError(ValueError):
    """A record that cannot be read, or that the rules do not allow."""

    def __init__(self, cause: str, cure: str, line: int | None = None) -> None:
        super().__init__(cause, cure)
        self.cause = cause
        self.cure = cure
        self.line = line
        self.name = "record"

    def __str__(self) -> str:
        place = self.name if self.line is None else f"{self.name}, line {self.line}"
        return f"{place}: {self.cause}.\n{self.cure}."


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Gives this line number to a RecordError that has none yet."""
    try:
        yield
    except RecordError as error:
        error.line = error.line or number
        raise


@contextmanager
def in_file(name: str) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        error.name = name
        raise


def quoted(text: str) -> str:
    """A user's text inside a message: short, on one line, and harmless to a terminal."""
    text = " ".join(text.split())
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:QUOTE_LIMIT])
    return f"'{shown}...'" if len(text) > QUOTE_LIMIT else f"'{shown}'"
